# Shows: a random hex map, standees, a secret pad, and a deck with two different backs.
format: 1
name: Monster Island
tagline: The show is cancelled. The monsters are not.
players: 2-5
time: 40 minutes
age: 10+
colour: "#0f6670"
icons: icons/
layouts: layouts.yaml
seats: {monsters: 1, humans: 1-4}

values:
  goal: 3
  hand: 5
  monster_hand: 6
  monster_moves: 2
  team_size: {value: 5, assumed: The notes do not say how many humans a team has.}
  # Tiles and cards both look up their colour and icon here, so they always match.
  lands: [Forest, Road, Lake, Hills, Swamp]
  looks:
    Forest: {colour: "#4f9d55", icon: palm}
    Road: {colour: "#c9c2ae", icon: road}
    Lake: {colour: "#5db4e4", icon: wave}
    Hills: {colour: "#d9794a", icon: hills}
    Swamp: {colour: "#9583b8", icon: mushroom}

boards:
  island:
    grid: hex
    top: flat
    name: The island
    title: false
    key: false
    frame: false
    coordinates: inside
    size: 345x250
    at: [5.7, 52]
    cell: 34
    total: 46
    connected: true
    holds: tiles
    behind: ocean
    assumed: >-
      The notes give no size or shape. The shortest way to a ship is ten steps. The base camp's
      three spaces count as one, and monsters never enter it or a ship.
    map: |
      . L L L L L L L L L .
      C L L L L L L L L L S
      C L L L L L L L L L S
      C L L L L L L L L L S
      . . L . L . L . L . .
    legend: {L: land, C: camp, S: ship}
    kinds:
      land: {fill: "#fbf1d6", icon: none}
      camp: {fill: "#f6d98a", icon: tent, label: Base camp}
      ship: {fill: "#ffffff", icon: ship, label: Getaway}

components:
  tiles:
    kind: tiles
    name: Land tiles
    text: A new island every game.
    shape: hex-flat
    size: 33
    total: 40
    front: land
    each: {name: "{{ lands }}"}
    count: 8
    assumed: The notes name forests, lakes and roads. Hills and swamps make five lands.
  deck:
    name: Cards
    text: Humans and monsters draw from the same deck.
    size: mini
    total: 64
    source: cards.csv
    front: "{{ 'camera' if monster else 'route' }}"
    back: "{{ 'hidden' if hidden else 'channel' }}"
    assumed: The notes describe each sort of card, but give no counts.
  sightings:
    kind: standees
    name: Last Known Sightings
    text: Each shows where a monster was, not where it is.
    size: 28x42
    total: 3
    front: sighting
    items:
      - {name: T-Rex, art: art/t-rex.svg}
      - {name: Zombie Swarm, art: art/zombie-swarm.svg}
      - {name: Thing From Another Planet, art: art/thing-from-another-planet.svg}
  contestants:
    kind: standees
    name: Humans
    text: One team for each human player.
    size: 15x23
    front: contestant
    count: "{{ team_size }}"
    items:
      - {name: Stars, team: 1, colour: "#d6336c", icon: star}
      - {name: Suns, team: 2, colour: "#f2b705", icon: sun}
      - {name: Bolts, team: 3, colour: "#1c64b8", icon: bolt}
      - {name: Moons, team: 4, colour: "#33363d", icon: moon}
  log:
    kind: pads
    name: Secret pad
    text: Write each monster's space after every turn.
    size: 95x130
    grid_of: island
    columns: [T-Rex, Zombies, Thing]
    rows: 12
    items: {Secret pad: 4}
  die: {kind: parts, text: Only for the first sightings., items: {Die: 1}}
  pencil: {kind: parts, items: {Pencil: 1}}

terms:
  Sighted: A monster's standee moves to its true space, and its trail is discarded.
  Trail: The cards played for one monster since it was last sighted, in order.
  Hidden: A card with an eye on its back. The monster player may play it face down.

rules:
  tiles-fit:
    text: There is one tile for each land space.
    check: tiles.total == island.where(kind='land').total
  opposite-ends:
    text: The base camp and the ships are at opposite ends of the island.
    apart: {these: {kind: camp}, from: {kind: ship}, distance: 10}
  head-start:
    text: No monster starts within three steps of the base camp.
    apart: {these: {component: sightings}, from: {kind: camp}, distance: 4}
    assumed: The notes place the sightings anywhere. Here they start in columns E to J.
  cameras:
    text: Every monster has two cameras on it.
    check: deck.without(monster='').total == 2 * sightings.total
  escape:
    text: The first team to get {{ goal }} humans aboard wins. If no team can, the monsters win.
    check: team_size >= goal
  eating:
    text: A monster and a human on one space means a meal, and the monster is sighted.
    assumed: >-
      The notes do not say whether pieces may share a space. Humans may, and so may monsters.
      A monster eats one human at a time.
  empty-deck:
    text: When the deck and the discards are both empty, all three monsters are sighted.
    assumed: The notes do not say what happens when the trails have used up the cards.
  fresh-hand:
    text: At the end of a human turn, you may discard any cards.
    assumed: Without this, a hand with no useful card would never change.

setup:
  land:
    text: Shuffle the tiles, and lay one face up on each sandy space.
    take: tiles
    to: island
    where: {kind: land}
  teams:
    text: Each human player stands a team of {{ team_size }} in the base camp.
    take: contestants
    which: {team: "{{ seat - 1 }}"}
    seats: humans
    to: island
    where: {kind: camp}
    count: "{{ team_size }}"
    share: true
  first-sightings:
    text: >-
      For each monster, roll a die for a column (1 is E, 6 is J) and again for a row. Stand its
      sighting there. Roll both again if there is no such space, or it is taken.
    take: sightings
    to: island
    where: {kind: land, column: [E, F, G, H, I, J]}
    count: 3
  record:
    text: The monster player writes those three spaces in the first row of the secret pad.
    take: log
    to: monsters
  shuffle:
    text: Shuffle the cards into a face-down deck. Nobody has a hand yet.
    take: deck
    to: draw_pile

rulebook:
  file: rules.md
  heading_font: stencil
  font: sans
  icon: claw
  second_colour: "#f28c28"
  picture: art/poster.svg
  back: summary.md
