about: One large emblem, known from across the table, with its amount in the corners.
extends: base
size: 63x88
defaults: {icon: cube, pattern: "{{ icon }}"}
background: "{{ colour }}"
elements:
  panel: {shape: rect, inset: 3.5, radius: 2.5, fill: "pale {{ colour }}"}
  pattern: {pattern: "{{ pattern }}", inset: 3.5, radius: 2.5, color: "20% {{ colour }}"}
  body:
    box: [7, 15, -7, -15]
    gap: 2
    valign: middle
    column:
      window:
        height: 40
        min_height: 14
        group:
          disc: {shape: circle, fill: "{{ paper }}", stroke: "{{ colour }}", stroke_width: 2}
          emblem: {icon: "{{ icon }}", box: [center, center, 64%, 64%], color: "deep {{ colour }}", when: not art}
          art: {image: "{{ art }}", box: [center, 0, 40, 100%], inset: 0.7, fit: cover, clip: circle}
      title: {text: "{{ title }}", lines: 1, font: "{{ font }}", size: 19, min_size: 9, bold: true, align: center, color: "dark {{ colour }}"}
      text: {text: "{{ text }}", font: "{{ text_font }}", size: 8.5, min_size: 6, align: center}
  corners:
    repeat: [0, 180]
    rotate: "{{ this }}"
    group:
      corner:
        box: [6, 6, 40, 8]
        gap: 1
        row:
          value: {text: "{{ value }}", font: "{{ font }}", size: 18, min_size: 8, bold: true, leading: 1, valign: middle, color: "dark {{ colour }}"}
          mark: {icon: "{{ icon }}", width: 7, color: "dark {{ colour }}"}
