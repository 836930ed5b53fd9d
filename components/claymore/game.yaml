# Shows: a card for each space of a board, two decks with one back, and a deal that must come out even.
format: 1
name: Claymore
tagline: Half a mile of mines, and one seat left on the helicopter.
players: 3-5
time: 30 minutes
age: 12+
colour: "#4b5a2a"
icons: icons/
layouts: layouts.yaml

values:
  hand: 5
  health: 2
  action_points: 2
  stack:
    by_players: {3: 15, 4: 12, 5: 10}
    assumed: The notes leave the three-player stack blank. Sixty cards in four stacks make 15.

boards:
  field:
    name: The minefield
    title: false
    grid: square
    rows: 12
    columns: 6
    diagonal: true
    size: 196x264
    at: [8, 9]
    cell: 20.5
    holds: soldiers
    coordinates: none
    key: false
    frame: false
    lines: "#4b5a2a"
    default: {kind: mined, layout: ground, fill: "#f3ecd2"}
    spaces:
      A1-F1: {kind: goal, layout: landing, fill: "#f0c94a"}
      A12-F12: {kind: start, layout: trench, fill: "#33502c"}
    behind: briefing
    assumed: >-
      The notes do not show the board. It is 6 spaces wide, with 10 mined rows between the start
      and the goal, so each mined space has one card. Corners count as touching.

components:
  mines:
    name: Mine cards
    text: One for each mined space.
    size: mini-american
    total: 60
    from_spaces: {board: field, where: {kind: mined}}
    fields: {cost: 1}
    names_spaces: {space: field}
    front: mine
    back: kitbag
  actions:
    name: Action cards
    text: Their backs match the mines.
    size: mini-american
    total: 50
    source: actions.csv
    front: order
    back: kitbag
    same_back: [mines]
    assumed: >-
      The notes describe four of the actions and give no counts. Sprint, Shove, Scavenge and
      Wire Cutters are additions. Meditation costs more AP than it gives, as it does in the notes.
  soldiers:
    kind: counters
    text: Each side shows a soldier's health.
    size: 18
    total: 6
    front: soldier-fit
    back: soldier-hurt
    items:
      - {name: Anchor, colour: ocean, icon: anchor}
      - {name: Flame, colour: ember, icon: flame}
      - {name: Clover, colour: jade, icon: clover}
      - {name: Star, colour: honey, icon: star}
      - {name: Heart, colour: berry, icon: heart}
      - {name: Moon, colour: coal, icon: moon}
    assumed: >-
      The notes list six soldiers for five players at most. The sixth is a spare colour, because
      60 mines cannot make seven equal stacks.

terms:
  AP: Action points. You have {{ action_points }} to spend each turn, and cannot save them.
  HP: Health points, shown on a soldier's upper side.
  Next to: Touching along a side or at a corner. Most spaces are next to eight others.
  Fallen: At 0 HP, and off the board until its player reinforces.

rules:
  stacks:
    text: The mines make one stack for each player and one more, with none left over.
    check: mines.total == stack * (players + 1)
    hint: Choose a number of mines that divides evenly by one more than the number of players.
  moving:
    text: For 1 AP, move your soldier to an empty space next to it.
    assumed: The notes do not say whether soldiers may share a space. They may not.
  blast:
    text: A mine takes 2 HP from a soldier on its space, and 1 HP from each soldier next to it.
  reinforcing:
    text: For 1 AP, put your fallen soldier on an empty start space with {{ health }} HP.
    assumed: The notes do not give a returning soldier's health. It is full.
  most-health:
    text: A soldier never has more than {{ health }} HP, or more than one Body Armor.
    assumed: >-
      The notes set no limit on health or armor, but a disc shows only 2 or 1. Armor also stops
      half of a direct hit.
  winning: The first soldier to reach a golden space wins.

setup:
  stacks:
    text: >-
      Shuffle the mines and deal {{ stack }} to each player, and as many to a spare stack.
      Look at your own, and keep them secret.
    take: mines
    to: [players, spare]
    evenly: true
  deck:
    text: Shuffle the spare stack, unseen, into the action cards.
    take: [actions, spare]
    to: draw_pile
  hands:
    text: >-
      Deal {{ hand }} of these cards to each player. The rest are the draw pile; leave room beside
      it for discards.
    take: draw_pile
    to: players
    each: "{{ hand }}"
    assumed: The opening cards are dealt after the spare mines go in, so some of them may be mines.
  soldiers:
    text: >-
      Pick someone at random. Going to the right from them, each player chooses a soldier and puts
      it on an empty start space, with the 2 showing.
    take: soldiers
    to: field
    where: {kind: start}
    seats: all
    count: 1
    choose: true
  first: Whoever placed last takes the first turn. From now on, play passes to the left.

rulebook:
  file: rules.md
  back: summary.md
  heading_font: stencil
  font: slab
  second_colour: "#d9a521"
  icon: helicopter
  pattern: grid
