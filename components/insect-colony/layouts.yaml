resource-card:
  defaults: {tint: "{{ looks[hue].colour }}", sign: "{{ looks[hue].icon }}"}
  elements:
    field: {shape: rect, box: [3, 3, -3, -14], radius: 3, fill: "30% {{ tint }}"}
    comb: {pattern: hexes, box: [3, 3, -3, -14], radius: 3, step: 7, color: "pale {{ tint }}"}
    index: {icon: "{{ sign }}", box: [4.5, 4.5, 6, 6], color: "deep {{ tint }}"}
    hue_name: {text: "{{ hue }}", box: [15, 4.5, -5, 6], font: rounded, bold: true, size: 9, caps: true, align: right,
               valign: middle, color: "dark {{ tint }}"}
    cell: {shape: hex, box: [center, 11.5, 25, 28], fill: "{{ tint }}"}
    emblem: {icon: "{{ sign }}", box: [center, 17.5, 16, 16], color: white}
    title: {text: "{{ name }}", box: [4, 40.5, -4, 8], font: rounded, bold: true, size: 15, align: center,
            valign: middle, color: "dark {{ tint }}"}
    use: {text: "2 and a drone: **{{ caste }}**\n3: a hive on {{ hue | lower }}", box: [3, -13, -3, 10], size: 8,
          align: center, valign: middle}

brown-leaf:
  defaults: {tint: "{{ colour }}"}
  elements:
    field: {shape: rect, inset: 3, radius: 3, fill: "#f0e2cf", stroke: "#7a4a1d", stroke_width: 0.8}
    kind: {text: Brown leaf, box: [4, 4.5, -4, 5], font: rounded, bold: true, size: 9, caps: true, align: center,
           valign: middle, color: "#7a4a1d"}
    leaf: {icon: oak-leaf, box: [center, 10, 25, 25], rotate: 20, color: "{{ tint }}"}
    title: {text: "{{ name }}", box: [4, 35, -4, 7], font: rounded, bold: true, size: 14, align: center, valign: middle,
            color: "dark {{ tint }}"}
    rule: {text: "Lay this face up at once.\nIf doom advances:\n:{{ icon }}: **{{ penalty }}**", box: [4.5, 43, -4.5, -4.5],
           size: 8, align: center, valign: middle}

focus-card:
  defaults: {tint: "{{ looks[hue].colour }}"}
  elements:
    frame: {shape: rect, inset: 3, radius: 3, fill: "pale {{ tint }}", stroke: "{{ tint }}", stroke_width: 0.8}
    body:
      inset: 5
      gap: 1.6
      column:
        emblem: {icon: "{{ looks[hue].icon }}", height: 11, color: "deep {{ tint }}"}
        title: {text: "{{ name }}", font: rounded, bold: true, size: 13, align: center, color: "dark {{ tint }}"}
        income: {text: "Draw 1 card a turn for each {{ hue | lower }} hive.", size: 7.5, italic: true, align: center}
        good: {text: ":plus: {{ gain }}", size: 8}
        bad: {text: ":minus: {{ loss }}", when: loss, size: 8}

canopy:
  defaults: {tint: "#6f9a3c", sign: ant, words: "{{ game_name }}"}
  elements:
    field: {shape: rect, inset: 3, radius: 3, fill: "30% {{ tint }}"}
    scatter: {pattern: leaf, inset: 3, radius: 3, step: 8, color: "50% {{ tint }}"}
    cell: {shape: hex, box: [center, 11, 26, 30], fill: "{{ game_colour }}"}
    emblem: {icon: "{{ sign }}", box: [center, 17, 18, 18], color: "#fff3dc"}
    title: {text: "{{ words }}", box: [4, 44, -4, 9], font: rounded, bold: true, size: 14, align: center, valign: middle,
            color: "#4a2a0d"}

canopy-focus:
  extends: canopy
  defaults: {tint: "#c99a5e", sign: crown, words: Focus}

ground:
  defaults: {tint: "{{ looks[name].colour }}"}
  background: "40% {{ tint }}"
  elements:
    scatter: {pattern: "{{ looks[name].icon }}", step: 9, color: "25% {{ tint }}"}
    rim: {shape: outline, inset: 1.6, stroke: "{{ tint }}", stroke_width: 1}
    sign: {icon: "{{ looks[name].icon }}", box: [center, 10, 18, 18], color: "deep {{ tint }}"}
    word: {text: "{{ name }}", box: [center, 30, 28, 7], font: rounded, bold: true, size: 13, align: center,
           valign: middle, color: "dark {{ tint }}"}

