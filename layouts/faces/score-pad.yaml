about: A sheet to score on, with a row for each round or way to score and a column for each player.
extends: base
size: 95x135
defaults:
  title: "{{ game_name }}"
  icon: trophy
  rows: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
  columns: "{{ players }}"
  headings: "{{ ['Name'] + [''] * columns }}"
  total: Total
background: "{{ paper }}"
elements:
  header:
    box: [6, 6, -6, 10]
    gap: 2.5
    row:
      mark: {icon: "{{ icon }}", width: 9, color: "deep {{ colour }}"}
      title: {text: "{{ title }}", width: 0, grow: 1, font: "{{ font }}", size: 18, min_size: 8, bold: true, leading: 1, valign: middle, color: "deep {{ colour }}"}
  body:
    box: [6, 19, -6, -6]
    gap: 2.5
    column:
      table: {table: "{{ headings }}", rows: "{{ rows }}", total: "{{ total }}", widths: [1.7], font: "{{ text_font }}", size: 9, fill: "25% {{ colour }}", stripe: "7% {{ colour }}", stroke: "deep {{ colour }}", stroke_width: 0.2, color: "{{ ink }}"}
      text: {text: "{{ text }}", font: "{{ text_font }}", size: 8, min_size: 6, color: "{{ ink }}"}
