area:
  elements:
    band: {shape: rect, box: [0, 0, 100%, 15], fill: "{{ fill }}"}
    sign: {icon: "{{ icon }}", box: [3.3, 4.2, 8, 8], color: "ink on {{ fill }}"}
    name: {text: "{{ name }}", box: [12.6, 3.2, -3.2, 10], font: condensed, size: 12.5, min_size: 10, bold: true, leading: 1, valign: middle, color: "ink on {{ fill }}"}
    map: {board: city, mark: "{{ space }}", color: "#a3282b", fill: "#f4f1ea", box: [center, 18, 34, 34]}
    zone: {text: "{{ ring }} zone{{ ' · exit' if kind == 'exit' }}", box: [3, 54.5, -3, 4.5], font: condensed, size: 9, bold: true, caps: true, spacing: 0.06, align: center, valign: middle, color: "{{ tint }}"}

papers:
  elements:
    poster: {image: art/curfew.svg, inset: 3, radius: 1.5, fit: cover}
    title: {text: "Clandestine\nFreedom Movement", box: [4, 50.5, -4, 8.5], font: condensed, size: 9, bold: true, caps: true, leading: 1.1, align: center, valign: middle, color: "#f8efd9"}

courier:
  background: "#a3282b"
  elements:
    dove: {icon: dove, box: [center, 1.6, 5.6, 5.6], color: white}
    number: {text: "{{ pawn }}", box: [center, 7.3, 9, 7], font: condensed, size: 17, bold: true, align: center, valign: middle, color: white}

officer:
  background: "#33415e"
  elements:
    badge: {icon: shield, box: [center, center, 13, 13], color: white}
    number: {text: "{{ pawn }}", box: [center, 5, 9, 7], font: condensed, size: 16, bold: true, align: center, valign: middle, color: "#33415e"}

letter:
  elements:
    mark: {icon: "{{ 'dove' if name == 'The Truth' else 'cross' }}", box: [center, 2.5, 7.5, 7.5], color: "{{ '#a3282b' if name == 'The Truth' else 'grey' }}"}
    name: {text: "{{ name }}", box: [2, 10.8, -2, 4.5], font: condensed, size: 9, bold: true, caps: true, align: center, valign: middle}

envelope:
  background: "#e6cf9f"
  elements:
    weave: {pattern: lattice, step: 1.5, color: "#cdb27a"}
    flap: {shape: polygon, points: [[0, 0], [24, 0], [12, 10]], fill: "#f1e0b9", stroke: "#8a6d35"}
    wax: {shape: circle, box: [center, 6.5, 6, 6], fill: "#a3282b"}

barrier:
  background: "#f2c230"
  elements:
    stripes: {pattern: stripes, step: 3.5, color: "#2b2a33"}
    plate: {shape: rect, box: [center, center, 14, 6], radius: 1, fill: white}
    word: {text: HALT, font: stencil, size: 10, align: center, valign: middle}

# A mat's `slots` field says how many card spaces it has.
mat:
  elements:
    band: {shape: rect, box: [0, 0, 100%, 15], fill: "{{ colour }}"}
    title: {text: ":{{ emblem }}: {{ name }}", box: [5, 3.5, 95, 10], font: stencil, size: 20, valign: middle, color: white}
    goal: {text: "{{ goal }}", box: [100, 3.5, -5, 10], size: 10.5, align: right, valign: middle, color: white}
    slot:
      repeat: "{{ slots }}"
      box: ["{{ 5 + (this_number - 1) * 43 }}", 18, 41, 71]
      group:
        outline: {shape: rect, box: [0, 0, 41, 63], radius: 2.5, fill: "pale {{ colour }}", stroke: "{{ colour }}", dash: [2, 1.2]}
        number: {text: "{{ this_number }}", box: [0, 10, 41, 26], font: condensed, size: 56, bold: true, align: center, valign: middle, color: "{{ colour }}"}
        note: {text: "**Card:** up to {{ reach }} steps\n**No card:** 1 step", box: [3, 44, 35, 14], size: 9.5, align: center, color: "dark {{ colour }}"}
        limits: {text: "{{ this_number }} · {{ ranges[(this_number - 1) // 2] }}", box: [0, 64.5, 41, 5], font: condensed, size: 10, bold: true, caps: true, align: center, valign: middle, color: "{{ colour }}"}

movement-mat:
  extends: mat
  defaults:
    colour: "#a3282b"
    emblem: dove
    goal: Carry The Truth to your destination. In one round, a message travels or changes hands.
    ranges: [Inner or middle, Middle only, Middle or outer]

police-mat:
  extends: mat
  defaults:
    colour: "#33415e"
    emblem: shield
    goal: Capture The Truth before it leaves the capital.
    ranges: [Any zone, Any zone]
  elements:
    orders:
      box: [138, 19, -6, -5]
      valign: spread
      column:
        order:
          gap: 0.5
          repeat:
            Arrest: Take a courier in your officer's area to the HQ, with that officer. Their message drops. They miss a round, and then go back.
            Or capture: Turn over a message that lies in your officer's area, if nobody carries it.
            Block: "Lift the old roadblocks. Discard up to {{ blocks }} cards to close those areas to couriers."
            Draw: "Last of all, fill your hand to {{ hand }} cards."
          column:
            verb: {text: "{{ this_name }}", font: stencil, size: 13, color: "{{ colour }}"}
            text: {text: "{{ this }}", size: 10}

# Drawn over the board, in the corners that the rings leave free.
corners:
  elements:
    hub: {shape: circle, box: [center, center, 27, 27], fill: "#a3282b"}
    dove: {icon: dove, box: [center, center, 18, 18], color: white}
    title: {text: "Clandestine\nFreedom\nMovement", box: [5, 5, 52, 28], font: condensed, size: 20, bold: true, caps: true, leading: 1.05, color: "#a3282b"}
    zones: {text: "**Couriers**\n1, 2: inner or middle\n3, 4: middle\n5, 6: middle or outer", box: [-50, 5, 45, 22], size: 10, align: right}
    round: {text: "**Each round**\n1. Movement plans\n2. Police plan\n3. Movement acts\n4. Police act", box: [5, -31, 40, 26], size: 10, valign: bottom}
    steps: {text: "**One step** crosses\na border. A corner\ndoes not count.", box: [-52, -27, 47, 22], size: 10, align: right, valign: bottom}
