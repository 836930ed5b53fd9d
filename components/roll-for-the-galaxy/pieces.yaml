score-sheets:
  kind: pads
  text: Each has room for two games.
  size: 95x132
  total: 3
  front: scores

# From your own copy of the game. These are listed and dealt, but never printed.
player-kits:
  kind: parts
  text: A mat, a dice cup, a screen, a phase strip and a credit marker.
  items: {Player kit: 5}
factions:
  name: Faction tiles
  kind: parts
  each: {number: 1-9}
  fields: {name: "Faction {{ number }}"}
home-worlds:
  kind: parts
  each: {number: 1-9}
  fields: {name: "Home world {{ number }}"}
  assumed: The notes name no factions or home worlds, so they are numbered here. Any fixed order will do.
game-tiles: {kind: parts, items: {Game tile: 55}}
white-dice: {kind: parts, items: {White die: 25}}
points:
  name: Victory points
  kind: parts
  text: In chips of any value.
  items: {VP: 60}
phase-tiles: {kind: parts, items: [Explore, Develop, Settle, Produce, Ship]}
