tile:
  extends: letter-tile
  with:
    letter: "{{ symbol }}"
    font: rounded
    colour: "{{ {'operator': '#2f86d1', 'equals': '#3a9d6b'}.get(type, '#d9a441') }}"
  elements:
    letter: {size: "{{ 32 if type == 'digit' else 48 }}", bold: "{{ type == 'digit' }}", box: [1.5, 0, -1.5, 18.8]}
    points: {when: points > 0}
    # A bar tells a 6 from a 9 across the table.
    bar: {shape: rect, box: [center, 14.2, 5.5, 0.7], radius: 0.3, fill: "{{ ink }}", when: "name in ['Six', 'Nine']"}

bonus:
  elements:
    ring: {shape: rect, inset: 1.3, radius: 2, stroke: "dark {{ fill }}", stroke_width: 0.45, when: of != 'tile'}
    times: {text: "×{{ times }}", when: of != 'start', box: [0, 3.5, 100%, 8.5], font: rounded, size: 20, bold: true, align: center, valign: middle, color: "#1b3350"}
    star: {icon: star, when: of == 'start', box: [center, 2.6, 10, 10], color: "#c2452d"}
    of: {text: "{{ 'line ×2' if of == 'start' else of }}", box: [0, 12.6, 100%, 4], font: rounded, size: 8.5, bold: true, caps: true, spacing: 0.05, align: center, valign: middle, color: "#1b3350"}

# The page of squared paper that the grid is drawn on.
exercise-book:
  elements:
    paper: {pattern: squares, step: 5, color: "#dbe9f6"}
    margin: {shape: line, points: [[7, 0], [7, 372]], stroke: "#f08a7d", stroke_width: 0.6}
    title:
      box: [12, 9, 200, 20]
      gap: 1.5
      row:
        letter:
          repeat: [M, A, T, H]
          width: 20
          rotate: "{{ [-4, 3, -2, 4][this_number - 1] }}"
          fill: "{{ ['#ffe7a3', '#8cc3ec', '#f9a58b', '#b5e0c6'][this_number - 1] }}"
          stroke: "#1b3350"
          stroke_width: 0.5
          radius: 2.5
          group:
            face: {text: "{{ this }}", font: rounded, size: 40, bold: true, align: center, valign: middle, color: "#1b3350"}
    rest: {text: Scrabble, box: [102, 9, 90, 20], font: hand, size: 50, valign: middle, color: "{{ game_colour }}"}
    doodle: {text: "3 ÷ (4 + 2) = 1 ÷ 2 ✓", box: [-112, 12, 100, 14], rotate: -3, font: hand, size: 26, align: right, valign: middle, color: "#c2452d"}
    census:
      box: [12, -30, 300, 22]
      gap: 1.5
      row:
        kind:
          repeat: "{{ tiles }}"
          width: 0
          grow: 1
          fill: white
          stroke: "#7fa6cc"
          radius: 2
          group:
            sign: {text: "{{ symbol if name != 'Blank' else '□' }}", box: [0, 1.5, 100%, 10], font: rounded, size: 22, bold: true, align: center, valign: middle, color: "#1b3350"}
            facts: {text: "{{ count }} tiles\n{{ points }} points", box: [0, 12.5, 100%, 8], size: 8, align: center, color: "#1b3350"}
