# Cards
card:
  size: 63.5x88.9
  background: "#fbf5e6"
  elements:
    band: {shape: rect, box: [0, 0, 100%, 14], fill: "{{ colour }}"}
    trim: {shape: rect, box: [0, 14, 100%, 0.7], fill: "#dca02e"}
    title: {text: "{{ name }}", box: [4, 3.5, -4, 9.5], font: gothic, size: 18, min_size: 11, bold: true, align: center, valign: middle, color: "#fff6dd"}

adventurer:
  extends: card
  elements:
    art: {image: "{{ art }}", box: [0, 14.5, 100%, 35.7], fit: cover, before: trim}
    title: {box: [4, 3.5, 46, 9.5], align: left, size: 17}
    coin: {shape: circle, box: [-12.5, 3.6, 9, 9], fill: "#f6d568", stroke: "#a8741c", stroke_width: 0.5}
    cost: {text: "{{ cost }}", box: [-12.5, 3.6, 9, 9], font: slab, size: 14, bold: true, align: center, valign: middle}
    renown: {text: ":star:{{ fame }}", when: fame > 0, box: [-13.5, 16.5, 10, 6], font: slab, size: 12, bold: true, align: right, color: white, halo: "dark {{ colour }}"}
    line: {shape: rect, box: [0, 46.5, 100%, 5], fill: "{{ colour }}"}
    class: {text: ":{{ icon }}: {{ class }} · range {{ range }}{% if spells %} · {{ plural(spells, 'spell') }}{% endif %}", box: [4, 46.5, -4, 5], size: 7, bold: true, caps: true, align: center, valign: middle, color: white}
    stats:
      box: [3.5, 53, -3.5, 18]
      columns: 4
      gap: 0.8
      grid:
        stat:
          repeat: >-
            {{ [{'sign': 'boot', 'word': 'Speed', 'n': speed}, {'sign': 'sword', 'word': 'Attack', 'n': attack},
            {'sign': 'wing', 'word': 'Agility', 'n': agility}, {'sign': 'heart', 'word': 'Health', 'n': health},
            {'sign': 'pack', 'word': 'Strength', 'n': strength}, {'sign': 'search', 'word': 'Search', 'n': search},
            {'sign': 'mask', 'word': 'Stealth', 'n': stealth}, {'sign': 'target', 'word': 'Concentr.', 'n': concentration}] }}
          fill: "pale {{ colour }}"
          radius: 1
          group:
            figure: {text: ":{{ sign }}: {{ n }}", box: [0, 0.5, 100%, 5], font: slab, size: 11, bold: true, align: center, valign: middle, color: "deep {{ colour }}"}
            word: {text: "{{ word }}", box: [0, 5.5, 100%, 2.8], size: 6, align: center}
    trait: {text: "{{ text }}", box: [4, 72, -4, 13], size: 8, min_size: 6.5, leading: 1.15, align: center, valign: middle}

boost:
  extends: card
  defaults: {colour: "#27577d"}
  elements:
    rays: {pattern: rays, box: [0, 14.5, 100%, 33.2], color: "pale {{ colour }}", before: trim}
    disc: {shape: circle, box: [center, 18, 26, 26], fill: "{{ colour }}", stroke: "#dca02e", stroke_width: 1}
    emblem: {icon: "{{ icon }}", box: [center, 23, 16, 16], color: "#fff6dd"}
    line: {shape: rect, box: [0, 47.5, 100%, 5.5], fill: "{{ colour }}"}
    timing: {text: "{{ timing }}", box: [4, 47.5, -4, 5.5], size: 7.5, min_size: 6, bold: true, caps: true, align: center, valign: middle, color: white}
    effect: {text: "{{ text }}", box: [5, 55, -5, 20], size: 10.5, min_size: 8, align: center, valign: middle}
    flavour: {text: "{{ flavour }}", box: [5, 76, -5, 8], font: serif, size: 7.5, italic: true, align: center, valign: middle, color: "#6b5a48"}

dragon:
  extends: boost
  defaults: {colour: "#8a2220"}
  elements:
    rays: {pattern: none}
    disc: {shape: rect, box: [0, 14.7, 100%, 45], fill: "#ecd9bb", stroke: none}
    emblem: {box: [3.5, 17, 7, 7], color: "{{ colour }}"}
    reach: {image: "art/reach-{{ reach }}.svg", box: [center, 17, 40, 40]}
    line: {box: [0, 59, 100%, 5.5]}
    timing: {box: [4, 59, -4, 5.5]}
    effect: {box: [5, 66, -5, 18.5], size: 10}
    flavour: null

