caves:
  name: The caves
  title: false
  grid: square
  cell: 18
  size: 360x252
  at: [63, 9]
  map: |
    E c c . p p c c . . . c E
    c c c p p . c c . . c c c
    . c c . . c c c p p c c c
    . . p . . . p . . . . p .
    . . p . L L L L L . . p p
    c c c . L H H H L . c . p
    c c c p L H H H L p c c c
    p . c . L H H H L . c c c
    p p . . L L L L L . p . .
    . p . . . . p . . . p . .
    c c c p p c c c . . c c .
    c c c . . c c . p p c c c
    E c . . . c c p p . c c E
  legend: {E: entrance, p: passage, c: cavern, L: lair, H: hoard}
  kinds:
    entrance: {fill: "#a9d3a0", icon: house}
    passage: {fill: "#e9dcc0", icon: none}
    cavern: {fill: "#faf1dc", icon: none}
    lair: {fill: "#f7c9a0", icon: flame, ink: "#e59a62"}
    hoard: {fill: "#f6d568", icon: gem, ink: "#c9962a"}
  connected: true
  holds: [tokens, corpses]
  coordinates: none
  key: false
  frame: false
  background: "#fbf5e6"
  lines: "#8a7358"
  behind: mountain
  assumed: The notes do not show the board. It has four entrances, each as far from the hoard as the others.

score:
  name: Wealth and fame
  text: Both markers share this track. Past 59, turn yours over and start again from 0.
  grid: track
  first: 0
  length: 60
  columns: 8
  cell: 18
  background: "#fbf5e6"
  default: {fill: "#fffdf6"}
  spaces:
    0: {kind: fame starts, fill: "#d9c8f0", icon: star}
    1-22: {fill: "#f1eafa"}
    23: {kind: fame stops, fill: "#d9c8f0", icon: crown}
    24: {kind: wealth starts, fill: "#f6d568", icon: coin}
