# Shows: two boards, face-down hex tiles, and one spreadsheet behind the counters and the charts.
format: 1
name: Insect Colony
tagline: Grow the nest before the last leaf falls.
players: 2
time: 60 minutes
age: 12+
colour: "#7a4a1d"
icons: icons/
layouts: layouts.yaml

values:
  hive_supply: 4
  hatch: 2
  fresh_tokens: 2
  ransom: 3
  grasshopper_attack: 3
  builders:
    value: 2
    assumed: The notes say only that taking a hive needs fewer workers than building one.
  looks:
    Green: {colour: "#5aa646", icon: leaf}
    Yellow: {colour: "#f0c230", icon: wheat}
    Red: {colour: "#d6453a", icon: apple}
    Blue: {colour: "#3f8fd6", icon: drop}
    Orange: {colour: "#ee8a1f", icon: mushroom}

tables:
  leaves:
    name: Brown leaves that advance doom
    over: 1-9
    headings: [Doom, Leaves]
    rows: {1-3: 2, 4-6: 3, 7-9: 4}
    assumed: The notes start with 1, 2 and 3 leaves, and change to 2, 3 and 4 after a playtest.
  swarm:
    name: Most grasshoppers, and the cost of a bribe
    over: 1-9
    headings: [Doom, Level]
    rows: {1-3: 2, 4-6: 3, 7-9: 4}

boards:
  garden:
    grid: hex
    top: flat
    name: The garden
    title: false
    key: false
    frame: false
    coordinates: none
    background: white
    size: 345x262
    at: [57, 6]
    cell: 50
    total: 19
    holds: tiles
    behind: undergrowth
    map: |
      . o N o .
      o i i i o
      o i C i o
      o o i o o
      . . S . .
    legend:
      o: {kind: outer, points: 1}
      i: {kind: inner, points: 2}
      C: {kind: centre, points: 3}
      N: {kind: outer, points: 1, start: 1, name: North}
      S: {kind: outer, points: 1, start: 2, name: South}
    default: {name: ""}
    layout: plot
    # A grasshopper's die counts clockwise round the inner ring, from the north.
    spaces: {C2: {pip: 1}, D2: {pip: 2}, D3: {pip: 3}, C4: {pip: 4}, B3: {pip: 5}, B2: {pip: 6}}
  doom:
    grid: track
    name: The doom track
    text: Each space shows how many leaves advance doom, and the grasshoppers' level.
    background: white
    key: false
    length: 10
    total: 10
    cell: 30
    columns: 5
    one_way: true
    label: "{{ number }}"
    spaces:
      1-3: {kind: summer, fill: "#d9ebb5", icon: sun, text: "Leaves {{ leaves[1] }}, level {{ swarm[1] }}"}
      4-6: {kind: harvest, fill: "#f8dc94", icon: wheat, text: "Leaves {{ leaves[4] }}, level {{ swarm[4] }}"}
      7-9: {kind: autumn, fill: "#efb183", icon: oak-leaf, text: "Leaves {{ leaves[7] }}, level {{ swarm[7] }}"}
      10: {kind: winter, fill: "#d6e9f5", icon: snowflake, text: Winter}

components:
  deck:
    name: Resource cards
    text: Twelve of each colour, and eight brown leaves.
    size: mini
    total: 56
    front: "{{ 'brown-leaf' if penalty else 'resource-card' }}"
    back: canopy
    same_back: true
    items:
      - {name: Greens, hue: Green, count: 12, caste: Gatherer}
      - {name: Seed, hue: Yellow, count: 12, caste: Worker}
      - {name: Windfall, hue: Red, count: 12, caste: Soldier}
      - {name: Dew, hue: Blue, count: 12, caste: Flyer}
      - {name: Orange leaf, count: 2, colour: "#ee8a1f", icon: skull, penalty: Lose 1 unit.}
      - {name: Grey leaf, count: 6, colour: "#8d8d93", icon: card, penalty: Lose 1 resource card.}
    assumed: >-
      The notes use brown leaves that their contents do not list. The orange and grey cards, whose
      penalties they give, are taken to be those leaves.
  tiles:
    kind: tiles
    name: Garden tiles
    text: Face down until an insect walks in.
    shape: hex-flat
    size: 44
    total: 19
    front: ground
    back: soil
    same_back: true
    items: {Green: 4, Yellow: 4, Red: 4, Blue: 4, Orange: 3}
    assumed: >-
      The notes do not count the colours. Guardians need orange, which is no resource card, so three
      tiles are orange.
  units:
    kind: counters
    text: A dark colony and a pale one.
    size: 17
    shape: square
    front: unit-counter
    source: {file: units.csv, each: {colony: [Dark, Pale]}} # every row, once for each side
    total: 52
    assumed: >-
      The notes give the gatherer an attack of 0 in its list and 1 in the fight chart. The chart is
      used. They do not count the pieces. A unit's colour is read as the colour of the cards that
      buy it; a guardian, being orange, needs an orange hive instead.
  hives:
    kind: counters
    text: Each marks a tile as part of a colony.
    size: 17
    shape: square
    front: hive-counter
    each: {colony: [Dark, Pale]}
    fields: {name: Hive}
    count: 12
  crumbs:
    kind: counters
    name: Gather tokens
    text: Each is worth one card.
    size: 12
    shape: square
    front: crumb
    items: {Gather token: 42}
  grasshoppers:
    kind: counters
    text: Up to four roam. The rest are for captives.
    size: 20
    shape: square
    front: pest
    items: {Grasshopper: 10}
  marker:
    kind: counters
    name: Doom marker
    size: 20
    shape: square
    front: doom-marker
    items: {Doom: 1}
  focus:
    name: Focus cards
    text: A set of four for each player.
    size: mini
    front: focus-card
    back: canopy-focus
    count: 2
    items:
      - name: Green focus
        hue: Green
        gain: Gatherers find 1 more when they search. Tiles that you turn up get 1 more token.
        loss: Hives supply only 3 each.
      - name: Yellow focus
        hue: Yellow
        gain: You may pay for a hive with any 4 cards, and build it with any 3 units.
        loss: Hatch 1 drone fewer.
      - name: Red focus
        hue: Red
        gain: All your attacks are 1 higher.
        loss: ""
      - name: Blue focus
        hue: Blue
        gain: Units that can move go 1 further.
        loss: All your attacks are 1 lower, but never below 1.
    assumed: >-
      Red first paid cards for its bonus, and the playtest notes make it free. Changing focus is both
      priced and put off in the notes; it is allowed here. Blue's speed is not given to drones and
      guardians, which never move.
  die: {kind: parts, items: {Die: 1}}

