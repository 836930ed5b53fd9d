# Shows: a whole game in one short file, with a board of rings and a setup that alternates.
format: 1
name: Octant
tagline: Eight counters, three rings, and half a circle to win.
players: 2
time: 10 minutes
age: 7+
colour: "#1f3a5f"

values:
  counters_each: 4

boards:
  dial:
    grid: ring
    name: The dial
    title: Octant
    text: Cross one line each turn. Four in a row on blue wins.
    cell: 23
    hole: 18
    total: 24
    connected: true
    holds: counters
    background: "#f8f2e2"
    over: compass
    assumed: >-
      The notes do not show the board. Four counters make a half circle, so the blue ring has eight
      spaces. A plain ring, turned by half a space, lies between it and the eight red spaces.
    rings:
      inner: {spaces: 8, kind: blue}
      middle: {spaces: 8, kind: plain, turn: 22.5}
      outer: {spaces: 8, kind: red}
    default: {label: ""}
    kinds:
      red: {fill: "#dd6b55", icon: sun, text: Counters start here}
      plain: {fill: "#fffdf6", icon: none, text: Free passage}
      blue: {fill: "#2f66a8", icon: star, text: Make your half circle}

components:
  counters:
    kind: counters
    size: 18
    total: 8
    front: stone
    items:
      - {name: Black, count: "{{ counters_each }}", paint: "#1d1f24", icon: moon}
      - {name: White, count: "{{ counters_each }}", paint: white, icon: sparkle}

layouts:
  stone:
    background: "{{ paint }}"
    elements:
      ring: {shape: outline, inset: 1.5, stroke: "#c9a23f", stroke_width: 0.6}
      emblem: {icon: "{{ icon }}", box: [5, 5, 8, 8], color: "ink on {{ paint }}"}
  compass:
    elements:
      rose: {shape: star, points: 8, box: [center, 98.5, 28, 28], fill: "#c9a23f"}

terms:
  Adjoining: Two spaces adjoin when they share a stretch of line.
  Half circle: Four blue spaces in a row.

rules:
  half-circle:
    text: You win with your {{ counters_each }} counters in a half circle on the blue spaces.
    check: dial.where(kind='blue').total == 2 * counters_each
  full-start:
    text: Every red space starts with one counter.
    spaces: {these: {kind: red, empty: true}, exactly: 0}
  black-alternates:
    text: No two black counters start side by side.
    apart: {these: {name: Black}}
  white-alternates:
    text: No two white counters start side by side.
    apart: {these: {name: White}}
  moving:
    text: Move one of your counters across one line, to an empty space. You may not pass.
    assumed: >-
      The notes say only that counters start one to a space. That holds throughout, and Black moves
      first.
  stalemate:
    text: The game is drawn when a player cannot move, or the same position comes up three times.
    assumed: The notes have no draw, but two careful players can block each other for ever.

setup:
  counters:
    text: Put one counter on each red space, black and white by turns.
    take: counters
    to: dial
    where: {kind: red}

variants:
  longest-row:
    text: No easy draws.
    assumed: The notes have no such rule. Without it, two counters on opposite blue spaces stop any win.
    set:
      rules.tie-break: >-
        When the game would be drawn, the player with the longer unbroken row on blue wins. Only
        equal rows draw.

rulebook:
  file: rules.md
  heading_font: classical
  icon: star
  pattern: rays
