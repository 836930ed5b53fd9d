dispatch:
  background: "#fffcf2"
  elements:
    red: {shape: rect, box: [0, 0, 50%, 14], fill: "#b3312c"}
    blue: {shape: rect, box: [50%, 0, 50%, 14], fill: "#27508f"}
    braid: {shape: rect, box: [0, 14, 100%, 1], fill: "#f3cd5f"}
    title: {text: "{{ name }}", box: [4, 4, -4, 9], font: slab, bold: true, size: 15, min_size: 10, align: center, valign: middle, color: white}
    body:
      box: [5, 18, -5, -4.5]
      gap: 1.8
      column:
        line: {text: "{{ this }}", repeat: "{{ lines }}", size: 9, min_size: 7, leading: 1.15}
        diagram: {image: "{{ diagram }}", min_height: 40}
        caption: {text: "{{ caption }}", font: serif, italic: true, size: 7.5, align: center}

camp:
  background: "#fffcf2"
  elements:
    band: {shape: rect, box: [0, 0, 100%, 13], fill: "{{ colour }}"}
    braid: {shape: rect, box: [0, 13, 100%, 1], fill: "#f3cd5f"}
    title: {text: "{{ name }}", box: [4, 3.5, -4, 8.5], font: slab, bold: true, size: 15, align: center, valign: middle, color: white}
    tents:
      box: [6, 18, -6, 26]
      gap: 3
      columns: "{{ most_reserves }}"
      grid:
        pitch:
          repeat: "{{ most_reserves }}"
          stroke: "{{ colour }}"
          dash: [2, 1]
          radius: 2
          padding: 5
          column:
            tent: {icon: tent, height: 16, color: "40% {{ colour }}"}
    note: {text: "In place of a move, bring one on at the back or sides of your zone.", box: [4, 46, -4, 5], size: 7.5, align: center}

plan:
  background: white
  elements:
    title: {text: Battle plan, box: [5, 4.5, 40, 7], font: slab, bold: true, size: 14, color: "#4a5f3c"}
    key: {text: Reserves enter on the shaded squares., box: [40, 4.5, -5, 7], size: 7, italic: true, align: right, valign: middle}
    lakes: {shape: rounded, repeat: [22, 56], box: ["{{ this }}", 13, 17, 5], fill: "#cfe4f2"}
    front: {text: Front, box: [39, 13, 17, 5], size: 7, caps: true, align: center, valign: middle}
    sides: {shape: rect, box: [5, 19, 85, 34], fill: "#fbf0cb"}
    middle: {shape: rect, box: [13.5, 19, 68, 25.5], fill: white}
    squares:
      box: [5, 19, 85, 34]
      columns: 10
      gap: 0
      grid:
        square: {shape: rect, repeat: 40, stroke: "#7d7660", stroke_width: 0.2}
    reserve:
      box: [5, 56, -5, 8.5]
      gap: 1.5
      row:
        label: {text: Reserve, width: 14, size: 8.5, bold: true, valign: middle}
        square: {shape: rect, repeat: "{{ most_reserves }}", width: 8.5, stroke: "#7d7660", stroke_width: 0.2}
        result: {text: "Won ☐   Lost ☐", width: 0, grow: 1, size: 8.5, align: right, valign: middle}
    army:
      text: >-
        {% for piece in soldiers.where(army='red') %}{{ piece.rank }} {{ piece.count }}{{ ' · ' if not loop.last }}{% endfor %}
      box: [5, 65.5, -5, 6]
      size: 6.5
      align: center

# These picture the published game's pieces in setup diagrams.
soldier:
  background: "{{ '#b3312c' if army == 'red' else '#27508f' }}"
  elements:
    rank: {text: "{{ rank }}", inset: 0.6, font: condensed, lines: 1, bold: true, size: 11, min_size: 6, align: center, valign: middle, color: white}
soldier-back:
  extends: soldier
  elements:
    rank: null
    emblem: {icon: "{{ 'castle' if army == 'red' else 'shield' }}", inset: 2.5, color: white}
