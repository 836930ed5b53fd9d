about: A round token or a small tile of any shape, with an icon, a value and a word.
extends: base
size: 25x25
background: "{{ colour }}"
elements:
  pattern: {pattern: "{{ pattern }}", step: 3, color: "lighter {{ colour }}"}
  art: {image: "{{ art }}", fit: cover}
  ring: {shape: outline, inset: 1.4, radius: 1.5, stroke: "ink on {{ colour }}", stroke_width: 0.35, opacity: 0.6}
  body:
    when: not art
    box: inside
    inset: "{{ 2.2 if piece_shape in ['rect', 'square', 'rounded'] else 0.3 }}"
    gap: 0.3
    valign: middle
    column:
      emblem: {icon: "{{ icon }}", height: 9, min_height: 3, grow: 1, color: "ink on {{ colour }}"}
      value: {text: "{{ value }}", lines: 1, font: "{{ font }}", size: "{{ 13 if icon else 26 }}", min_size: 6, bold: true, leading: 1, align: center, color: "ink on {{ colour }}"}
      title: {text: "{{ title }}", when: "title | string != value | string", font: "{{ font }}", size: "{{ 7.5 if icon or value != '' else 13 }}", min_size: 6, bold: true, leading: 1, align: center, color: "ink on {{ colour }}"}
