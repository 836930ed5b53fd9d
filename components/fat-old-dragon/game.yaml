# Shows: spaces named by dice, pieces placed by a roll, and dice tables checked for gaps.
format: 1
name: Cave of the Fat Old Dragon
tagline: Too stout to chase you. Not too stout to breathe.
players: 2
time: 40 minutes
age: 10+
colour: "#8f2a1e"
icons: icons/
layouts: layouts.yaml
boards: cave.yaml
seats: {dwarves: 1, goblins: 1}

values:
  life: 5
  dig:
    value: 3
    assumed: >-
      The notes say that a cave-in costs three extra points, but their example pays three in all.
      The example is followed.
  shovel_dig: 1
  cave_in_damage: 3
  spike_damage: 1

# Each table must have one row for every roll of the dice under `over`.
tables:
  spell:
    name: Spells
    over: 1d6
    headings: [One die, The spell]
    rows: {1-2: Fizzles out, 3: Stalactites, 4: Stalagmites, 5-6: Cave-in}
    assumed: >-
      The notes give 3-4 for both kinds of spike, and elsewhere say that a 5 brings both.
      Here 3 is stalactites, 4 is stalagmites and 5 stays a cave-in.
  reaction:
    name: The Dragon stirs
    over: 2d6
    headings: [Two dice, The Dragon]
    rows: {2-4: Casts a spell, 5-9: Snores on, 10-12: Breathes fire}
  damage:
    name: Fights and fire
    over: 1d6
    headings: [One die, Wounds]
    rows: {1-2: 1, 3-4: 2, 5-6: 3}
    assumed: >-
      The notes' text gives a flat 1 wound for a fight and 2 for fire, but ends with this chart.
      The chart is used, because the Fire Ring depends on it.
  warded:
    name: Fire, with the Fire Ring
    over: 1d6
    headings: [One die, Wounds]
    rows: {1-4: 0, 5: 1, 6: 2}

components:
  pawns:
    kind: standees
    text: Three scouts a side, and their host.
    size: 17x27
    total: 7
    front: pawn
    items:
      - {name: Dwarf, team: Dwarf, colour: "#e9b21f", each: {number: 1-3}}
      - {name: Goblin, team: Goblin, colour: "#4f9a45", each: {number: 1-3}}
      - {name: Dragon, colour: "#b5301f"}
  rings:
    kind: counters
    text: Yellow and green rings are wounds. The other six are magic.
    size: 15
    total: 30
    front: ring
    items:
      - {name: Dwarf wound, count: 12, team: Dwarf, colour: "#e9b21f", icon: drop}
      - {name: Goblin wound, count: 12, team: Goblin, colour: "#4f9a45", icon: drop}
      - {name: Blue ring, count: 2, magic: true, colour: "#2b6cb8", icon: moon}
      - {name: Black ring, count: 2, magic: true, colour: "#26222a", icon: star}
      - {name: Red ring, count: 2, magic: true, colour: "#c4291c", icon: sun}
    assumed: >-
      The notes state 30 rings but list 18 wound rings and 6 magic ones. Six scouts can each
      carry four wounds, so there are 24 wound rings.
  markers:
    kind: counters
    name: Cave-in markers
    text: Each blocks one space.
    size: 17
    total: 20
    front: rubble
    items: {Cave-in: 20}
  rosters:
    kind: mats
    text: Rings go here, beside each scout's number.
    size: 125x82
    front: roster
    items:
      - {name: Dwarves, team: Dwarf, colour: "#e9b21f"}
      - {name: Goblins, team: Goblin, colour: "#4f9a45"}
    assumed: The notes slip rings over the pawns. Paper rings lie on a roster instead.
  secrets:
    kind: pads
    name: Secret slips
    text: Enough for two games.
    size: 60x60
    front: slip
    items: {Secret slip: 4}
  pennies:
    kind: parts
    text: Any small coins. Heads are stalactites, and tails are stalagmites.
    total: 42
    items: {Penny: 42}
  dice: {kind: parts, text: Ordinary six-sided dice., items: {Die: 3}}
  pen: {kind: parts, items: {Pen: 1}}

