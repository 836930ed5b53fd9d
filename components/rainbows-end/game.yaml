# Shows: a coloured grid typed as text, and a secret pad that copies the board.
format: 1
name: Rainbow's End
tagline: One of you hides in plain colour. The other brought traps.
players: 2
time: 15 minutes
age: 8+
colour: "#1c6b45"
seats: {leprechaun: 1, hunter: 1}

values:
  rounds: 2
  points_per_trap: 1

boards:
  meadow:
    grid: square
    name: The meadow
    title: Rainbow's End
    text: The leprechaun calls a colour. The hunter sets a trap.
    cell: 24
    total: 49
    connected: true
    holds: traps
    background: ["#e3f2fb", "#e9f5dc"]
    assumed: >-
      The notes do not show the board. It is 7 by 7, with seven spaces of each rainbow colour,
      scattered so that a call often leaves the hunter two spaces to choose between.
    map: |
      R I G R O B V
      I O Y O B I B
      G Y O Y V R I
      O B R G Y V O
      I R Y B B Y R
      V O V G Y I G
      B V R I G G V
    legend: {R: red, O: orange, Y: yellow, G: green, B: blue, I: indigo, V: violet}
    kinds:
      red: {fill: "#e8635a", icon: heart}
      orange: {fill: "#f7a651", icon: sun}
      yellow: {fill: "#fbe67a", icon: star}
      green: {fill: "#74c27d", icon: clover}
      blue: {fill: "#86c5ee", icon: drop}
      indigo: {fill: "#4a4f9e", icon: moon}
      violet: {fill: "#cfa6e0", icon: flower}

components:
  traps:
    kind: counters
    text: The hunter sets one each turn.
    size: 19
    total: 48
    front: trap
    items: {Trap: 48}
    assumed: The notes give no number of traps. There are enough for every space but one.
  trail:
    kind: pads
    name: Secret trails
    text: Number each space as you step on it.
    total: 4
    grid_of: meadow
    items: {Secret trail: 4}
    assumed: The notes ask only for paper. Four small maps give each player one for each round.
  pencils:
    kind: parts
    items: {Pencil: 2}

layouts:
  trap:
    background: "#33281f"
    elements:
      ring: {shape: outline, inset: 1.4, stroke: "#e9c46a", stroke_width: 0.5}
      jaws: {icon: trap, box: [4, 4, 11, 11], color: "#fff4d6"}

terms:
  Edge: The outermost spaces of the meadow, all the way round.
  Trail: The spaces that the leprechaun has stood on this round, in order.

rules:
  even-colours:
    text: Every colour has seven spaces, so the first call gives little away.
    spaces: {per: kind, exactly: 7}
  first-trap:
    text: The hunter's first trap goes on the edge of the meadow.
    spaces: {these: {component: traps, rim: false}, exactly: 0}
  hopping:
    text: >-
      The leprechaun steps one space up, down, left or right, never onto the trail,
      and calls the new colour.
  trapping:
    text: Each later trap goes beside any earlier one, side by side or corner to corner.
  scoring:
    text: >-
      The leprechaun scores {{ points_per_trap }} point for each trap set. After {{ rounds }} rounds
      the higher score wins.
    assumed: The notes do not cover equal scores. The players share the win.

setup:
  maps: {take: trail, to: players, each: 1, text: Each player takes a secret trail.}
  hiding:
    text: The leprechaun writes 1 on any space of a secret trail, and calls out its colour.
  first-trap:
    text: The hunter sets one trap on any space at the edge of the meadow.
    take: traps
    to: meadow
    where: {rim: true}
    count: 1
    choose: true
  sack: {take: traps, to: hunter, rest: true, text: The hunter keeps the other traps to hand.}

rulebook:
  file: rules.md
  back: summary.md
  heading_font: gothic
  icon: clover
  pattern: rings
