belt:
  grid: graph
  name: The belt
  size: 360x262 # two sheets of A4 or Letter
  total: 11
  connected: true
  holds: resources
  assumed: >-
    The notes do not show the board. Four asteroids are one leg from the base,
    and the six on the outer orbit are two.
  cell: 50
  default: {kind: asteroid, fill: "#1b2050", icon: none, layout: asteroid}
  label: ""
  spaces:
    base: {at: [180, 131], name: Base, kind: base, size: 62, layout: station}
    vesta: {at: [118, 91], name: Vesta, rock: 1}
    juno: {at: [242, 91], name: Juno, rock: 2}
    eros: {at: [242, 171], name: Eros, rock: 3}
    hebe: {at: [118, 171], name: Hebe, rock: 5}
    ceres: {at: [180, 32], name: Ceres, rock: 3}
    pallas: {at: [320, 87], name: Pallas, rock: 1}
    psyche: {at: [320, 175], name: Psyche, rock: 4}
    hygiea: {at: [180, 230], name: Hygiea, rock: 1}
    davida: {at: [40, 175], name: Davida, rock: 2}
    iris: {at: [40, 87], name: Iris, rock: 4}
  links:
    - {from: base, to: [vesta, juno, eros, hebe]}
    - {along: [vesta, juno, eros, hebe, vesta], bend: 0.15}
    - {along: [ceres, pallas, psyche, hygiea, davida, iris, ceres], bend: 0.14}
    - [vesta, iris]
    - [juno, pallas]
    - [eros, psyche]
    - [hebe, davida]
    - [juno, ceres]
    - [hebe, hygiea]
  link_kinds:
    default: {colour: "#ffb454"}
  background: "#12163a"
  picture: art/belt.svg
  lines: "#ffb454"
  title: false
  key: false
  frame: false
  over: belt-panels
