# Shows: filling the gaps in a designer's notes, with every guess marked `assumed`.
format: 1
name: Divine Favor
tagline: The gods are watching, and they keep accounts.
players: 1-6 # not counting the game master
time: A campaign
age: 12+
colour: "#1f5560"

assumed:
  Charts: >-
    The notes point to two charts that are missing. They say only that prayers add to rolls or
    reroll them, by skill, ability, keyword and alignment, and that each god has a Godsend.

values:
  godsend_cost: {value: 10, assumed: "A Godsend costs 10, and only the Chosen may ask for one."}
  chosen_at: 20
  first_gift: {value: 2, assumed: The notes give no starting favor.}
  level_gift: {value: 0, text: Favor at each new level}
  skill_list:
    [Acrobatics, Arcana, Athletics, Bluff, Diplomacy, Dungeoneering, Endurance, Heal, History,
     Insight, Intimidate, Nature, Perception, Religion, Stealth, Streetwise, Thievery]

tables:
  standing:
    name: Standing with a god
    over: 0-99
    headings: [Accumulated, Standing]
    rows: {0-4: Stranger, 5-9: Noticed, 10-19: Favored, 20+: Chosen}
    assumed: The notes track accumulated favor without saying why. Here it opens the greater prayers.
  award:
    name: What a deed earns
    over: 1-3
    headings: [Favor, The character]
    rows:
      1: Makes a choice that the god would like
      2: Makes it at a real cost or risk
      3: Completes a quest in the god’s cause
    assumed: The notes leave the size and pace of awards to the game master.

components:
  gods:
    name: God cards
    text: What each god likes, and helps with.
    total: 9
    source: gods.csv
    front: god
    assumed: >-
      The notes name only Pelor, the Raven Queen, Vecna and Orcus, whom they promote to a god. These nine gods are known by
      their titles, and four of them stand for those.
  prayers:
    name: Prayer cards
    text: What favor buys.
    total: 6
    front: prayer
    size: mini
    items:
      - {name: Nudge, cost: 1, needs: 0, icon: hand, text: "**+2** to a check with one of this god’s **skills**."}
      - {name: Gift, cost: 2, needs: 0, icon: sparkle, text: "**+2** to any d20 roll that uses this god’s **ability**."}
      - {name: Wrath, cost: 3, needs: 5, icon: bolt, text: "**+2** to hit and **+5** damage, with a power that has this god’s **keyword**."}
      - {name: Shelter, cost: 3, needs: 5, icon: shield, text: "**Reroll** a saving throw, if you share this god’s **alignment**."}
      - {name: Second Chance, cost: 5, needs: 10, icon: cycle, text: "**Reroll** a d20 that uses this god’s skill, ability or keyword."}
      - {name: Godsend, cost: "{{ godsend_cost }}", needs: "{{ chosen_at }}", icon: sun, text: "The **miracle** on this god’s card. Once for each character level."}
    assumed: Every prayer, with its cost, is made up to fit the notes’ description.
  ledgers:
    kind: pads
    name: Favor ledgers
    text: Both accounts with every god.
    size: 190x125
    items: {Favor ledger: "{{ players }}"}
    front: ledger
  offerings:
    kind: counters
    name: Favor tokens
    text: Handed out in play, and written up afterwards.
    size: 20
    shape: square
    source: gods.csv # a set for each god on the list
    count: "{{ players }}"
    front: offering
  books:
    kind: parts
    name: Your own game
    text: The fourth edition of Dungeons & Dragons, which these rules need.
    items: {Set of core rulebooks: 1}
  pencils: {kind: parts, items: {Pencil with eraser: "{{ players }}"}}

terms:
  Accumulated favor: All the favor that you have ever earned with one god. Spending never lowers it.
  Favor: The points that you can spend now with one god.
  Godsend: A god’s own miracle.
  Patron: The god whom your character chose at first level.

rules:
  accounts: Each character keeps favor with each god apart, and spends it only on prayers to that god.
  spending: Earning favor raises both your favor and your accumulated favor. Spending lowers only your favor.
  one-prayer:
    text: You may pray once for each roll, after you see the die and before you hear the result.
    assumed: The notes do not say when or how often a character may pray.
  every-skill:
    text: Every skill has a god who helps with it.
    check: skill_list | reject('in', gods.distinct('skill') + gods.distinct('other_skill')) | list == []
    hint: give the missing skill to one of the gods
  every-ability:
    text: Each of the six abilities has a god.
    check: gods.distinct('ability') == 6
  godsends:
    text: Only the Chosen may ask for a Godsend.
    check: standing[chosen_at] == 'Chosen' and standing[chosen_at - 1] != 'Chosen'

setup:
  pantheon:
    text: Lay the gods and the prayers where all can read them. Where a god has a blank line, write their name in your world.
    take: [gods, prayers]
    to: altar
    face: up
  ledgers: {text: Give each player a ledger and a pencil., take: ledgers, to: players, each: 1}
  patron: Each player ticks the god whom their character follows, their patron, and writes in {{ first_gift }} favor with that god, both now and accumulated.
  tokens: {text: The game master keeps the favor tokens., take: offerings, to: game_master, face: up}

variants:
  generous-gods:
    text: >-
      Characters also gain {{ level_gift }} favor with their patron at every new level. The designer
      tried this and found it too much, so use it only if you award favor rarely.
    set: {values.level_gift: 5}

layouts: layouts.yaml

rulebook:
  file: rules.md
  back: summary.md
  heading_font: classical
  second_colour: "#d4a437"
  icon: temple
  show: [gods]
