# Shows: a map of regions drawn as text, and cards from spreadsheets that must name its spaces.
format: 1
name: Devour Spaceport Epsilon
tagline: The humans have landed, and they look delicious.
players: 2-5
time: 40 minutes
age: 8+
colour: "#4b2a73"
assumed:
  players: The notes give no player count. With five at most, one monster is always a mystery.

values:
  rounds: 3
  cube_penalty: 1
  monsters_each: 1

boards: planet.yaml

components:
  monsters:
    name: Monster cards
    text: Each has its own lair and power.
    source: monsters.csv
    names_spaces: {lair: planet} # a misspelt lair is an error
    total: 6
    front: monster
    back: monster-back
    assumed: The notes name two lairs and three powers. The rest, and the monsters, are new.
  rampages:
    name: Rampage cards
    text: Each is one step of a route.
    size: mini
    source: rampages.csv
    total: 48
    front: rampage
    back: rampage-back
    assumed: The notes give three sample moves. The deck has those, in every mix of colours, and four more.
  figures:
    kind: standees
    name: Monster figures
    text: For acting out a rampage.
    size: 26x34
    source: monsters.csv
    front: figure
  button:
    kind: counters
    name: Hungriest Monster button
    text: Marks the dealer.
    size: 44
    total: 1
    front: button
  scores:
    kind: pads
    name: Score sheets
    size: 95x70
    items: {The bill: 2}
    rows: [Round 1, Round 2, Round 3, Total]
  cubes:
    kind: parts
    name: Military cubes
    text: Any small cubes or beads.
    total: 50
    assumed: The notes give no number. Fifty last for ten turns of five players.
  pencil: {kind: parts, items: {Pencil: 1}}

terms:
  Lair: A monster's start location. It has no Snacks, and counts as every colour.
  Rampage: Your row of Rampage cards, in the order that you took them.
  Route: The regions that your monster passes through when it follows your rampage.
  Snacks: Humans. A region has 1, 2 or 3, and each is worth a point.

rules:
  one-each:
    text: There is one monster for each lair.
    check: monsters.total == planet.where(kind='lair').total == len(monsters.distinct('lair'))
  fair-start:
    text: No lair is closer than four steps to the spaceport.
    apart: {these: {kind: lair}, from: {kind: spaceport}, distance: 4}
  rare-feasts:
    text: Regions with one Snack are common, and those with three are rare.
    check: planet.where(snacks=1).total > planet.where(snacks=2).total > planet.where(snacks=3).total
  any-colour:
    text: Lairs and the spaceport count as every colour, but never take cubes.
    assumed: The notes give them no colour, which would leave few cards that can start or end a route.
  open-rampages:
    text: Rampage cards lie face up. Only your monster is secret.
    assumed: The notes do not say. Rivals need to see the cards to work out your lair.
  scoring:
    text: >-
      A route scores the Snacks in each different region, less {{ cube_penalty }} for each cube
      that it meets. Add the best route's score if you reached the spaceport, or else the worst's.
  route-ends:
    text: A route stops at the spaceport. A round also ends when the cards or cubes run short.
    assumed: The notes end a round only with a claim, and do not say whether a route may go on.
  new-round:
    text: The game lasts {{ rounds }} rounds. Each starts with a clear board and new monsters.
    assumed: The notes do not say what carries over, or cover ties. Only points do, and a tie is shared.

setup:
  monsters:
    text: Deal {{ plural(monsters_each, 'Monster card') }} to each player, in secret. Put the rest aside unseen.
    take: monsters
    to: players
    each: "{{ monsters_each }}"
  deck: {text: Shuffle the Rampage cards into a face-down deck., take: rampages, to: deck}
  supply: {text: Keep the Military cubes and the figures by the board., take: cubes, to: supply}
  button:
    text: Give the button to the hungriest player. In later rounds, pass it to the left.
    take: button
    to: players
    seats: 1
  offer:
    text: Start the first turn by dealing one Rampage card face up for each player.
    take: deck
    to: middle
    count: "{{ players }}"
    face: up

variants:
  monster-pack:
    text: >-
      For two or three players. Each has two monsters, with a rampage for each. Add each card that you take to
      either one. Score both routes.
    assumed: The notes only suggest several monsters each. Six monsters give two each to three players.
    set: {players: 2-3, values.monsters_each: 2}
  auction:
    text: Buy your place in the queue with points.
    assumed: The notes only suggest bidding. The stake and the way to bid are new.
    set:
      rules.bidding: >-
        Everyone starts the game with 10 points. Once the cards are dealt each turn, all
        bid at once by holding out fingers, and pay what they bid. Choose from the highest bid
        down, with ties going clockwise from the button.

layouts: layouts.yaml

rulebook:
  file: rules.md
  back: summary.md
  heading_font: display
  font: sans
  second_colour: "#86d94e"
  icon: monster
  pattern: dots
  show: [planet, monsters]