terms:
  Colony: All the tiles that hold your hives.
  Supply: How many units your hives can feed. A guardian counts as two.
  Brown leaf: An orange or grey card. It is never a resource.
  Safe tile: A tile with no enemy unit, enemy hive or grasshopper.
  Level: How many grasshoppers may roam, and how many cards bribe one.

rules:
  colours:
    text: There are twelve resource cards of each colour.
    check: deck.without(hue='').total == 4 * 12
  tiles-fit:
    text: The tiles fill the centre and two rings.
    check: tiles.total == garden.total
  far-apart:
    text: The colonies start on opposite sides, four steps apart.
    check: garden.distance('North', 'South') == 4
  doom-can-end:
    text: The deck has enough brown leaves to advance doom at every stage.
    check: deck.where(hue='').total >= leaves[9]
  building:
    text: A hive costs three cards of its tile's colour, or one of each other colour.
    assumed: The notes say that the tile counts as a colour. It is read as completing that set of four.
  mixed-fights:
    text: In a fight, each unit rolls against a target of its owner's choice.
    assumed: >-
      The notes leave mixed fights open. Drones hit on 1; drones and grasshoppers are hit as gatherers
      are. Guardians cannot hurt each other.
  leaf-penalties:
    text: When doom advances in your turn, you pay for every leaf on the table.
    assumed: >-
      The notes do not say who pays for the leaves. They check doom both at once and when a turn
      ends; here it is only then.
  winning:
    text: When doom reaches 10, the higher score wins. A player with no hive loses at once.
    assumed: The notes cover neither a tie nor a lost colony. More cards in hand break a tie.

setup:
  homes:
    text: >-
      Each player chooses a colour, not orange. Lay a tile of that colour face up on North
      for the dark colony, and on South for the pale one.
    take: tiles
    which: {not: {name: Orange}}
    to: garden
    where: {start: "{{ seat }}"}
    choose: true
  wilds:
    text: Shuffle the other tiles, and lay them face down on the other spaces.
    take: tiles
    to: garden
    where: {empty: true}
    face: down
  first-hives:
    text: Put one of your hives on your tile.
    take: hives
    which: {colony: "{{ 'Dark' if seat == 1 else 'Pale' }}"}
    to: garden
    where: {start: "{{ seat }}"}
  first-workers:
    text: Put two of your workers there.
    take: units
    which: {name: Worker, colony: "{{ 'Dark' if seat == 1 else 'Pale' }}"}
    to: garden
    where: {start: "{{ seat }}"}
    each: 2
  first-crumbs:
    text: Put {{ fresh_tokens }} gather tokens on each of the two tiles.
    take: crumbs
    to: garden
    where: {start: [1, 2]}
    each: "{{ fresh_tokens }}"
  first-focus:
    text: Lay the focus card of your tile's colour face up in front of you.
    take: focus
    which: {hue: {same_as: homes.name}}
    to: players
    each: 1
    face: up
  summer:
    text: Put the doom marker on 1.
    take: marker
    to: doom
    where: {number: 1}
  shuffle:
    text: Shuffle the resource cards into a face-down deck. Each roll the die, and the higher starts.
    take: deck
    to: draw_pile

variants:
  short-summer:
    text: Doom advances on 1, 2 and 3 leaves, as in the designer's first draft. The game is far shorter.
    set:
      tables.leaves.rows: {1-3: 1, 4-6: 2, 7-9: 3}

rulebook:
  file: rules.md
  heading_font: rounded
  icon: ant
  pattern: hexes
  second_colour: "#8fbf4d"
  picture: art/ant.svg
  back: summary.md
  aids:
    summary: {file: summary.md, size: 128x188, copies: 2}
