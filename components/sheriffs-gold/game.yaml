# Shows: unequal sides, face-down tokens that share one back, and pieces limited to certain spaces.
format: 1
name: Search for the Sheriff's Gold
tagline: Three coaches enter Sherwood. Only one is worth robbing.
players: 2-6
time: 25 minutes
age: 8+
colour: "#2f5d34"
icons: icons/
layouts: layouts.yaml

options:
  robins:
    choices: [1, 2]
    default: 1
    text: How many bands of outlaws there are. Two players always have one, and six have two.
  allies:
    default: false
    text: Two bands win or lose together, instead of competing.

values:
  bands: "{{ max(players - 4, min(robins, players - 1)) }}"
  sheriffs: "{{ players - bands }}"
  row_size: 8
  team_draw: 10
  draw: "{{ team_draw if sheriffs > 1 else row_size }}"
  rival_integrity: 5
  allied_integrity: 3
  integrity: "{{ allied_integrity if allies and bands == 2 else rival_integrity }}"

seats: {sheriff: "{{ sheriffs }}", robin: "{{ bands }}"}

tables:
  luck:
    name: Robin's luck
    over: 1d6
    headings: [Roll, Your band]
    rows:
      1: Meets a setback. Your turn ends.
      2-5: Moves one space.
      6: Moves one space, and may move again unless its token stops you.

boards:
  sherwood:
    grid: square
    name: Sherwood Forest
    title: false
    key: false
    frame: false
    coordinates: none
    diagonal: true
    background: white
    size: 262x340
    at: [9.5, 84]
    cell: 27
    lines: "#7f9c6a"
    holds: [tokens, coaches]
    behind: greenwood
    layout: clearing
    assumed: >-
      The notes do not show the board. It has eight rows, each with eight spaces for tokens and one
      village. Every arrow leads north, north-west or north-east.
    map: |
      F R F F V F F R F
      V R F F F F R F F
      F F R F F F R V F
      F F R V F R F F F
      F V F R F R F F F
      F F F F R F V F F
      F F V F R F F F F
      F F F R F V F F F
      N N N N N N N N N
    legend: {F: forest, R: river, V: village, N: town}
    default: {name: "", fill: none}
    spaces:
      E1: {name: Budby}
      A2: {name: Warsop}
      H3: {name: Ollerton}
      D4: {name: Clipstone}
      B5: {name: Blidworth}
      G6: {name: Oxton}
      C7: {name: Linby}
      F8: {name: Arnold}

components:
  tokens:
    kind: tiles
    name: Forest tokens
    text: Half are blank. The rest are trouble.
    size: 24
    total: 80
    source: tokens.csv
    front: event
    back: leaves
    assumed: >-
      The notes give five sample events and no counts. Eighty tokens last a team of sheriffs for
      all eight rows. The Forester, Bog, Wanted poster and Thicket are added.
  coaches:
    kind: tiles
    text: One carries the gold. From behind they look like any token.
    size: 24
    total: 3
    front: event
    back: leaves
    fields: {icon: coach, river_only: false}
    items:
      - name: Royal coach
        colour: "#e0ac2b"
        roll: 4+
        effect: Pass and you win. Fail and lose 2 integrity; you may try again instead of moving.
        assumed: The notes give no roll for the royal coach.
      - name: Decoy
        count: 2
        colour: "#7b4a8c"
        roll: 5+
        effect: Miss a turn. Pass and gain 1 integrity. Fail and lose 2, and the Sheriff takes it back.
  spares:
    kind: tiles
    name: Spare tokens
    text: For events of your own. Leave them out at first.
    size: 24
    front: spare
    back: leaves
    items: {Spare: 5}
  gear:
    kind: counters
    text: Each band may use each once.
    size: 22
    front: badge
    each:
      name: [{name: Horses, icon: horse, bonus: Move 2}, {name: Bows, icon: bow, bonus: "+2"},
             {name: Swords, icon: sword, bonus: "+1"}]
    count: 2
    fields: {colour: "#2f5d34"}
    assumed: The notes do not say whether gear is used up. Each piece works once.
  hearts:
    kind: counters
    name: Integrity
    text: The nerve and good name of a band.
    size: 16
    front: heart
    items: {Integrity: 14}
  figures:
    kind: standees
    text: Two bands, and the Sheriff's herald.
    size: 20x30
    front: figure
    items:
      - {name: Robin, band: 1, colour: "#2f5d34", art: art/robin.svg}
      - {name: Marian, band: 2, colour: "#a8322a", art: art/marian.svg}
      - {name: Herald, colour: "#4b3a78", art: art/herald.svg}
  die: {kind: parts, items: {Die: 1}}
  bag: {kind: parts, text: Or a mug., items: {Bag: 1}}

