pawn:
  defaults: {number: ""}
  background: "pale {{ colour }}"
  elements:
    glow: {pattern: rays, color: "30% {{ colour }}", box: [0, 0, 100%, -7]}
    figure: {image: "art/{{ name | lower }}-head.svg", box: [0.7, 2, -0.7, -7]}
    plate: {shape: rect, box: [0, -7, 100%, 7], fill: "{{ colour }}"}
    title: {text: "{{ name }} {{ number }}", box: [1, -6.5, -1, 5.5], font: display, size: 9.5, min_size: 7,
            align: center, valign: middle, color: "ink on {{ colour }}"}

ring:
  background: "{{ colour }}"
  elements:
    hole: {shape: circle, inset: 2.8, fill: white}
    sign: {icon: "{{ icon }}", inset: 4.4, color: "deep {{ colour }}"}

rubble:
  background: "#2b2629"
  elements:
    rocks: {icon: rubble, inset: 3, color: "#e6dccb"}

roster:
  background: "pale {{ colour }}"
  elements:
    band: {shape: rect, box: [0, 0, 100%, 15], fill: "{{ colour }}"}
    title: {text: "The {{ name }}", box: [5, 3, 60, 11], font: gothic, size: 22, bold: true, valign: middle,
            color: "ink on {{ colour }}"}
    fate: {text: "Wound number {{ life }} is the last.", box: [60, 3, -5, 11], font: serif, italic: true,
           align: right, valign: middle, color: "ink on {{ colour }}"}
    scouts:
      box: [5, 18, -5, -4]
      gap: 2
      column:
        scout:
          repeat: 3
          height: 18.5
          fill: white
          radius: 2
          padding: 1.2
          gap: 1.6
          row:
            face: {image: "art/{{ team | lower }}-head.svg", width: 14}
            number: {text: "{{ this_number }}", width: 7, font: display, size: 20, valign: middle}
            magic:
              width: 16
              group:
                slot: {shape: circle, stroke: "#444444", stroke_width: 0.5}
                word: {text: Magic, size: 8, align: center, valign: middle}
            wounds:
              grow: 1
              gap: 1.6
              row:
                wound:
                  repeat: "{{ life - 1 }}"
                  width: 16
                  group:
                    hollow: {shape: circle, stroke: "deep {{ colour }}", dash: [1, 1]}
                    drop: {icon: drop, inset: 5, color: "30% {{ colour }}"}

slip:
  elements:
    heading: {text: Our magic rings, box: [4, 3, -4, 9], font: gothic, size: 17, bold: true, align: center,
              valign: middle, color: "{{ game_colour }}"}
    powers:
      table: ["", ":moon: Blue", ":star: Black", ":sun: Red"]
      rows: [Fire Ring, Shovel, Axe]
      box: [4, 13, -4, 35]
      size: 7
      fill: "pale {{ game_colour }}"
    advice: {text: "One tick in each row and column.", box: [4, 49.5, -4, 7], size: 7,
             italic: true, align: center}

# The board: a layout for each kind of space, and one for all that lies behind them.
stepping-stone:
  defaults: {wall: "", steps: ""}
  elements:
    stone: {shape: circle, fill: "{{ '#ffd9a3' if hot else '#fffaf0' }}",
            stroke: "{{ '#d0621c' if hot else '#7c6a52' }}", stroke_width: 0.6}
    number: {text: "{{ id }}", font: display, size: 15, align: center, valign: middle, color: "#3a2c22"}
    flame: {icon: flame, when: hot, box: [center, 1.6, 4.4, 4.4], color: "#d0621c"}
    count: {text: "{{ steps }}", when: wall, box: [center, -5.6, 8, 4], size: 8, bold: true, align: center,
            valign: middle, color: "#7c6a52"}

rock:
  defaults: {pip: ""}
  background: ["#8b8189", "#655b66"]
  elements:
    number: {text: "{{ id }}", font: gothic, size: 26, bold: true, box: [0, 3, 100%, 16], align: center,
             valign: middle, color: white}
    die:
      when: pip
      box: [center, 17, 5.5, 5.5]
      fill: white
      radius: 1
      padding: 0.4
      group:
        face: {pips: "{{ pip }}", arrange: dice, color: "#3a2c22"}

lair:
  elements:
    floor: {shape: circle, fill: {radial: ["#e2552f", "#a8231a"]}, stroke: "#5e130e", stroke_width: 0.7}
    hoard: {icon: chest, inset: 4.5, color: "#ffe08a"}

entrance:
  elements:
    floor: {shape: circle, fill: "{{ '#f6d36b' if team == 'Dwarf' else '#a5d39a' }}", stroke: "#3a2c22",
            stroke_width: 0.7}
    face: {image: "art/{{ team | lower }}-head.svg", box: [center, 1.6, 13, 13]}
    word: {text: "{{ name }}", box: [0, 14.6, 100%, 4.5], font: display, size: 9.5, align: center, valign: middle}

cavern:
  elements:
    hill: {image: art/cavern.svg, fit: stretch}
    lead: {text: Cave of the, box: [9, 7, 110, 12], font: gothic, size: 26, color: "#3a2c22"}
    heading: {text: Fat Old Dragon, box: [9, 17, 115, 20], font: gothic, size: 44, min_size: 30, bold: true,
              color: "{{ game_colour }}"}
    host: {image: art/dragon.svg, box: [232, 4, 101, 58]}
    spells: {table: spell, box: [9, 44, 66, 32], size: 9, fill: "{{ game_colour }}", stripe: "#fbf5e8"}
    stirs: {table: reaction, box: [9, 81, 52, 26], size: 9, fill: "{{ game_colour }}", stripe: "#fbf5e8"}
    wounds:
      table: [One die, 1, 2, 3, 4, 5, 6]
      box: [264, 68, 68, 21]
      size: 9
      widths: [3.2]
      fill: "{{ game_colour }}"
      stripe: "#fbf5e8"
      rows:
        - "{{ ['Wounds', damage[1], damage[2], damage[3], damage[4], damage[5], damage[6]] }}"
        - "{{ ['Fire Ring', warded[1], warded[2], warded[3], warded[4], warded[5], warded[6]] }}"
    costs:
      box: [286, 94, 46, 30]
      size: 9
      align: right
      leading: 1.35
      text: |
        **To enter a space**
        Open floor: 1
        Cave-in: {{ dig }} (Shovel: {{ shovel_dig }})
        Each kind of spike: +1
