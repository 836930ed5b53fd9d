# Shows: amounts that depend on the player count and on the seat, and an aid card for each seat.
format: 1
name: Lords of Waterdeep Reference
tagline: Who gets what, at every seat of the table.
players: 2-5
time: 60 minutes
age: 12+
colour: "#4a2f5e"
layouts: layouts.yaml
assumed:
  Age: The notes give none.
  The box: The notes do not count the cards, tiles or tokens. These counts are those of the published game, which you need.
  Play and scoring: The notes cover only the setup. The reminders of the round and the scoring follow the published game.

values:
  agents: {by_players: {2: 4, 3: 3, 4-5: 2}, text: Agents each}
  first_gold: 4
  starting_quests: 2
  starting_intrigue: 2
  round_tokens: 3
  extra_agent_round: 5

boards:
  rounds:
    name: The rounds track
    grid: track
    length: 8
    cell: 24
    print: false # It is on the published board.
    assumed: The notes do not give the track's length. The published game has 8 rounds.

components:
  seat-cards:
    name: Seat cards
    text: Each lists what its seat starts with.
    each: {place: "1-{{ players }}"}
    fields: {name: "Seat {{ place }}"}
    front: seat
    back: round
  table-cards:
    name: Table cards
    text: One for whoever lays out the board, and one for whoever adds up.
    front: notice
    back: round
    items:
      - name: Lay the table
        lines:
          - "**3 buildings** face up in Builder's Hall."
          - "**4 quests** face up at Cliffwatch Inn."
          - "**{{ round_tokens }} VP tokens** on each space of the rounds track."
          - "**1 spare agent** for each player on round {{ extra_agent_round }}."
          - "**Score markers** on 0."
      - name: Final scoring
        lines:
          - "After round {{ rounds.total }}, add to your score:"
          - "**1 VP** for each adventurer in your tavern."
          - "**1 VP** for every 2 gold."
          - "**Your Lord's bonus.** Show the card now."
          - "The most gold breaks a tie."
  score-sheets:
    kind: pads
    text: For the final sums.
    size: 95x66
    total: 8
    front: ledger

  # From your own copy of the game. These are listed and dealt, but never printed.
  agent-pieces: {name: Agents, kind: parts, text: Five of each colour., items: {Agent: 25}}
  player-mats: {kind: parts, items: {Mat: 5}}
  score-markers: {kind: parts, items: {Score marker: 5}}
  lords: {name: Lord cards, kind: parts, items: {Lord: 11}}
  quests:
    name: Quest cards
    kind: parts
    total: 60
    items: {Arcana: 12, Commerce: 12, Piety: 12, Skullduggery: 12, Warfare: 12}
  intrigue: {name: Intrigue cards, kind: parts, items: {Intrigue: 50}}
  buildings: {name: Building tiles, kind: parts, items: {Building: 24}}
  gold: {kind: parts, text: In coins of any value., items: {Gold: 100}}
  points: {name: VP tokens, kind: parts, items: {VP: 36}}

setup:
  mats:
    text: Choose who starts. Each player picks a colour and takes its mat.
    take: player-mats
    to: players
    face: up
  agents:
    text: Each player takes {{ agents }} agents of their colour.
    take: agent-pieces
    to: players
    each: "{{ agents }}"
    face: up
  extra-agent:
    text: Each player puts 1 more agent on round {{ extra_agent_round }} of the rounds track, to collect when that round starts.
    take: agent-pieces
    to: rounds
    where: {number: "{{ extra_agent_round }}"}
    seats: all
    count: 1
    share: true
  scores:
    text: Put everyone's score marker on 0.
    take: score-markers
    to: score_track
    count: "{{ players }}"
    face: up
  hall:
    name: Builder's Hall
    text: Shuffle the buildings and turn 3 face up in Builder's Hall.
    take: buildings
    to: builders_hall
    count: 3
    face: up
  lords:
    text: Shuffle the three decks. Deal each player a Lord, to keep secret.
    take: lords
    to: players
    face: down
  quests:
    text: Deal each player {{ starting_quests }} quests, face up.
    take: quests
    to: players
    each: "{{ starting_quests }}"
    face: up
  intrigue:
    text: Deal each player {{ starting_intrigue }} Intrigue cards, face down.
    take: intrigue
    to: players
    each: "{{ starting_intrigue }}"
    face: down
  inn:
    name: Cliffwatch Inn
    text: Turn a quest face up on each of the 4 spaces of Cliffwatch Inn.
    take: quests
    to: cliffwatch_inn
    count: 4
    face: up
  round-tokens:
    text: Put {{ round_tokens }} VP tokens on each space of the rounds track.
    take: points
    to: rounds
    each: "{{ round_tokens }}"
  gold:
    text: The first player takes {{ first_gold }} gold. Each later player takes 1 more than the one before.
    take: gold
    to: players
    each: "{{ first_gold + seat - 1 }}"

terms:
  Adventurer: A cube that you recruit, and spend on quests.
  Agent: A figure that you send to a building, to take its action.
  Lord: Your secret identity, which scores a bonus at the end.
  Tavern: The part of your mat that holds your adventurers and gold.
  VP: Victory points.

rulebook:
  file: rules.md
  heading_font: gothic
  second_colour: "#d9a13c"
  pattern: rays
  icon: castle
  picture: art/harbour.svg
  back: summary.md
