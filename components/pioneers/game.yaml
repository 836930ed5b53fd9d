# Shows: hex tiles with cities on their backs, special dice, and a stated total that did not add up.
format: 1
name: Pioneers
tagline: Buy land in secret, lay your paths, and find the hidden cities.
players: 2-4
time: 90 minutes
age: 10+
colour: "#8a4a21"
icons: icons/
layouts: layouts.yaml
assumed:
  players: The notes give no player count. There are pieces for four.

values:
  goal: 10
  hand_limit: 3
  decks: 5
  plain_cards: 35
  action_cards: 5
  # Lists that several components share, so that a cost or a colour is typed once.
  companies:
    - {company: Star, colour: ocean, badge: star}
    - {company: Sun, colour: ember, badge: sun}
    - {company: Moon, colour: berry, badge: moon}
    - {company: Spade, colour: coal, badge: spade}
  goods:
    - {deck: gold, tint: "#d9a514"}
    - {deck: metal, tint: "#4f7fa3"}
    - {deck: oil, tint: "#4a3a5c"}
    - {deck: stone, tint: "#8b8577"}
    - {deck: wood, tint: "#a85a28"}
  costs:
    field: [stone, oil, oil]
    woods: [metal, metal, oil]
    foothills: [wood, stone, metal]
    mountain: [wood, oil, oil, metal]
    water: [stone, stone, wood, wood]
    impasse: [wood, wood, oil, oil]

boards:
  # The tiles are the board, so this is a plan for the setup and is not printed.
  frontier:
    name: The frontier
    print: false
    grid: hex
    side: 6
    cell: 42
    key: false
    default: {fill: "#f6eeda"}

components:
  tiles:
    kind: tiles
    name: Terrain tiles
    text: Twelve have a city underneath.
    shape: hex
    size: 42
    total: 65
    front: "{{ 'home' if terrain == 'home' else 'wild' }}"
    back: "{{ 'home' if terrain == 'home' else 'explored' }}"
    name_field: terrain
    fields: {city: ""}
    items:
      - {terrain: field, count: 10}
      - {terrain: field, each: {city: [Barley Cross, Longacre]}}
      - {terrain: woods, count: 10}
      - {terrain: woods, each: {city: [Sawpit, Cedar Rest]}}
      - {terrain: water, count: 8}
      - {terrain: water, each: {city: [Ferryman, Stilt Town]}}
      - {terrain: foothills, count: 8}
      - {terrain: foothills, each: {city: [Mule Creek, Fairview]}}
      - {terrain: mountain, count: 7}
      - {terrain: mountain, each: {city: [High Hope, Silver Gap]}}
      - {terrain: impasse, count: 6}
      - {terrain: impasse, each: {city: [Last Chance, Dry Gulch]}}
      - {terrain: home, each: {company: "{{ companies }}"}}
    assumed: The notes do not say which tiles hide the 12 cities. There are two under each terrain.
  deeds:
    name: Terrain cards
    text: Each company has two of every terrain.
    size: mini
    total: 48
    each:
      company: "{{ companies }}"
      terrain: [field, woods, foothills, mountain, water, impasse]
    count: 2
    name_field: terrain
    front: deed
    back: deed-back
  resources:
    name: Resource cards
    text: Five decks, with action cards among them.
    size: micro
    total: 200
    items:
      - {name: "{{ deck | title }}", type: resource, count: "{{ plain_cards }}", each: {deck: "{{ goods }}"}}
      - {name: Junction, type: action, count: 2, each: {deck: "{{ goods }}"}, icon: fork, text: Your next path may branch from one of yours.}
      - {name: Windfall, type: action, each: {deck: "{{ goods }}"}, icon: sparkle, text: "Draw 2 more cards from the {{ deck }} deck."}
      - {name: Barter, type: action, count: 2, deck: gold, tint: "#d9a514", icon: scales, text: Discard up to 3 cards. Draw as many from any decks.}
      - {name: Survey, type: action, count: 2, deck: metal, tint: "#4f7fa3", icon: search, text: Peek under any 2 tiles.}
      - {name: Night Shift, type: action, count: 2, deck: oil, tint: "#4a3a5c", icon: die, text: "Roll 2 dice, and draw what they show."}
      - {name: Storehouse, type: action, count: 2, deck: stone, tint: "#8b8577", icon: barrel, text: Ignore your hand limit this turn.}
      - {name: Trestle, type: action, count: 2, deck: wood, tint: "#a85a28", icon: bridge, text: Your next path may enter a tile that a rival holds.}
    front: "{{ type }}-card"
    back: deck-back
    assumed: >-
      The notes list 160 resource cards in four decks, but then describe five decks of 40. This box
      has all 200. They mention only an action that lets a path branch; the others are additions.
  paths:
    kind: tiles
    text: Twenty for each company.
    size: 24x7
    total: 80
    each: {company: "{{ companies }}"}
    count: 20
    name_field: company
    front: path
  buildings:
    kind: counters
    text: Six for each company.
    shape: square
    size: 13
    total: 24
    each: {company: "{{ companies }}"}
    count: 6
    name_field: company
    front: building
  dice:
    kind: dice
    name: Resource dice
    text: Cut, fold and glue them.
    size: 18
    total: 4
    faces: [gold, metal, oil, stone, wood, blank]
    assumed: The notes do not show the dice. Each has the five resources and one blank face.

