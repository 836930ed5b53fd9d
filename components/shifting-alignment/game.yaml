# Shows: a role-playing house rule whose sheets, cards and worked examples all come from one table.
format: 1
name: Shifting Alignment
tagline: Your character is what your character does.
players: 1-6 # not counting the game master
time: A campaign
age: 12+
version: "1.1"
colour: "#33415c"

assumed:
  Kit: The notes are rules alone, for a group of any size. The sheets and cards are made for up to six characters.
  Spelling: The notes call the weakest aura “Feint”. It is “Faint” here.

values:
  neutral_up_to: 5
  start: 7
  converted: 6
  smite_limit: 14
  auras: [Neutral, Faint, Moderate, Strong, Overwhelming]
  # The rulebook's worked example, which a rule below holds to the aura table.
  rogue:
    value: {before: 12, level: 2, deed: 2, after: 8}
    assumed: >-
      The example in the notes gives a rogue with 11 Chaos a Moderate aura, but their table makes
      11 Faint. The table stands, and the rogue starts at 12.

tables:
  aura:
    name: Aura levels
    over: 0-99
    headings: [Points, Level]
    rows: {0-5: 0, 6-11: 1, 12-18: 2, 19-26: 3, 27+: 4}

components:
  sheets:
    kind: pads
    name: Alignment sheets
    text: Both scales, to mark in pencil.
    size: 190x125
    items: {Alignment sheet: "{{ players }}"}
    front: sheet
  deeds:
    name: Deed cards
    text: A yardstick for each side, from 1 point to 5.
    size: mini
    total: 20
    source: deeds.csv
    front: deed
  special:
    name: Special deed cards
    text: Shifts with rules of their own.
    size: mini
    total: 5
    front: special-deed
    items:
      - {name: Convert another, icon: people, shift: "+3", text: "Bring someone over to your alignment. Shift outwards on one scale of your choice."}
      - {name: Stay idle, icon: hourglass, shift: "−2", text: "After a very long time without deeds or schemes, both scales slide towards 0."}
      - {name: Cast an aligned spell, icon: wand, shift: "½", text: "Shift by half the spell’s level, rounded down, towards its alignment."}
      - {name: Wield an aligned weapon, icon: sword, shift: "+2", text: "Shift towards its alignment once it has become your main weapon."}
      - {name: Slay with a smite, icon: bolt, shift: "+1", text: "Shift towards the smite’s alignment, whatever your aura, but never past {{ smite_limit }}."}
    assumed: >-
      The notes give 3 points for a conversion in their table and 2 in its footnote. The table stands.
      They exempt only smites from the aura, and idleness has no side for it to act on.
  books:
    kind: parts
    name: Your own game
    text: The third edition of Dungeons & Dragons, which these rules need.
    items: {Set of core rulebooks: 1}
  pencils: {kind: parts, items: {Pencil with eraser: "{{ players }}"}}

terms:
  Aura: How strongly a character shows one side, from level 1 to 4. Each scale has its own.
  Deed: Anything that the game master judges to shift a character.
  Locked: Unable to shift towards the side that a class demands, until the character atones.
  Scale: Good against Evil, or Law against Chaos, with 0 in the middle.

rules:
  neutral:
    text: With {{ neutral_up_to }} points or fewer on a scale, a character is Neutral on it.
    check: aura[neutral_up_to] == 0 and aura[neutral_up_to + 1] == 1
    assumed: The notes call a monk with 7 Law and 5 Good “Lawful Good”. By their own rule he is Lawful Neutral.
  newcomers:
    text: New characters start at {{ start }} and converts at {{ converted }}, both with a Faint aura.
    check: aura[start] == 1 and aura[converted] == 1
  with-the-aura:
    text: A deed that agrees with your aura shifts you by its points less your aura’s level.
    assumed: The notes do not say what a result below 0 does. It is no shift.
  against-the-aura:
    text: A deed that opposes your aura shifts you by its points plus your aura’s level.
  example-aura:
    text: In the worked example, a rogue with {{ rogue.before }} Chaos has an aura of level {{ rogue.level }}.
    check: aura[rogue.before] == rogue.level
    hint: a Moderate aura starts at 12, so start the rogue there, or move the table’s bands
  example-sum:
    text: Telling a costly truth leaves that rogue with {{ rogue.after }} Chaos.
    check: rogue.before - rogue.deed - rogue.level == rogue.after
  even-handed:
    text: Every side has deeds worth the same in all.
    check: >-
      deeds.where(side='Good').sum('points') == deeds.where(side='Evil').sum('points')
      == deeds.where(side='Law').sum('points') == deeds.where(side='Chaos').sum('points')

setup:
  sheets: {text: Give each player an alignment sheet and a pencil., take: sheets, to: players, each: 1}
  choose: Each player picks an alignment, and marks {{ start }} on each side that it names. For Neutral, mark 0.
  deeds:
    text: The game master lays out the deed cards as a yardstick, and passes one over when a character earns it.
    take: [deeds, special]
    to: game_master
    face: up

variants:
  aura-empowerment:
    text: From level 2, an aura multiplies the damage of its own side’s spells, smites, weapons and the like.
    set:
      tables.empowerment:
        name: Aligned damage
        over: 0-4
        headings: [Aura level, Multiply by]
        rows: {0-1: 1, 2: 1.25, 3: 1.5, 4: 2}
      rules.empowerment: Multiply aligned damage by 1.25 for a Moderate aura, 1.5 for a Strong one and 2 for an Overwhelming one. Round down.
    assumed: The notes do not round empowered damage. Round down.
  as-written:
    text: The designer’s first example, which treats 11 points as a Moderate aura.
    set: {values.rogue.value.before: 11, values.rogue.value.after: 7}

layouts: layouts.yaml

rulebook:
  file: rules.md
  back: summary.md
  heading_font: classical
  second_colour: "#c9a23f"
  icon: scales
  pattern: rings
  show: [Give your life for another, Start a revolution, Tame a lawless town, Commit a massacre]
  leave_out: [as-written]
