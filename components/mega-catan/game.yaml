# Shows: a large map dealt by the solver under many rules, with pieces on corners and edges.
format: 1
name: Mega Catan
tagline: Three islands, every expansion, and a Wonder to win.
players: 3-6
time: 5 hours or more
age: 12+
version: "1.33"
colour: "#1d5c7a"
assumed:
  Time and age: The notes give neither.
  Selling commodities: The two must be alike, as in the notes' example.

values:
  goal: {by_players: {3-4: 28, 5: 25, 6: 23}, text: Victory points to win}
  starting_gold: 5
  hand_limit: 4
  favourable: [6, 8]
  unfavourable: [2, 12]
  colours: [red, blue, white, orange, green, brown]

boards:
  chart:
    name: Chart
    title: Mega Catan
    grid: hex
    cell: 14
    sites: [corners, edges]
    background: "#f6efdc"
    assumed: >-
      The sample map is missing from the notes. This one has three main islands of 19 hexes, joined
      by two straits, and three small islands of 2. Each main island's far shore is marked.
    map: |
      . . . . . . ~ ~ ~ ~ . . . . .
       . ~ ~ ~ ~ ~ n n n ~ ~ ~ ~ ~ .
      . ~ a a ~ ~ N N N N ~ ~ b b ~
       . ~ ~ ~ ~ N N N N N ~ ~ ~ ~ .
      . . . ~ ~ ~ N N N N ~ ~ ~ . .
       . ~ ~ ~ ~ ~ N N N ~ ~ ~ ~ . .
      . . ~ W W W ~ ~ ~ ~ E E E ~ .
       . ~ W W W W ~ ~ ~ E E E E ~ .
      . ~ w W W W W ~ ~ E E E E e ~
       . ~ w W W W ~ ~ ~ E E E e ~ .
      . . ~ w W W ~ c c ~ E E e ~ .
       . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . .
    legend:
      "~": sea
      N: {kind: main, island: north}
      n: {kind: far shore, island: north}
      W: {kind: main, island: west}
      w: {kind: far shore, island: west}
      E: {kind: main, island: east}
      e: {kind: far shore, island: east}
      a: {kind: small, island: gull}
      b: {kind: small, island: seal}
      c: {kind: small, island: crab}
    kinds:
      sea: {fill: "#bfdff0", icon: none}
      main: {name: Main island, fill: "#dbe6b4", icon: none, land: true, main: true}
      far shore: {name: Far shore, fill: "#ecd9a4", icon: cactus, land: true, main: true}
      small: {name: Small island, fill: "#f6e08a", icon: coin, land: true}
    spaces:
      F6-edge-se: strait
      J6-edge-sw: strait
    links:
      - {from: F6-corner-se, to: F6-corner-s, kind: strait}
      - {from: J6-corner-sw, to: J6-corner-s, kind: strait}
    link_kinds:
      strait: {colour: "#b23a2e", width: 1, line: solid}

components: pieces.yaml
rules: map-rules.yaml

setup:
  terrain:
    text: Copy the chart's islands on your table in terrain hexes, keeping to the map rules.
    take: hexes
    to: chart
    where: {land: true}
  numbers:
    text: Put a number on every hex but the deserts and the trade hexes.
    take: numbers
    to: chart
    where: {land: true, not: {terrain: [desert, trade]}}
  straits:
    text: Mark both straits. The Great Bridge can be built only there.
    take: markers
    which: {name: Strait}
    to: chart
    where: {kind: strait}
  harbours:
    text: Spread the harbours along the coasts of the main islands.
    take: harbours
    to: chart
    where: {site: edge, next_to: [{main: true}, {kind: sea}]}
    rest: true
  fish:
    text: Put each fishing ground in an inlet of a main island, where it serves three corners.
    take: fishing-grounds
    to: chart
    where:
      site: corner
      next_to: [{main: true}, {kind: sea}]
      # An inlet has land at every neighbouring corner; a cape has open sea at one.
      not: {next_to: [{any_of: [{kind: strait}, {site: corner, not: {next_to: {land: true}}}]}]}
    rest: true
  decks: >-
    Put the three progress decks, the development cards from Traders & Barbarians and the Wonder
    cards beside the map. Leave out the Largest Army card, the robber, the pirate and the barbarians.
  settlements:
    text: In turn, each player builds a settlement, with a road or a ship beside it.
    take: buildings
    which: {building: settlement}
    own: colour
    to: chart
    where: {site: corner, next_to: {land: true}}
    count: 1
    choose: true
  cities:
    text: In reverse order, each player builds a city, with a road or a ship beside it.
    take: buildings
    which: {building: city}
    own: colour
    to: chart
    where: {site: corner, next_to: {land: true}}
    count: 1
    choose: true
    assumed: The second round runs backwards, as in the base game.
  gold:
    text: Give each player {{ starting_gold }} gold, and any that they earned by building beside a river.
    take: gold
    to: players
    each: "{{ starting_gold }}"
  income: >-
    Each player draws their first resources from the hexes round their city, and a fish token if
    the city stands on a fishing ground.

terms:
  Conquered hex: A hex with three or more barbarians or active knights beside it. It yields nothing.
  Controlled hex: A hex conquered by one player's knights alone. It yields for that player only.
  Far shore: The side of a main island that faces away from the others.
  Foreign land: Any island on which you did not start.
  Homeland: The island, or two, on which you started.
  MP: The movement points of a baggage train.
  Strait: A sea edge that joins two main islands, and a site for the Great Bridge.
  Thief: The robber, the pirate or a barbarian.
  Trade hex: The castle, the quarry or the glassworks, between which baggage trains carry goods.
  Wasteland: Three deserts in a row on a far shore, and the site for the Great Wall.

layouts: layouts.yaml

rulebook:
  file: rules.md
  heading_font: classical
  second_colour: "#c98f2b"
  pattern: hexes
  icon: ship
  show: wonders
  back: summary.md
  aids:
    prices: {file: summary.md, title: Prices, size: 63.5x120, copies: "{{ players }}"}
