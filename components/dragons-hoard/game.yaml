# Shows: a large card game, with eight decks from spreadsheets, shared backs and rules about each party.
format: 1
name: The Dragon’s Hoard
tagline: Get in, get rich, and let the dragon eat somebody else.
players: 2-4
time: 90-120
age: 12+
colour: "#8a2220"

assumed:
  Cards: The notes name the decks and sketch a few cards. Every count, cost, number and effect on a card is chosen here.
  Players: The notes give no player count. There are four colours, so 2 to 4 play.

values:
  party: 3
  of_a_class: 2
  wealth: 24
  item_price: 3
  hand: 5
  hand_limit: 7
  turn_actions: 2
  stance: 2
  top_fame: 23
  colours: [red, blue, green, yellow]
  hoard_size:
    by_players: {2: 16, 3: 20, 4: 24}
    assumed: The treasure deck is the clock, so it is shorter for fewer players.
  claw: {value: 5, assumed: The notes give the dragon’s claw no power.}
  watch:
    value: {front: 4, flank: 2, tail: 0}
    assumed: The notes do not say when robbing the hoard succeeds. It takes this much stealth.
  last_turns:
    value: 8
    assumed: The notes wait for all treasure to reach town, which one player could refuse, or nobody be left to do. The roof falls in.

tables:
  fame:
    name: Selling your fame
    over: 0-23
    headings: [Fame, Wealth]
    rows: {0-5: 0, 6-10: 1, 11-15: 2, 16-22: 4, 23: 6}

boards: boards.yaml

components:
  # One spreadsheet makes three decks.
  fighters: &adventurers
    source: {file: decks/adventurers.csv, where: {class: fighter}}
    text: Adventurers for hire.
    total: 9
    front: adventurer
    back: deck-back
    with: {colour: "#9c3a24", icon: sword, back_icon: sword, deck: Fighter}
  rogues:
    <<: *adventurers
    source: {file: decks/adventurers.csv, where: {class: rogue}}
    with: {colour: "#2f6140", icon: mask, back_icon: mask, deck: Rogue}
  spellcasters:
    <<: *adventurers
    source: {file: decks/adventurers.csv, where: {class: spellcaster}}
    with: {colour: "#41418f", icon: wand, back_icon: wand, deck: Spellcaster}
  actions:
    name: Action cards
    text: Boosts for your party, and attacks for the dragon.
    source: decks/actions.csv
    total: 54
    front: "{{ type }}"
    back: hoard-back
  treasure:
    name: Treasure cards
    text: In a hand, they look just like action cards.
    source: decks/treasure.csv
    total: 24
    front: treasure
    back: hoard-back
  gear:
    name: Magic items
    text: Weapons, armour, trinkets and potions.
    size: mini
    source: decks/items.csv
    total: 24
    front: small
    back: deck-back
    fields: {cost: "{{ item_price }}", colour: "#1f6672", back_icon: potion, deck: Magic item}
  grimoire:
    name: Spells
    text: Bolts, blasts and charms.
    size: mini
    source: decks/spells.csv
    total: 16
    front: small
    back: deck-back
    fields: {colour: "#6b3591", back_icon: book, deck: Spell}
  finds:
    name: Search cards
    text: Finds, dangers and plain rock.
    size: mini
    source: decks/search.csv
    total: 24
    front: small
    back: deck-back
    fields: {colour: "#6e5130", back_icon: search, deck: Search}
  dragon:
    kind: tiles
    name: Dragon
    text: It covers the hoard, and faces one way.
    size: 53x53
    items: {Dragon: 1}
    front: dragon-tile
  dragon-token:
    kind: counters
    size: 32
    items: {Dragon token: 1}
    front: dragon-token
  tokens:
    kind: counters
    name: Adventurer tokens
    text: In pairs, one for the caves and one for the card.
    size: 16
    shape: square
    total: 48
    items:
      - {class: fighter, count: 2, each: {colour: "{{ colours }}", label: [F1, F2]}}
      - {class: rogue, count: 2, each: {colour: "{{ colours }}", label: [R1, R2]}}
      - {class: spellcaster, count: 2, each: {colour: "{{ colours }}", label: [S1, S2]}}
    front: party-token
  markers:
    kind: counters
    name: Player markers
    text: Colour, wealth and fame.
    size: 16
    total: 12
    each: {colour: "{{ colours }}", marks: [player, wealth, fame]}
    front: marker
    back: marker-back
  focus:
    kind: counters
    name: Focus counters
    size: 16
    shape: square
    total: 20
    front: chit
    with: {icon: target, colour: "#41418f"}
  modifiers:
    kind: counters
    name: Modifier counters
    text: Defending on one side, searching on the other.
    size: 16
    total: 12
    front: defending
    back: searching
  life:
    kind: counters
    name: Life counters
    size: 16
    shape: square
    total: 59
    front: chit
    with: {icon: heart, colour: "#c23a2b"}
  corpses:
    kind: counters
    name: Corpse counters
    text: In pairs, one for the square and one for the belongings.
    size: 16
    shape: square
    total: 12
    count: 2
    each: {letter: [A, B, C, D, E, F]}
    front: corpse

