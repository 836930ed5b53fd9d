# Shows: a scenario whose track, cards and rulebook all follow one number that variants change.
format: 1
name: Atlanticatan
tagline: Ten good years. Then the sea comes for the island.
players: 3-4
time: 90 minutes
age: 12+
version: "1.1"
colour: "#0f5560"
layouts: layouts.yaml
assumed:
  Players, time and age: The designer's notes give none of them. The base game seats 3 or 4.
  The island: The box contents and the map are those of the base game, which you need.

values:
  goal: 12
  calm_years: 10
  settlements: 2
  coast_bonus: 1
  bailing_cost: 2
  colours: [red, blue, white, orange]

boards:
  island:
    grid: hex
    cell: 40
    sites: [corners, edges]
    title: false
    print: false # You build it from the base game's hexes.
    background: "#cfe9ea"
    key: false
    map: |
      . C C C .
       C I I C .
      C I H I C
       C I I C .
      . C C C .
    legend: {C: coast, I: inland, H: heart}
  years:
    name: The years
    title: false
    grid: track
    length: "{{ calm_years + 1 }}"
    one_way: true
    columns: 7
    cell: 23
    size: 196x264
    at: [6.3, 104]
    margin: 0
    frame: false
    key: false
    holds: year-marker
    layout: year
    behind: chronicle

components: pieces.yaml

rules:
  new-year:
    name: New Year
    text: >-
      The first player holds the New Year token, and each of their turns starts a year. With the
      event cards from Traders & Barbarians, whoever draws the New Year card takes over the token.
  living-dangerously:
    text: >-
      A settlement or city on the original coast is worth {{ coast_bonus }} extra VP while it stands.
      Buildings that the sea reaches later get nothing.
  sinking:
    text: At the end of year {{ calm_years + 1 }}, and of every year after it, one hex sinks.
    assumed: >-
      The notes put the sinking at the end of a year in one place, and at its start in others. Here
      you pay to delay it at the start, and it happens at the end.
  counting:
    text: >-
      Roll both dice. In the outermost ring that still has land, the hex with the earliest letter is 1.
      Count on clockwise, skipping sunken hexes and going round again if need be. The hex that you stop on sinks.
      The last hex of a ring needs no roll.
    assumed: The notes do not say whether the first hex counts. It does. The desert has no letter, so the count never starts there.
  bailing:
    text: >-
      At the start of a sinking year, if every player discards {{ bailing_cost }} resources, no hex
      sinks that year. If anyone refuses, nobody pays.
    assumed: The notes do not say whether the others still pay when one player refuses.
  open-water:
    text: Roads outlast the land beside them, but nothing new is built where there is only water.
    assumed: The notes sink only buildings and harbours.
  winning:
    text: Have {{ goal }} VP on your own turn, and you find the way to save the island. You win.
  first-letter:
    text: Number token A lies on the coast, where the count begins.
    spaces: {board: island, these: {letter: A}, among: {kind: coast}, exactly: 1}
  red-numbers:
    text: No 6 or 8 touches another 6 or 8.
    apart: {board: island, these: {number: [6, 8]}}
  elbow-room:
    text: No two settlements stand on neighbouring corners.
    apart: {board: island, these: {component: settlement-pieces}}
  coast-tokens:
    text: There is a Coast token for every building that the shore can hold.
    check: coast_tokens.total >= island.corners.where(rim=true).total / 2

setup:
  terrain:
    text: Shuffle the terrain hexes and build the island, with its harbours round it.
    take: hexes
    to: island
  numbers:
    text: >-
      Put a number on every hex but the desert, keeping the 6s and 8s apart. Each number token has a
      letter, and A must be on the coast. The robber starts in the desert.
    take: numbers
    to: island
    where: {site: space, not: {terrain: desert}}
  first-settlement:
    text: Roll to see who starts. In turn, each player builds a settlement.
    take: settlement-pieces
    own: colour
    to: island
    where: {site: corner}
    count: 1
    choose: true
  first-road:
    text: Each of those settlements gets a road beside it.
    take: roads
    own: colour
    to: island
    where: {site: edge, next_to: {step: first-settlement, placed_by: "{{ seat }}"}}
    count: 1
    choose: true
  second-settlement:
    text: In reverse order, each player builds a second settlement, and takes a resource for each hex round it.
    take: settlement-pieces
    own: colour
    to: island
    where: {site: corner, empty: true}
    count: "{{ settlements - 1 }}"
    choose: true
  second-road:
    text: Each second settlement gets a road too.
    take: roads
    own: colour
    to: island
    where: {site: edge, next_to: {step: second-settlement, placed_by: "{{ seat }}"}}
    count: 1
    choose: true
  coast: Slip a Coast token under each settlement on the shore. Keep the others by the bank.
  year:
    text: Put the Year marker on year 1.
    take: year-marker
    to: years
    where: {number: 1}
  new-year:
    text: Give the first player the New Year token.
    take: new-year-token
    to: players
    seats: 1

variants:
  slow-tide:
    text: An easier game, with {{ calm_years }} calm years.
    excludes: [spring-tide]
    set: {values.calm_years: 13}
    assumed: The notes say to add years for an easier game, but not how many.
  spring-tide:
    text: A harder game, with only {{ calm_years }} calm years.
    set: {values.calm_years: 7}
    assumed: The notes say to drop years for a harder game, but not how many.
  seafarers:
    text: Each island sinks by itself, and shipping routes go down with their ports.
    set:
      components.boxes.items.Seafarers: 1
      setup.islands: Add any further islands and the ships, and number the islands so that a die can pick one.
  fishermen:
    text: Fishing grounds follow the shore inland.
    set:
      components.boxes.items.Traders & Barbarians: 1
      setup.fish: Add the fishing grounds and fish tokens, as that scenario says.

terms:
  Coast: The outer ring of 12 hexes, and the corners that touch the sea when play begins.
  Ring: The coast, the 6 hexes inside it, or the one in the middle. They sink in that order.
  VP: Victory points.
  Year: One round of turns, starting with the player who holds the New Year token.

rulebook:
  file: rules.md
  heading_font: classical
  second_colour: "#e0a33a"
  pattern: waves
  icon: temple
  picture: art/sinking.svg
  back: summary.md