treasure:
  extends: boost
  defaults: {colour: "#8a6214", timing: Treasure}
  elements:
    rays: {color: "#f6d568"}
    effect: {text: "{{ worth }} :coin:", box: [5, 55, -5, 15], font: slab, size: 32, bold: true, color: "{{ colour }}"}
    note: {text: Bring your party to town to cash it in., box: [5, 70.5, -5, 4], size: 7.5, align: center}

small:
  size: 44.45x63.5
  background: "#fbf5e6"
  defaults: {worth: "", range: "", power: ""}
  with: {tone: "{{ '#8a2220' if type == 'danger' else colour }}"}
  elements:
    rays: {pattern: rays, box: [0, 11.5, 100%, 20], color: "pale {{ tone }}"}
    band: {shape: rect, box: [0, 0, 100%, 11.5], fill: "{{ tone }}"}
    title: {text: "{{ name }}", box: [3.2, 3.2, -3.2, 7.5], font: gothic, size: 14, min_size: 9, bold: true, align: center, valign: middle, color: "#fff6dd"}
    emblem: {icon: "{{ icon }}", box: [center, 14, 15, 15], color: "{{ tone }}"}
    line: {shape: rect, box: [0, 31.5, 100%, 4.6], fill: "{{ tone }}"}
    type: {text: "{{ type }}", box: [3.2, 31.5, -3.2, 4.6], size: 7, bold: true, caps: true, spacing: 0.1, align: center, valign: middle, color: white}
    body:
      box: [3.5, 37, -3.5, -3.5]
      column:
        effect: {text: "{{ text }}", grow: 1, size: "{{ 14 if text.startswith('**+') and text | length < 36 else 9 }}", min_size: 6.5, align: center, valign: middle}
        sale: {text: "Sells for {{ worth }} :coin:", when: worth, size: 7.5, bold: true, align: center, color: "{{ tone }}"}
        reach: {text: "Range {{ range }}{% if power %} · Power {{ power }}{% endif %}", when: range, size: 8.5, bold: true, align: center, color: "{{ tone }}"}

# Backs are pale, to spare ink.
deck-back:
  size: 63.5x88.9
  elements:
    ground: {shape: rect, inset: 4.5, radius: 3, fill: "pale {{ colour }}"}
    weave: {pattern: lattice, inset: 4.5, radius: 3, step: 7, color: "light {{ colour }}", opacity: 0.5}
    frame: {shape: rect, inset: 4.5, radius: 3, stroke: "{{ colour }}", stroke_width: 1}
    shield: {shape: path, path: "M15 18H48.5V38Q48.5 52 31.75 59Q15 52 15 38Z", fill: "{{ colour }}", stroke: "#dca02e", stroke_width: 1.2}
    emblem: {icon: "{{ back_icon }}", box: [center, 25, 21, 21], color: "#fff6dd"}
    title: {text: "{{ deck }}", box: [6, 63, -6, 14], font: gothic, size: 25, bold: true, align: center, valign: middle, color: "{{ colour }}", halo: "pale {{ colour }}"}

hoard-back:
  size: 63.5x88.9
  elements:
    rays: {pattern: rays, inset: 4.5, radius: 3, color: "#fbe9bd"}
    frame: {shape: rect, inset: 4.5, radius: 3, stroke: "#8a2220", stroke_width: 1}
    art: {image: art/hoard.svg, box: [7, 10, -7, 48]}
    title: {text: "{{ game_name }}", box: [7, 60, -7, 21], font: gothic, size: 23, bold: true, leading: 0.95, align: center, valign: middle, color: "#8a2220"}

# Counters. Each player's colour comes with a shape of its own.
dragon-tile:
  background: "#fbe9bd"
  elements:
    art: {image: art/dragon.svg, inset: 1}
    left: {icon: up, box: [3, 3, 6, 6], color: "#8a2220"}
    right: {icon: up, box: [-9, 3, 6, 6], color: "#8a2220"}

dragon-token:
  background: "#8a2220"
  elements:
    ring: {shape: outline, inset: 2, stroke: "#f6d568", stroke_width: 0.8}
    emblem: {icon: dragon, inset: 7.5, color: "#f6d568"}

player:
  with:
    paint: "{{ {'red': '#c8452c', 'blue': '#1f66b0', 'green': '#1c7a55', 'yellow': '#f2c84b'}[colour] }}"
    sign: "{{ {'red': 'diamond', 'blue': 'circle', 'green': 'triangle', 'yellow': 'square'}[colour] }}"
  background: "{{ paint }}"
  elements:
    sign: {icon: "{{ sign }}", box: [center, 1.8, 3.6, 3.6], color: "ink on {{ paint }}"}

