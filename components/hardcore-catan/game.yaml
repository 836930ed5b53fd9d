# Shows: sixteen house rules as variants that require expansions and one another.
format: 1
name: Hardcore Catan
tagline: Sixteen ways to make the island bite back.
players: 3-4
time: 2 hours
age: 12+
version: "1.1"
colour: "#8c3a26"
layouts: layouts.yaml
assumed:
  Players, time and age: The designer's notes give none of them. The base game seats 3 or 4.
  The island: The box contents and the ordinary setup are those of the base game, which you need.

# The ordinary game. Each variant changes some of these.
values:
  settlements: 2
  second_building: settlement
  starting_gold: 0
  usual_island: {value: true, text: Played on the usual island}
  fish_returned: {value: "{{ floor(players / 2) }}", text: Fish tokens returned each year}
  colours: [red, blue, white, orange]

tables:
  fording:
    name: Fording a river
    over: 1-5
    headings: [Train's level, Crosses safely on]
    rows: {1: "1", 2: 1 or 2, 3: 1 to 3, 4: 1 to 4, 5: 1 to 5}

boards:
  island:
    grid: hex
    side: 3
    cell: 40
    sites: [corners, edges]
    title: false
    print: false # You build it from the base game's hexes.

components: [house-rules.yaml, pieces.yaml]
variants: variants.yaml

rules:
  red-numbers:
    when: usual_island
    text: No 6 or 8 touches another 6 or 8.
    apart: {these: {number: [6, 8]}}
  elbow-room:
    when: usual_island
    text: No two buildings stand on neighbouring corners.
    apart: {these: {component: buildings}}
  damage-tokens:
    text: There are enough Damage tokens for every baggage train to take two.
    check: tokens.where(name='Damage').total >= 2 * players

setup:
  house-rules:
    when: house_rules.where(chosen=true).total > 0
    text: Lay the cards of your chosen house rules where everyone can read them.
    take: house-rules
    which: {chosen: true}
    to: house_rules_in_play
    face: up
  terrain:
    when: usual_island
    text: Shuffle the terrain hexes and build the island, with its harbours round it.
    take: hexes
    to: island
  numbers:
    when: usual_island
    text: Put a number on every hex but the desert, keeping the 6s and 8s apart. The robber starts in the desert.
    take: numbers
    to: island
    where: {site: space, not: {terrain: desert}}
  expansions:
    when: usual_island and boxes.total > 1
    text: Add the hexes and pieces of each expansion or scenario in play, as its own rules say.
  first-settlement:
    when: usual_island
    text: Roll to see who starts. In turn, each player builds a settlement.
    take: buildings
    which: {building: settlement}
    own: colour
    to: island
    where: {site: corner}
    count: 1
    choose: true
  first-road:
    when: usual_island
    text: Each of those settlements gets a road beside it.
    take: roads
    own: colour
    to: island
    where: {site: edge, next_to: {step: first-settlement, placed_by: "{{ seat }}"}}
    count: 1
    choose: true
  second-building:
    when: usual_island and settlements > 1
    text: In reverse order, each player builds a {{ second_building }} on another corner.
    take: buildings
    which: {building: "{{ second_building }}"}
    own: colour
    to: island
    where: {site: corner, empty: true}
    count: 1
    choose: true
  second-road:
    when: usual_island and settlements > 1
    text: Each second building gets a road too.
    take: roads
    own: colour
    to: island
    where: {site: edge, next_to: {step: second-building, placed_by: "{{ seat }}"}}
    count: 1
    choose: true
  income: Take one resource for each hex round the last building that you placed.
  gold:
    when: starting_gold > 0
    text: Give each player {{ starting_gold }} gold.
    take: gold
    to: players
    each: "{{ starting_gold }}"

terms:
  Doubles: The same number on both production dice.
  MP: The movement points of a baggage train.
  VP: Victory points.
  Year: One round of turns, starting with the player who holds the New Year token.

rulebook:
  file: rules.md
  heading_font: slab
  second_colour: "#d9982f"
  pattern: hexes
  icon: bolt
  picture: art/storm.svg
  back: summary.md
