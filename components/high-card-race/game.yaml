# Shows: a 52-card deck from two short lists, a lattice board, and a tuck box sized to fit.
format: 1
name: High Card Race
tagline: Your suit steers. Your rank holds the road.
designer: magic_user
players: 2-8
time: 15 minutes
age: 8+
colour: "#14513f"

values:
  hand: 5
  plan: 3
  both_ends_from:
    value: 5
    assumed: >-
      The notes split 6 and 8 players between the ends, and leave 5 and 7 open. They split too,
      with the extra car at the south end.

boards:
  course:
    grid: lattice
    name: The course
    rows: 9
    columns: 5
    total: 45
    connected: true
    holds: markers
    assumed: The notes do not show the board. It is 5 points wide and 9 long.
    # Each suit has its own direction, colour and line.
    directions: {down: spades, across: hearts, falling: clubs, rising: diamonds}
    link_kinds:
      spades: {icon: spade, colour: "#1d2a4d", line: solid}
      hearts: {icon: heart, colour: "#c62833", line: solid}
      clubs: {icon: club, colour: "#17754f", line: solid}
      diamonds: {icon: diamond, colour: "#d9730d", line: solid}
    default: {fill: white, icon: none}
    spaces:
      A1-E1: {line: north, fill: "#f3cf6b", icon: flag}
      A9-E9: {line: south, fill: "#f3cf6b", icon: flag}
    size: 240x360 # two sheets of A4 or Letter
    at: [38, 26]
    cell: 20
    spacing: 36
    background: "#fdf9ee"
    lines: "#1d2430"
    coordinates: none
    title: false
    key: false
    frame: false
    behind: trackside

components:
  deck:
    name: Playing cards
    text: The road on each card runs the way that it moves you.
    total: 52
    each: # every suit with every rank
      suit: [spades, hearts, clubs, diamonds]
      rank: [A, 2-10, J, Q, K]
    front: road-card
    back: racing-back
  reminders:
    name: Reminder cards
    text: One for each end of the table.
    items: {Reminder: 2}
    front: compass
    back: round-order
  markers:
    kind: counters
    name: Cars
    size: 19
    total: 8
    front: car
    items:
      - {name: Red, car: 1, colour: "#c62833"}
      - {name: Blue, car: 2, colour: "#1f62b5"}
      - {name: Yellow, car: 3, colour: "#f5cd3d"}
      - {name: Green, car: 4, colour: "#17754f"}
      - {name: Black, car: 5, colour: "#1d2430"}
      - {name: Orange, car: 6, colour: "#f08c2e"}
      - {name: Purple, car: 7, colour: "#7c3f9e"}
      - {name: Silver, car: 8, colour: "#cfd5dc"}
  box:
    kind: box
    name: Tuck box
    holds: [deck, reminders] # its depth follows from the number of cards
    front: lid
    back: blurb

terms:
  Clash: Two or more cars on one point. The highest card stays.
  Drop back: Move one row towards your own starting line, along any line.
  Plan: The cards that you keep for a round, stacked face down in the order of play.
  Point: A circle where lines meet. It holds one car.

rules:
  enough-cards:
    text: Everyone is dealt {{ hand }} cards a round, and plays {{ plan }} of them.
    check: deck.total >= players * hand and plan <= hand
  one-car:
    text: Every car starts on a point of its own.
    spaces: {these: {component: markers}, exactly: "{{ players }}"}
  even-ends:
    when: players >= both_ends_from
    text: The cars are split as evenly as possible between the two ends.
    spaces: {these: {component: markers}, per: line, at_most: "{{ ceil(players / 2) }}"}
  moving:
    text: A card lets you move one point, either way, along its suit's line.
    assumed: >-
      The notes do not say who picks a direction first, or whether you must move. The lowest card
      picks first, and you may stay where you are. Equal cards go from the dealer's left.
  clashes:
    text: In a clash the highest card stays, with aces low, and the others drop back one row.
  winning:
    text: Whoever holds a point on the far line, once all clashes are settled, wins. Wins can be shared.

setup:
  grid:
    text: >-
      {% if players < both_ends_from %}Each player puts a car on a different point of the south line.
      {%- else %}Going round the table, put your cars on the south and north lines in turn,
      each on a different point.{% endif %}
    take: markers
    which: {car: "{{ seat }}"}
    to: course
    where: {line: "{{ 'north' if players >= both_ends_from and seat is even else 'south' }}"}
    count: 1
    choose: true
  hands: {take: deck, to: players, each: "{{ hand }}"}
  stock: {text: Leave the rest as a draw pile., take: deck, to: draw_pile, rest: true}

icons: icons/
layouts: layouts.yaml

rulebook:
  file: rules.md
  back: summary.md
  heading_font: slab
  font: sans
  text_size: 9
  second_colour: "#e0a526"
  icon: flag
  pattern: stripes
  show: [course, deck]