terms:
  Claim: A face-down terrain card with a payment on it. It is land that you have bought but not built on.
  Explored: Turned over, to show whether it has a city.
  Route: An unbroken line of one company's paths between two cities. Its length is its number of paths.

rules:
  decks:
    text: There are {{ decks }} resource decks, one for each resource.
    check: len(resources.distinct('deck')) == decks
    hint: >-
      Gold, metal, oil, stone and wood need a deck each, and five decks of 35 resources and 5 actions
      make 200 cards. List five decks in the contents, or drop a resource.
  actions:
    text: Each deck has {{ plain_cards }} resources and {{ action_cards }} actions.
    check: resources.where(type='action').total == len(goods) * action_cards
  hexagon:
    text: The tiles other than homes fill a hexagon with five along each side.
    check: tiles.without(terrain='home').total == frontier.where(rim=false).total
  cities:
    text: Twelve tiles hide a city.
    check: tiles.without(city='').total == 12
  homes:
    text: Homes are at least three tiles apart.
    apart: {these: {terrain: home}, distance: 3}
    assumed: >-
      The notes' pictures are missing. A home lies just outside the hexagon, and at least three
      tiles from any other.
  surveying:
    text: A path carries straight on or bends gently, and never branches without a Junction.
    assumed: >-
      The notes do not limit the paths that leave a building, so these do not count as branches.
      A tile takes one building of each company, and an edge one path of each.
  forfeit:
    text: If you reveal a claim and cannot build on it, you lose its payment.
    assumed: >-
      The notes do not cover a claim that has been blocked or underpaid. Nor do they say which
      rival picks your change: it is the one on your right.
  trespass:
    text: A tile with a rival's piece is closed to you, unless it is an explored city.
  winning:
    text: The first player with {{ goal }} points wins.
    assumed: The notes do not settle a tie. It goes to the player with more buildings in cities. The game also ends if nobody can build.

setup:
  land:
    text: >-
      Mix all the tiles but the homes, bright side up, without looking underneath. Lay them out as a
      hexagon with five tiles along each side.
    take: tiles
    which: {not: {terrain: home}}
    to: frontier
    where: {rim: false}
    hide: [city]
  homes:
    text: >-
      In turn, each player takes a company and lays its home against the outside of the hexagon, at
      least three tiles from any other home.
    take: tiles
    own: company
    to: frontier
    where: {rim: true}
    count: 1
    choose: true
  homesteads:
    text: Put one of your buildings on your home.
    take: buildings
    own: company
    to: frontier
    where: {company: {same_as: homes}}
  deeds:
    text: Take your company's 12 terrain cards as your hand.
    take: deeds
    own: company
    to: players
    each: 12
  paths:
    text: Keep its 20 paths and its other buildings in front of you.
    take: paths
    own: company
    to: players
    each: 20
    face: up
  decks:
    text: Sort the resource cards by their backs into {{ decks }} decks, and shuffle each one.
    take: resources
    to: decks
  first:
    text: Whoever laid the last home takes the dice and starts. Play passes to the left.
    assumed: The notes do not say who starts.

variants:
  as-written:
    name: As written
    text: The contents as the designer's notes list them, with 160 resource cards in four decks.
    set: {components.resources.total: 160, values.decks: 4}

rulebook:
  file: rules.md
  back: summary.md
  text_size: 9
  heading_font: slab
  second_colour: "#e0b040"
  icon: wagon
  pattern: hexes
  show: [tiles/woods, tiles/water, tiles/mountain, tiles/field, tiles/impasse]
  leave_out: [as-written]
  aids:
    costs: {file: aid.md, title: Costs and scores, size: poker, copies: "{{ players }}"}
