# Shows: a board of rings, unequal sides with their own mats, and a token placed by a secret card.
format: 1
name: Clandestine Freedom Movement
tagline: Four envelopes, one truth, and a city under curfew.
players: 2
time: 20 minutes
age: 12+
colour: "#a3282b"
seats: {movement: 1, police: 1}
icons: icons/
layouts: layouts.yaml

values:
  hand: 6
  reach: 3
  blocks: 3

boards:
  city:
    name: The capital
    title: false
    grid: ring
    hole: 14
    size: 250x250
    at: [8, 8]
    total: 24
    connected: true
    key: false
    frame: false
    coordinates: none
    background: white
    lines: "#2b2a33"
    font: condensed
    over: corners
    rings:
      inner: {spaces: 4, depth: 36, fill: "#f0b9ae", tint: "#a3282b"}
      middle: {spaces: 8, depth: 33, fill: "#f8e6b8", tint: "#96690c"}
      outer: {spaces: 12, depth: 34, fill: "#d9e3e8", tint: "#3d5a6c"}
    default: {kind: district}
    spaces:
      inner1: {name: Print Shop, icon: scroll}
      inner2: {name: University, icon: book}
      inner3: {name: Theatre, icon: mask}
      inner4: {name: Clock Tower, icon: clock}
      middle1: {name: Market, icon: apple}
      middle2: {name: Courthouse, icon: scales}
      middle3: {name: Museum, icon: temple}
      middle4: {name: Old Bridge, icon: bridge}
      middle5: {name: Gardens, icon: flower}
      middle6: {name: Hotel, icon: key}
      middle7: {name: Cinema, icon: camera}
      middle8: {name: Bank, icon: coin}
      outer1: {name: Orchards, icon: oak}
      outer2: {name: Airport, icon: plane, kind: exit, text: Exit, fill: "#9fd3b4"}
      outer3: {name: Foundry, icon: gear}
      outer4: {name: Fish Quay, icon: fish}
      outer5: {name: Dock, icon: anchor, kind: exit, text: Exit, fill: "#9fd3b4"}
      outer6: {name: Warehouses, icon: barrel}
      outer7: {name: Quarry, icon: pickaxe}
      outer8: {name: Train Depot, icon: train, kind: exit, text: Exit, fill: "#9fd3b4"}
      outer9: {name: Tenements, icon: house}
      outer10: {name: Stadium, icon: flag}
      outer11: {name: Police HQ, icon: shield, kind: station, fill: "#33415e"}
      outer12: {name: Power Plant, icon: bolt}
    assumed: >-
      The notes do not show the board, and name only four areas. Those four lie a quarter turn
      apart, and areas that share any stretch of border are one step apart.

components:
  areas:
    name: Area cards
    text: Four for each area of the capital.
    size: mini-american
    total: 96
    from_spaces: city
    count: 4
    front: area
    back: papers
  couriers:
    kind: counters
    text: The Movement's pawns.
    size: 16
    total: 6
    front: courier
    items:
      - {name: "Courier {{ pawn }}", each: {pawn: 1-6}}
  officers:
    kind: counters
    text: The Police's pawns.
    shape: hex
    size: 16
    total: 3
    front: officer
    items:
      - {name: "Officer {{ pawn }}", each: {pawn: 1-3}}
  messages:
    kind: counters
    text: One is true, and three are decoys.
    size: 24x18
    shape: rect
    total: 4
    front: letter
    back: envelope
    same_back: true
    items:
      - {name: The Truth, count: 1}
      - {name: Decoy, count: 3}
  roadblocks:
    kind: counters
    text: They mark blocked areas.
    size: 24x10
    shape: rect
    total: "{{ blocks }}"
    front: barrier
    items: {Roadblock: "{{ blocks }}"}
    assumed: >-
      The notes block areas with cards alone, and do not say whom a block stops. These markers take
      the cards' place, and stop only couriers.
  mats:
    kind: mats
    name: Planning mats
    text: A card space for each pawn.
    size: 266x92
    total: 2
    front: "{{ team }}-mat"
    items:
      - {name: The Movement, team: movement, slots: 6}
      - {name: Military Police, team: police, slots: 3}

terms:
  Zone: "One of the three rings: inner, middle or outer."
  Step: A move to an area that shares a stretch of border. Touching at a corner is not enough.
  Exit: The Airport, the Dock or the Train Depot. Only one of them is the destination.

rules:
  inner-couriers:
    text: Couriers 1 and 2 stay in the inner and middle zones.
    spaces: {these: {name: [Courier 1, Courier 2], ring: outer}, exactly: 0}
  middle-couriers:
    text: Couriers 3 and 4 stay in the middle zone.
    spaces: {these: {name: [Courier 3, Courier 4], ring: [inner, outer]}, exactly: 0}
  outer-couriers:
    text: Couriers 5 and 6 stay in the middle and outer zones.
    spaces: {these: {name: [Courier 5, Courier 6], ring: inner}, exactly: 0}
  slots:
    text: The mats have a card space for every pawn.
    check: mats.sum('slots') == couriers.total + officers.total
  moving:
    text: A pawn with a card goes to that area, up to {{ reach }} steps away. A pawn with none may take one step.
  passing:
    text: In one round, a message may travel or change hands, but not both.
    assumed: >-
      The notes put no limit on passing a message, so it could cross the city before the Police had
      moved. It now takes at least three rounds. Mixing two messages in secret is an addition.
  capturing:
    text: An officer may arrest a courier or capture a message that nobody carries, but not both.
    assumed: >-
      The notes do not say what becomes of an arrested courier's message. It drops where they stood,
      and can be captured there.

setup:
  sides: Decide who plays the Movement and who plays the Police. Take your own mat and pawns.
  headquarters:
    text: The Movement secretly picks one inner zone card as its headquarters, and keeps it face down.
    take: areas
    which: {ring: inner}
    to: headquarters
    seats: movement
    count: 1
    choose: true
  destination:
    text: It picks its destination in the same way, from the cards of the three exits (Airport, Dock and Train Depot).
    take: areas
    which: {kind: exit}
    to: destination
    seats: movement
    count: 1
    choose: true
  truth:
    text: While the Police look away, the Movement puts The Truth face down on its headquarters.
    take: messages
    which: {name: The Truth}
    to: city
    where: {id: {same_as: headquarters.space}}
    seats: movement
    face: down
    assumed: The notes call the headquarters card both chosen and drawn. It is chosen.
  decoys:
    text: It puts a decoy face down on each of the other three inner areas.
    take: messages
    to: city
    where: {ring: inner, empty: true}
    seats: movement
    face: down
  couriers:
    text: >-
      The Movement places its couriers: 1 and 2 in the inner or middle zone, 3 and 4 in the middle
      zone, and 5 and 6 in the middle or outer zone. One who starts on a message may pick it up.
    take: couriers
    to: city
    seats: movement
    count: 6
    share: true
    choose: true
    assumed: The notes do not say when a message is first picked up.
  officers:
    text: The Police put all three officers on the Police HQ.
    take: officers
    to: city
    where: {kind: station}
    each: 3
  hands:
    text: Shuffle the other area cards, and deal {{ hand }} to each player.
    take: areas
    to: players
    each: "{{ hand }}"
  pile:
    text: The rest are the draw pile, which you share.
    take: areas
    to: draw_pile

rulebook:
  file: rules.md
  back: summary.md
  heading_font: condensed
  second_colour: "#e9c46a"
  icon: dove
  pattern: rings
