about: A sheet to write hidden moves or places on, as a lettered and numbered grid with lines for notes.
extends: score-pad
defaults:
  icon: lock
  columns: 8
  rows: 8
  headings: "{{ [''] + ('ABCDEFGHIJKLMNOPQRSTUVWXYZ' | list)[:columns] }}"
  total: ""
  notes: 4
elements:
  table: {rows: "{{ range(1, rows + 1) | list if rows is number else rows }}", widths: "{{ [0.8 if rows is number else 1.7] }}", stripe: null}
  note:
    after: text
    repeat: "{{ notes }}"
    height: 4.5
    group:
      note_line: {shape: line, box: [0, 100%, 100%, 0], stroke: "60% {{ colour }}", stroke_width: 0.2}
