tokens:
  kind: counters
  size: 18
  front: mark
  text: For New Year, Upkeep, Baggage Train Damage and Impoverished Settler.
  items:
    - {name: New Year, icon: sun, colour: "#b5651d"}
    - {name: Repair, icon: hammer, colour: "#5a4a42", count: 24}
    - {name: Damage, icon: wagon, colour: "#a32f25", count: 8}
    - {name: Penniless, label: −1 VP, icon: coin, colour: "#5b3a6b", count: 4}
  assumed: >-
    The notes use spare chits and give no counts. Their maintenance tokens are called Repair here,
    to fit the piece.
gold:
  name: Gold coins
  kind: counters
  size: 18
  front: mark
  text: Not needed if you own Traders & Barbarians.
  items: [{name: Gold, label: 1 gold, icon: coin, colour: "#96700f", count: 30}]
  assumed: The notes do not count the gold, or say how to earn it in the base game. See Gold in the rulebook.
mats:
  kind: mats
  size: 180x60
  front: holding-mat
  items:
    - name: Prison
      icon: lock
      text: Fill the cells in order. A production roll no higher than the last full cell frees everyone.
      places: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
    - name: Fishery
      icon: fish
      text: Each new year, 1 token for every 2 players moves from Spent to Discard.
      places: [Spent, Discard, Draw]

# From your own copy of the game. These are listed and dealt, but never printed.
hexes:
  name: Terrain hexes
  kind: parts
  size: 40
  shape: hex
  front: ground
  name_field: terrain
  total: 19
  each:
    terrain:
      forest: {count: 4, icon: tree, colour: "#9cc08b"}
      pasture: {count: 4, icon: sheep, colour: "#d3e6a3"}
      fields: {count: 4, icon: wheat, colour: "#f3d877"}
      hills: {count: 3, icon: brick, colour: "#e3a078"}
      mountains: {count: 3, icon: mountain, colour: "#b9bcc6"}
      desert: {count: 1, icon: cactus, colour: "#f1e5c3"}
numbers:
  name: Number tokens
  kind: parts
  size: 14
  shape: circle
  front: number
  total: 18
  fields: {name: "Number {{ number }}"}
  each: {number: {2: 1, 3: 2, 4: 2, 5: 2, 6: 2, 8: 2, 9: 2, 10: 2, 11: 2, 12: 1}}
buildings:
  kind: parts
  size: 12
  shape: circle
  front: building
  each: {colour: "{{ colours }}", building: {settlement: 5, city: 4}}
roads:
  kind: parts
  size: 8
  shape: circle
  front: building
  fields: {building: road}
  each: {colour: "{{ colours }}"}
  count: 15
boxes:
  name: Published games
  kind: parts
  items: {Catan: 1}
