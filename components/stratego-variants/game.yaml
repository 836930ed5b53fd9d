# Shows: a secret setup in each player's own zone, and a variant that lets players hold pieces back.
format: 1
name: Stratego Variants
tagline: A spy who spies, a reserve that waits, and a river worth taking.
players: 2
time: 45 minutes
age: 8+
colour: "#4a5f3c"
layouts: layouts.yaml
assumed:
  Time and age: The designer's notes give neither.
  The armies: The ranks and the field are those of the classic game, which you need.

values:
  most_reserves: 3
  reserves_allowed: false
  armies: [red, blue]

boards:
  field:
    name: The field
    title: false
    print: false # It comes with the game.
    cell: 16
    total: 100
    map: |
      B B B B B B B B B B
      B b b b b b b b b B
      B b b b b b b b b B
      B b b b b b b b b B
      - - ~ ~ - - ~ ~ - -
      - - ~ ~ - - ~ ~ - -
      R r r r r r r r r R
      R r r r r r r r r R
      R r r r r r r r r R
      R R R R R R R R R R
    legend:
      R: {kind: red zone, owner: 1, entry: true}
      r: {kind: red zone, owner: 1}
      B: {kind: blue zone, owner: 2, entry: true}
      b: {kind: blue zone, owner: 2}
      "-": open ground
      "~": lake
    kinds:
      red zone: {fill: "#f5dfd8", icon: none}
      blue zone: {fill: "#dde6f2", icon: none}
      open ground: {fill: "#f4efdc", icon: none}

components:
  orders:
    name: Rule cards
    text: One of each house rule for each player.
    size: 63.5x120
    count: 2
    front: dispatch
    items:
      - name: Informant Spy
        diagram: art/spy.svg
        caption: The Spy may question either piece beside him, but not the one at his corner.
        lines:
          - Once in your turn, point at an enemy piece **beside your Spy**. Its owner must show its rank.
          - This is free, so make your move afterwards, with any piece. You need not say which is the Spy.
      - name: Reinforcements
        diagram: art/reinforcements.svg
        caption: Red's reserves may enter on any empty dotted square.
        lines:
          - Keep **up to {{ most_reserves }} pieces** off the board at the start, but never the Flag.
          - In place of a move, put **one** on an empty square at the **back or sides** of your starting zone.
      - name: River Travel
        diagram: art/river.svg
        caption: From the left lake, Red may land on any empty dotted square.
        lines:
          - As its move, a piece **beside one lake** may go to any empty square **beside the other**.
          - Corners do not count. Bombs and the Flag still never move.
  camps:
    name: Reserve camps
    kind: mats
    text: Where reinforcements wait.
    size: 95x55
    front: camp
    items:
      - {name: Red reserve, colour: "#b3312c"}
      - {name: Blue reserve, colour: "#27508f"}
    assumed: The notes call for no extra pieces. The camps and the plans are conveniences.
  plans:
    name: Battle plans
    kind: pads
    text: For working out a setup, and keeping a good one.
    size: 95x75
    total: 4
    front: plan
  soldiers:
    name: Playing pieces
    kind: parts
    text: From the published game, with its board.
    size: 13
    total: 80
    front: soldier
    back: soldier-back
    name_field: rank
    each:
      army: "{{ armies }}"
      rank: {Marshal: 1, General: 1, Colonel: 2, Major: 3, Captain: 4, Lieutenant: 4, Sergeant: 4,
        Miner: 5, Scout: 8, Spy: 1, Bomb: 6, Flag: 1}

rules:
  zones:
    text: Each army exactly fills its starting zone, 4 rows by 10.
    check: soldiers.where(army='red').total == field.where(owner=1).total == field.where(owner=2).total

setup:
  sides: Red takes the near four rows, and Blue the far four.
  reserves:
    when: reserves_allowed
    text: Each player may stand up to {{ most_reserves }} pieces in their camp, facing away from the enemy. The Flag may not be one.
    take: soldiers
    which: {army: "{{ armies[seat - 1] }}", not: {rank: Flag}}
    to: players
    each: {at_most: "{{ most_reserves }}"}
    choose: true
    face: down
    assumed: The notes do not bar any piece, but an army whose Flag stayed off the board could not be beaten. Reserves enter with their rank hidden.
  deploy:
    text: Each player arranges their army in their own zone, one piece to a square, with the ranks hidden.
    take: soldiers
    which: {army: "{{ armies[seat - 1] }}"}
    to: field
    where: {owner: "{{ seat }}"}
    rest: true
    choose: true
    face: down
  first: Red moves first.

# The three are independent. Choose any of them.
variants:
  informant-spy:
    text: Once a turn, see the rank of an enemy piece beside your Spy.
    set:
      rules.informant:
        text: Once in your turn, before you move, you may see the rank of an enemy piece beside your Spy.
  reinforcements:
    text: Hold back up to {{ most_reserves }} pieces, and bring them on later in place of a move.
    set:
      values.reserves_allowed: true
      rules.entering:
        text: In place of a move, put one reserve on an empty square at the back or sides of your zone.
  river-travel:
    text: Move from the shore of one lake to the shore of the other.
    set:
      rules.sailing:
        text: As its move, a piece beside one lake may go to an empty square beside the other.
    assumed: The notes let any piece travel. Bombs and the Flag, which cannot move, are left out.

terms:
  Beside: Sharing a side. Squares that meet only at a corner are not beside each other.
  Reserve: A piece that is waiting off the board. It cannot attack or be attacked.
  Zone: The 4 rows of 10 squares in which an army starts.

rulebook:
  file: rules.md
  heading_font: slab
  second_colour: "#b3312c"
  pattern: grid
  icon: flag
  picture: art/camps.svg
  back: summary.md