soil:
  background: "#dcc3a0"
  elements:
    grit: {pattern: dots, step: 4, color: "#cbae85"}
    sign: {icon: question, box: [center, center, 15, 15], color: "#7a4a1d"}

unit-counter:
  defaults: {mark: "{{ '#fff3dc' if colony == 'Dark' else '#3b2410' }}"}
  background: "{{ '#3b2410' if colony == 'Dark' else '#fff3dc' }}"
  elements:
    figure: {icon: "{{ icon }}", box: [center, 1.4, 10, 10], color: "{{ mark }}"}
    plate: {shape: rect, box: [0, -5, 100%, 5], fill: "{{ '60% ' ~ looks[hue].colour if hue else '#e3dccf' }}"}
    title: {text: "{{ name }}", box: [1, -4.8, -1, 3.9], size: 7, bold: true, align: center, valign: middle}

hive-counter:
  background: "{{ '#3b2410' if colony == 'Dark' else '#fff3dc' }}"
  elements:
    mound: {icon: hive, inset: 2.5, color: "{{ '#fff3dc' if colony == 'Dark' else '#3b2410' }}"}

crumb:
  background: "#fbe7a6"
  elements:
    sign: {icon: sparkle, inset: 2.2, color: "#a8741a"}

pest:
  background: "#d5e88f"
  elements:
    figure: {icon: grasshopper, inset: 2.4, color: "#2f5417"}

doom-marker:
  background: "#7a4a1d"
  elements:
    sign: {icon: oak-leaf, inset: 2.5, color: "#f8c98a"}

# A space of the garden, until its tile covers it. The rim that still shows tells its ring.
plot:
  defaults: {pip: ""}
  background: "{{ {'outer': '#f3ead8', 'inner': '#d9bf94', 'centre': '#c49a5f'}[kind] }}"
  elements:
    place: {text: "{{ name or kind | capitalize }} {{ pip }}", box: [0, 16, 100%, 10], font: rounded, bold: true, size: 18,
            align: center, valign: middle, color: "#3b2410"}
    worth: {text: "{{ plural(points, 'point') }}", box: [0, 26, 100%, 7], font: rounded, size: 12, align: center,
            color: "#3b2410"}

undergrowth:
  elements:
    lawn: {shape: rect, radius: 6, inset: 1, fill: "#edf4dc"}
    scatter: {pattern: leaf, step: 15, radius: 6, inset: 1, color: "#e0ecc6"}
    heading: {text: "Insect\nColony", box: [9, 7, 80, 32], font: rounded, bold: true, size: 42, leading: 0.95,
              color: "{{ game_colour }}"}
    bearer: {image: art/ant.svg, box: [-78, -50, 70, 45]}
    phases:
      box: [6, 100, 48, 62]
      fill: white
      radius: 3
      padding: 3
      gap: 2
      valign: middle
      column:
        phases_title: {text: Your turn, font: rounded, bold: true, size: 15, color: "{{ game_colour }}"}
        phase: {text: "**{{ this_number }}**  {{ this }}", size: 11,
                repeat: [Draw, Hatch, Move and expand, Gather and ransom, "Doom, grasshoppers"]}
    compass:
      box: [-54, 95, 48, 72]
      fill: white
      radius: 3
      group:
        compass_title: {text: Grasshoppers, box: [2, 3, -2, 7], font: rounded, bold: true, size: 15, align: center,
                        color: "{{ game_colour }}"}
        middle: {icon: grasshopper, box: [center, 27, 10, 10], color: "#2f5417"}
        point:
          repeat: [{x: 17, y: 12}, {x: 29, y: 19}, {x: 29, y: 33}, {x: 17, y: 40}, {x: 5, y: 33}, {x: 5, y: 19}]
          box: ["{{ x }}", "{{ y }}", 14, 12]
          group:
            cell: {shape: hex-flat, fill: "#d9bf94"}
            roll: {text: "{{ this_number }}", font: rounded, bold: true, size: 15, align: center, valign: middle}
        advice: {text: "Roll for a tile of the inner ring. If it is there already, it hops to the centre.",
                 box: [3, 54, -3, -2], size: 9, align: center, valign: middle}
    scoring:
      box: [9, -38, 72, 30]
      fill: white
      radius: 3
      padding: 3
      group:
        points: {text: "**Each hive:** outer 1, inner 2, centre 3\n**Each pair of one colour:** 1\n**Each two captives:** 1",
                 size: 10, leading: 1.5, valign: middle}
