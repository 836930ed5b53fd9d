# Shows: a setup that scales with the players, a step for two players only, and two-sided player aids.
format: 1
name: Roll for the Galaxy Reference
tagline: From the box to the first roll, and every phase after it.
players: 2-5
time: 45 minutes
age: 13+
colour: "#3b2a7a"
layouts: layouts.yaml
assumed:
  Age: The notes give none.
  The box: The notes do not count the tiles or dice. These counts are those of the published game, which you need.
  Empty stacks: >-
    The notes both leave workers on an emptied stack and forbid adding to one. Workers with no tile
    to build go back to the cup when that phase ends.
  Idle dice: The notes do not say where they go. Dice in a phase that does not happen return to the cup, and scouts join the citizenry.

values:
  points_each: 12
  pool: {value: "{{ points_each * players }}", text: Victory points in the pool}
  cup: 3
  citizenry: 2
  last_square: 12
  starting_credits: {value: 1, assumed: The notes do not say where the credit marker starts. It starts on $1.}

tables:
  prices:
    name: Trade prices
    over: 3-6
    headings: [Credits, World]
    rows: {3: Blue, 4: Brown, 5: Green, 6: Yellow}

components: [aids.yaml, pieces.yaml]

rules:
  five-dice:
    text: Everyone starts with 5 white dice.
    holds: {place: players, these: {name: White die}, exactly: 5}
  extra-dice:
    text: Everyone has taken the extra dice that their faction and home world grant.
    manual: true

setup:
  kit:
    text: Give each player a mat, a dice cup, a screen, a phase strip and a credit marker. Hide the strip behind the screen.
    take: player-kits
    to: players
  credits: Put your credit marker on ${{ starting_credits }}.
  faction:
    text: Deal each player a faction tile. Lay it above your mat, on the left.
    take: factions
    to: players
    face: up
  home-world:
    text: Deal each player a home world, which has black corners. Lay it to the right of your faction.
    take: home-worlds
    to: players
    face: up
  construction:
    text: Draw 2 game tiles from the bag for your construction zone. Turn one to its development (diamond) and the other to its world (circle).
    take: game-tiles
    to: players
    each: 2
  bag: {text: The other game tiles stay in the bag., take: game-tiles, to: bag}
  cup:
    text: Put {{ cup }} white dice in your cup.
    take: white-dice
    to: players
    each: "{{ cup }}"
  citizenry:
    text: Put {{ citizenry }} more in your citizenry, on your mat.
    take: white-dice
    to: players
    each: "{{ citizenry }}"
  grants: Take any extra dice that your faction and home world grant.
  pool:
    text: Count out chips worth {{ points_each }} victory points (VP) for each player. They are the pool.
    take: points
    to: pool
    count: "{{ pool }}"
  spare-die:
    when: players == 2
    text: Keep a spare white die in the middle. It may add a phase each round.
    take: white-dice
    to: middle
    count: 1
  phases: Lay the phase tiles in a row, from Explore to Ship.

terms:
  Citizenry: Where used dice wait on your mat until you pay to recruit them.
  Construction zone: Your two stacks of unbuilt tiles, one of developments and one of worlds.
  Good: A die that lies on a world, waiting to be shipped.
  Tableau: Your faction, your home world and every tile that you have built.
  Worker: A die that you rolled this round.

rulebook:
  file: rules.md
  heading_font: techno
  font: sans
  second_colour: "#f08a4b"
  pattern: dots
  icon: planet
  picture: art/orbit.svg
  back: summary.md
