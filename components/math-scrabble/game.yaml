# Shows: tiles from a spreadsheet with their count and points checked, and a one-sheet mini rulebook.
format: 1
name: Math Scrabble
tagline: A crossword in which every line is true.
players: 2-4
time: 60 minutes
age: 9+
colour: "#1f5c99"
assumed:
  base game: >-
    The notes leave the rest to the rules of Scrabble, which gives 2 to 4 players, racks of 7,
    swaps, the bonus for using a whole rack, and the end of the game.
  Starting and disputes: The notes cover neither. The next birthday starts, and a false line costs the turn.

values:
  rack: 7
  full_rack_bonus: 50

boards:
  grid:
    grid: square
    name: The board
    cell: 20
    total: 225
    holds: [tiles, equals]
    assumed: >-
      The notes show no board. This one has its own pattern of bonuses. The tiles also fit
      a shop-bought board of 15 by 15.
    map: |
      t o d o o X o o o X o o d o t
      o o o E o o o d o o o E o o o
      d o t o d o t o t o d o t o d
      o E o o o o o E o o o o o E o
      o o d o E o o o o o E o d o o
      X o o o o o d o d o o o o o X
      o o t o o d o o o d o o t o o
      o d o E o o o S o o o E o d o
      o o t o o d o o o d o o t o o
      X o o o o o d o d o o o o o X
      o o d o E o o o o o E o d o o
      o E o o o o o E o o o o o E o
      d o t o d o t o t o d o t o d
      o o o E o o o d o o o E o o o
      t o d o o X o o o X o o d o t
    legend: {o: plain, d: double-tile, t: triple-tile, E: double-line, X: triple-line, S: centre}
    default: {icon: none, layout: bonus}
    kinds:
      plain: {fill: white, layout: none}
      double-tile: {fill: "#d6ebfa", times: 2, of: tile}
      triple-tile: {fill: "#8cc3ec", times: 3, of: tile}
      double-line: {fill: "#ffe7a3", times: 2, of: line}
      triple-line: {fill: "#f9a58b", times: 3, of: line}
      centre: {fill: "#ffe7a3", times: 2, of: start}
    size: 324x372
    at: [12, 36]
    background: white
    lines: "#7fa6cc"
    coordinates: none
    title: false
    key: false
    frame: false
    behind: exercise-book

components:
  tiles:
    kind: tiles
    text: Digits, operators and blanks, with their points in the corner.
    size: 19x19
    total: 100
    source: tiles.csv
    front: tile
  equals:
    kind: tiles
    name: Equals tiles
    text: Free to all, and never in the bag.
    size: 19x19
    items: [{name: Equals, symbol: "=", type: equals, points: 0, count: 30}]
    front: tile
    assumed: The notes give no number or value. There are 30, worth nothing.
  scores:
    kind: pads
    name: Score sheets
    items: {Math Scrabble scores: 4}
    rows: 14
    text: Keep a running total.
  bag: {kind: parts, text: Any bag that hides the tiles., total: 1}
  racks: {kind: parts, text: Or books to hide tiles behind., total: "{{ players }}"}
  pencil: {kind: parts, total: 1}

terms:
  Blank: A tile that stands for any digit or operator, and scores nothing.
  Line: Two or more tiles in an unbroken row or column.
  Operator: One of + − × and ÷.

rules:
  points:
    text: The {{ tiles.total }} tiles are worth 350 points in all.
    check: tiles.sum('points') == 350
  enough-tiles:
    text: Every player holds {{ rack }} tiles.
    check: tiles.total >= players * rack
  one-start:
    text: The first line covers the centre square.
    spaces: {these: {kind: centre}, exactly: 1}
  true-lines:
    text: Every line on the board is a true equation.
    assumed: >-
      The notes show only simple equations. A line may have several equals signs, and a minus
      always stands between two numbers.
  any-order: Work out the operators on each side in any order that you like.
  no-leading-zero: A number of two or more digits never starts with 0.

setup:
  pile:
    text: Put the equals tiles in a pile beside the board.
    take: equals
    to: equals_pile
  hands:
    text: Mix the other tiles in the bag. Each player draws {{ rack }}, and keeps them hidden.
    take: tiles
    to: players
    each: "{{ rack }}"
  rest: {text: Leave the rest in the bag., take: tiles, to: bag, rest: true}
  first: Whoever has the next birthday goes first.

layouts: layouts.yaml

rulebook:
  file: rules.md
  mini: true # the same rules on eight small pages, folded from one sheet
  back: summary.md
  heading_font: rounded
  font: sans
  second_colour: "#f08a5d"
  icon: plus
  pattern: grid
