# From your own copy of the game. These are listed and dealt, but never printed.
early-war:
  name: Early War cards
  kind: parts
  total: 35
  items: {Scoring card: 3, Event card: 32}
  assumed: The notes do not count the deck. This is its size without the optional cards.
china: {name: The China Card, kind: parts, items: {China Card: 1}}
influence:
  name: Influence points
  kind: parts
  size: 5.5
  shape: circle
  front: influence
  items:
    - {name: USSR, count: "{{ ussr_influence }}"}
    - {name: US, count: "{{ us_influence + bid }}"}
markers:
  kind: parts
  items: {DEFCON: 1, Turn: 1, VP: 1, Space Race: 2, Military Ops: 2}
