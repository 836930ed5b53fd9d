# Shows: house rules as variants, each with a card, its own pieces and its own setup steps.
format: 1
name: Zombies!!! Variants
tagline: Eight house rules for a worse night in town.
players: 2-6
time: 60-90 minutes
age: 13+
colour: "#35502a"
icons: icons/
layouts: layouts.yaml
assumed:
  Players, time and age: The designer's notes give none of them.
  The town: >-
    The box contents and the ordinary setup follow the base game, which you need. Editions differ
    in how many event cards are items; only the size of the deck depends on it.

values:
  life: 3
  bullets: 3
  hand: 3
  shell_bonus: 2
  shells_per_gun: {value: 3, assumed: "The notes do not count the shells. The card is good for three fights, so it gets three."}
  car_moves: {value: 10, assumed: "The notes imply it: 2 squares driven, 2 points spent and 6 left."}
  items_in_stores: false

tables:
  stamina:
    name: Healthy Movement
    over: 1-5
    headings: [Life tokens, Extra movement]
    rows: {1: 0, 2-3: 1, 4-5: 2}
  search:
    name: Searching a store
    over: 1d6
    headings: [Roll, You find]
    rows: {1-4: Nothing, 5-6: Your pick of this building's items}

components: [house-rules.yaml, pieces.yaml]

setup:
  house-rules:
    when: house_rules.where(chosen=true).total > 0
    text: Lay the cards of your chosen house rules where everyone can read them.
    take: house-rules
    which: {chosen: true}
    to: house_rules_in_play
    face: up
  square:
    text: Put the town square in the middle of the table, with everyone's pawn on its centre.
    take: map-tiles
    which: {name: Town square}
    to: town
    face: up
  streets:
    text: Shuffle the other map tiles into a stack, with the helipad near the bottom.
    take: map-tiles
    to: map_stack
  stores:
    when: items_in_stores
    text: Take out every event card that must be played in a certain building, and lay them face up by the Store mat.
    take: events
    which: {name: Building item}
    to: stores
    face: up
  hands:
    text: Shuffle the event cards and deal {{ hand }} to each player.
    take: events
    to: players
    each: "{{ hand }}"
  deck:
    text: The rest are the event deck.
    take: events
    to: event_deck
  life:
    text: Give each player {{ life }} life tokens.
    take: life-tokens
    to: players
    each: "{{ life }}"
  bullets:
    text: Give each player {{ bullets }} bullets.
    take: bullet-tokens
    to: players
    each: "{{ bullets }}"
  horde: Heap the zombies beside the town. They are the pool.

variants:
  skateboard-weapon:
    name: Skateboard as a Weapon
    text: Break the skateboard for +2 in a fight.
    set: {components.house-rules.items.Skateboard as a Weapon.chosen: true}
  running-over-zombies:
    text: Spend the car's movement as if it were bullets.
    set:
      components.house-rules.items.Running Over Zombies.chosen: true
      setup.dashboard: Keep the Dashboard mat and the Car marker ready for whoever finds the keys.
  in-store-weaponry:
    name: In-store Weaponry
    text: Search buildings for their items, in place of drawing them.
    set:
      components.house-rules.items.In-store Weaponry.chosen: true
      values.items_in_stores: true
  shotgun-shells:
    text: The shotgun has shells of its own, each worth +{{ shell_bonus }}.
    set:
      components.house-rules.items.Shotgun Shells.chosen: true
      setup.shells: {text: Put the shells by the bullets., take: shells, to: shell_box}
  healthy-movement:
    text: Add half your life tokens to your movement roll.
    set: {components.house-rules.items.Healthy Movement.chosen: true}
  protected-helipad:
    text: An enhanced zombie guards every helipad.
    requires: [enhanced-zombies]
    set: {components.house-rules.items.Protected Helipad.chosen: true}
  radioactive-zombies:
    text: Enhanced zombies infect their neighbours.
    requires: [enhanced-zombies]
    set: {components.house-rules.items.Radioactive Zombies.chosen: true}
    assumed: The notes do not say who picks the victims, or whether new ones infect at once. The active player picks, and they wait a turn.
  exploration:
    text: The town grows only where somebody walks to its edge.
    set: {components.house-rules.items.Exploration.chosen: true}
  enhanced-zombies:
    text: The government enhanced zombies of the Zombie Corps(e) expansion are in play.
    set:
      components.boxes.items.Zombie Corps(e): 1
      setup.enhanced:
        text: Put the Glowing counters by the zombie pool, for when the enhanced figures run out.
        take: glowing
        to: zombie_pool

terms:
  Enhanced zombie: One of the government's glowing zombies, which come with Zombie Corps(e). A Glowing counter is one too.
  Building item: A weapon or other event card that can be played only in a certain building.
  Pool: The zombies that are not on the map or in anyone's collection.

rulebook:
  file: rules.md
  heading_font: stencil
  font: sans
  second_colour: "#a9c957"
  pattern: stripes
  icon: walker
  picture: art/town.svg