party-token:
  extends: player
  elements:
    label: {text: "{{ label }}", box: [1, 6, -1, 8], font: slab, size: 17, bold: true, align: center, valign: middle, color: "ink on {{ paint }}"}

marker:
  extends: player
  elements:
    emblem: {icon: "{{ {'player': 'flag', 'wealth': 'coin', 'fame': 'star'}[marks] }}", box: [center, 6, 7.5, 7.5], color: "ink on {{ paint }}"}

marker-back:
  extends: marker
  elements:
    emblem: {when: marks != 'wealth'}
    lap: {text: "+60", when: marks == 'wealth', box: [1, 6, -1, 6], font: slab, size: 12, bold: true, align: center, valign: middle, color: "ink on {{ paint }}"}

chit:
  background: "pale {{ colour }}"
  elements:
    emblem: {icon: "{{ icon }}", inset: 3, color: "{{ colour }}"}

defending:
  background: "#dcebf7"
  elements:
    signs: {text: ":wing:", box: [2, 2, -2, 5], size: 10, align: center, valign: middle, color: "#27577d"}
    change: {text: "+{{ stance }}", box: [2, 7, -2, 6.5], font: slab, size: 15, bold: true, align: center, valign: middle, color: "#27577d"}

searching:
  extends: defending
  background: "#f7e0d6"
  elements:
    signs: {text: ":sword::wing:", size: 9, color: "#8a2220"}
    change: {text: "−{{ stance }}", color: "#8a2220"}

corpse:
  background: "#e2ded8"
  elements:
    skull: {icon: skull, box: [center, 1.5, 8, 8], color: "#3a3238"}
    letter: {text: "{{ letter }}", box: [1, 10, -1, 4.6], font: slab, size: 11, bold: true, align: center, valign: middle}

# What lies behind and beside the squares of the caves.
mountain:
  elements:
    rock: {shape: rect, box: [59, 5, 242, 242], radius: 4, fill: "#8d7b6c"}
    grain: {pattern: stone, box: [59, 5, 242, 242], radius: 4, step: 9, color: "#7a695b"}
    left:
      box: [5, 7, 50, -7]
      gap: 4.5
      column:
        art: {image: art/hoard.svg, height: 48}
        title: {text: "{{ game_name }}", font: gothic, size: 25, bold: true, leading: 0.95, align: center, color: "#8a2220"}
        robbing: &heading {text: Robbing the hoard, font: gothic, size: 16, bold: true, color: "#8a2220"}
        watch: {table: [Standing at its, ":mask:"], rows: [[Front, "{{ watch.front }}"], [Flank, "{{ watch.flank }}"], [Tail, "{{ watch.tail }}"]], widths: [3, 1], height: 32, size: 10, fill: "#8a2220"}
        selling: {<<: *heading, text: Selling your fame}
        rates: {text: ":star: {{ this.label }} gives **{{ this.result }}** :coin:", repeat: "{{ fame | list }}", size: 11}
        places: {<<: *heading, text: The caves}
        key: {text: ":house: Entrance, to town\n:flame: Lair\n:gem: Hoard", size: 11, leading: 1.4}
    right:
      box: [-55, 7, 50, -7]
      gap: 4.5
      column:
        turn: {<<: *heading, text: "Your turn: {{ turn_actions }} actions"}
        choices: {text: "**Recruit**, **rest**, **cash in**, or **activate** an adventurer to:", size: 10}
        deeds: {text: ":boot: Move\n:sword: Attack\n:wing: Defend\n:people: Support\n:search: Search\n:wand: Cast\n:skull: Loot\n:pack: Equip\n:mask: Steal", size: 13, leading: 1.6}
        idle: {text: "Activate two, and the third gains a :target: focus.", size: 10}
        beast: {<<: *heading, text: The dragon’s turn}
        steps: {text: "**1.** Turn it a quarter, or not.\n**2.** Play a dragon card, or claw one adventurer in front with power {{ claw }}.\n**3.** Pass the dragon token.", size: 11, leading: 1.4}
        harm: {<<: *heading, text: Wounds}
        sums: {text: "**Attack** or **strike:**\n:sword: less :wing: and :armour:\n**Blast** or **fire:**\npower less :armour:\n**Bolt:** hits if its power beats :wing: less :armour:", size: 11, leading: 1.4}