terms:
  Space: A circle in the tunnels. Three dice, read from low to high, name one.
  Area: A rock between the tunnels, with six spaces round it. Two dice, read from low to high, name one.
  Lair: The three red spaces where the Dragon lies.
  Hot space: An orange space with a flame, or a lair space. These lie round areas 44 to 66.
  Spikes: Stalactites and stalagmites, shown by pennies on an area.

rules:
  every-roll:
    text: Every roll of three dice names a space, and every roll of two names an area.
    check: cave.where(kind='tunnel').total == 56 and cave.where(kind='area').total == 21
  wound-rings:
    text: There are rings for every scout to be one wound from death.
    check: rings.without(magic=true).total >= pawns.without(name='Dragon').total * (life - 1)
    hint: Six scouts with four wounds each need 24 wound rings, which also makes the stated 30.
  enough-pennies:
    text: There are pennies for both kinds of spike in every area.
    check: pennies.total == 2 * cave.where(kind='area').total
  one-of-each:
    text: Each side has one magic ring of each colour.
    holds: {place: magic, per: name, exactly: 1}
  winning:
    text: The first scout to reach the lair and return to its own entrance wins.
    assumed: >-
      The notes do not say what happens when scouts die out. A side with no scouts loses, and if
      both fall together the Dragon wins. The last step home needs no exact roll.
  blocking:
    text: A scout may pass a friend, but never an enemy.
    assumed: >-
      The notes mention a Cloak of Invisibility that is not among the rings. It is left out. Friends
      may share a space, tied rolls are rolled again, and a die that nobody can use is lost.
  spikes:
    text: Entering a space costs 1 more for each kind of spike in the areas round it.
    assumed: >-
      The notes break off in this rule. A kind counts once however many areas have it, and
      leaving a space costs nothing extra.

setup:
  scouts:
    text: Stand each side's three scouts at its own entrance.
    take: pawns
    which: {team: "{{ 'Dwarf' if side == 'dwarves' else 'Goblin' }}"}
    to: cave
    where: {team: "{{ 'Dwarf' if side == 'dwarves' else 'Goblin' }}"}
    each: 3
  dragon:
    text: Stand the Dragon on the middle space of the lair.
    take: pawns
    which: {name: Dragon}
    to: cave
    where: {id: L2}
  magic:
    text: Take your roster and one magic ring of each colour. Give each scout one ring.
    take: rings
    which: {magic: true}
    to: players
    each: 3
    face: up
  powers:
    text: On a secret slip, tick a different power for each of your rings.
    take: secrets
    to: players
  west-wall:
    text: >-
      Roll two dice and add them. Put a cave-in on the space that shows that small number,
      along the Dwarves' wall. On a 12, roll for two cave-ins instead, rolling again on a 12
      or a repeat.
    take: markers
    to: cave
    roll: 2d6
    where: {wall: west, steps: "{{ roll }}"}
    assumed: A setup dealt by the computer rolls again on a 12, and so has one cave-in on each wall.
  east-wall:
    text: Do the same along the Goblins' wall.
    take: markers
    to: cave
    roll: 2d6
    where: {wall: east, steps: "{{ roll }}"}
  stalactites:
    text: Roll one die. Put a penny heads up on the area that shows that face.
    take: pennies
    to: cave
    roll: 1d6
    where: {pip: "{{ roll }}"}
  stalagmites:
    text: Roll again, and put a penny tails up in the same way.
    take: pennies
    to: cave
    roll: 1d6
    where: {pip: "{{ roll }}"}

variants:
  as-written:
    text: The designer's own list of rings, which does not reach its stated total.
    set:
      components.rings.items.Dwarf wound.count: 9
      components.rings.items.Goblin wound.count: 9

rulebook:
  file: rules.md
  text_size: 9
  back: summary.md
  heading_font: gothic
  icon: dragon
  picture: art/dragon.svg
  second_colour: "#d99a1c"
  leave_out: [as-written]