same_back: [actions, treasure]

terms:
  Adjacent: Sharing a side. Nothing in the caves moves or counts diagonally.
  Boost: An action card that helps one of your own adventurers.
  Lair: The ring of squares around the hoard.
  Pack: An adventurer’s items that are not equipped. It holds as many as their strength.
  Range: The most steps to a target, counted round rock and the hoard but through adventurers.
  Rival: Another player, or one of their adventurers.
  Town: Anywhere off the board. Nothing can harm an adventurer there.
  Wound: The loss of one life counter.

rules: rules.yaml

setup:
  dragon:
    text: Put the dragon on the hoard in the middle of the caves, facing any side.
    take: dragon
    to: middle
  colours:
    text: Each player takes the adventurer tokens of one colour, and its flag marker.
    take: [tokens, markers]
    which: {not: {marks: [wealth, fame]}}
    own: colour
    to: players
    each: 13
    face: up
  fame:
    text: Put your fame marker on 0 of the track.
    take: markers
    which: {marks: fame}
    own: colour
    to: score
    where: {number: 0}
    share: true
  wealth:
    text: Put your wealth marker on {{ wealth }}.
    take: markers
    which: {marks: wealth}
    own: colour
    to: score
    where: {number: "{{ wealth }}"}
    share: true
  hoard:
    text: Shuffle each deck. Count {{ hoard_size }} treasure cards into a pile, and put any others away unseen.
    take: treasure
    to: treasure_deck
    count: "{{ hoard_size }}"
  first:
    text: Choose a first player, who takes the dragon token.
    take: dragon-token
    to: players
    seats: 1
  hire:
    text: >-
      Going clockwise, take the top card of any adventurer deck, until everyone has {{ party }}.
      You may have no more than {{ of_a_class }} of a class. Pay each one’s cost and gain their fame.
    take: [fighters, rogues, spellcasters]
    to: players
    each: "{{ party }}"
    face: up
  health:
    text: Give each adventurer life counters equal to their health.
    take: life
    for_each: hire
    each: "{{ health }}"
    to: players
  magic:
    text: Deal each adventurer as many spells as their card shows.
    take: grimoire
    for_each: hire
    each: "{{ spells }}"
    to: players
    face: up
  shop:
    text: >-
      In turn, buy as many magic items as you like from the top of the deck, for {{ item_price }}
      wealth each. Then share them among your party, equipped or in packs.
    take: gear
    to: players
    each: {at_most: "{{ (wealth - party * 3) // item_price }}"} # the cheapest adventurer costs 3
    face: up
    hint: add magic items, so that the last player can shop too
  enter:
    text: Give each adventurer a pair of tokens of their class (F, R or S). Put one on their card and one on any entrance.
    take: colours
    for_each: hire
    matching: class
    to: caves
    where: {kind: entrance}
    share: true
  hands:
    text: Deal {{ hand }} action cards to each player.
    take: actions
    to: players
    each: "{{ hand }}"

icons: icons/
layouts: layouts.yaml

rulebook:
  file: rules.md
  back: summary.md
  heading_font: gothic
  second_colour: "#dca02e"
  icon: dragon
  picture: art/hoard.svg
  aids:
    turn: {file: aid.md, title: Your turn, size: tarot, copies: "{{ players }}"}