same_back: [tokens, coaches, spares]

terms:
  Band: One Robin Hood player's figure, gear and integrity.
  Test: Roll one die and add any gear that you spend. Reach the number shown to pass.
  Miss a turn: Lay your figure down. On your next turn, only stand it up.
  Pool: The tokens that bands have already met, face up beside the board.

rules:
  half-blank:
    text: Half of the forest tokens are blank.
    check: tokens.where(name='Blank').total * 2 == tokens.total
  full-rows:
    text: Every row has room for {{ row_size }} tokens.
    spaces: {these: {kind: [forest, river]}, per: row, among: {kind: village}, exactly: 8}
  enough-tokens:
    text: The bag lasts for every row.
    check: tokens.total >= draw * sherwood.where(kind='village').total
  open-villages:
    text: No token ever covers a village.
    spaces: {these: {kind: village, component: [tokens, coaches]}, exactly: 0}
    assumed: The notes call a village's event both random and the Sheriff's choice. The Sheriff chooses.
  river-only:
    text: Floods and destroyed bridges go only on river spaces.
    spaces: {these: {river_only: true, not: {kind: river}}, exactly: 0}
    assumed: The notes do not cover drawing more than fit. The extra ones are exchanged.
  one-of-each:
    text: A band starts with one of each piece of gear.
    holds: {place: gear, per: name, exactly: 1}
  coach-in-reach:
    text: A coach goes where a band could still reach it, and the Sheriff announces its row.
    assumed: >-
      The notes let the Sheriff hide the gold out of reach, or never place it. Here it must be
      placed, in reach and announced, and each band may look at one token a turn.
  castle-road:
    text: Once every row is laid, the herald rides one step a turn. At the castle, the Sheriff wins.
    assumed: The notes make the castle the Sheriff's goal, but set no pace. The road has five steps.
  team-talk:
    text: Each sheriff may show the others one token a turn. Only one of those may be laid.
    assumed: With four sheriffs this can leave a row short. Gaps are filled unseen from the bag.

setup:
  coaches:
    text: The Sheriff takes the three coaches. A team gives them to its first player.
    take: coaches
    to: players
    seats: 1
    each: 3
  gear:
    text: Each band takes one each of horses, bows and swords.
    take: gear
    to: robin
    each: 3
    face: up
  integrity:
    text: >-
      Each band takes {{ rival_integrity }} integrity, or {{ allied_integrity }} if two bands play
      as allies.
    take: hearts
    to: robin
    each: "{{ integrity }}"
  drawing:
    text: >-
      Mix the forest tokens in the bag. A lone Sheriff draws {{ 2 * row_size }}, and a team shares
      {{ 2 * team_draw }}.
    take: tokens
    to: sheriff
    count: "{{ 2 * draw }}"
  laying:
    text: >-
      The Sheriff lays {{ 2 * row_size }} of them face down on the two rows nearest Nottingham,
      leaving the villages bare, with any floods and bridges on the river. This is the Sheriff's first turn.
    take: drawing
    to: sherwood
    where: {row: [7, 8], kind: [forest, river]}
    face: down
    choose: true
  bands:
    text: Each band stands its figure on a different space of Nottingham.
    take: figures
    which: {band: "{{ seat - sheriffs }}"}
    seats: robin
    to: sherwood
    where: {kind: town}
    count: 1
    choose: true

rulebook:
  file: rules.md
  text_size: 9
  heading_font: classical
  icon: bow
  pattern: waves
  picture: art/coach.svg
  back: events.md
  aids:
    events: {file: events.md, size: a6, copies: 2}
