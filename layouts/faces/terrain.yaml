about: A map tile, hex or square, with its icon scattered over it, a name and a number.
extends: base
size: 50x50
defaults: {icon: tree, pattern: "{{ icon }}"}
background: "{{ colour }}"
elements:
  pattern: {pattern: "{{ pattern }}", step: 11, color: "lighter {{ colour }}", when: not art}
  art: {image: "{{ art }}", fit: cover}
  frame: {shape: outline, inset: 1.8, stroke: "light {{ colour }}", stroke_width: 0.6}
  body:
    box: inside
    inset: "{{ 5 if piece_shape in ['rect', 'square', 'rounded'] else 0 }}"
    gap: 1
    align: center
    valign: bottom
    column:
      window:
        height: 20
        min_height: 6
        grow: 1
        group:
          halo: {shape: circle, fill: "light {{ colour }}", when: not art and value == "" and icon}
          emblem: {icon: "{{ icon }}", box: [center, center, 68%, 68%], color: "dark {{ colour }}", when: not art and value == ""}
          worth:
            when: value != ""
            group:
              disc: {shape: circle, box: [center, center, 80%, 80%], fill: "{{ paper }}", stroke: "dark {{ colour }}"}
              value: {text: "{{ value }}", box: [center, center, 15, 60%], font: "{{ font }}", size: 24, min_size: 6, bold: true, leading: 1, align: center, valign: middle, color: "{{ ink }}"}
      plate:
        width: 86%
        fill: "{{ paper }}"
        radius: 1.5
        padding: 1
        column:
          title: {text: "{{ title }}", lines: 1, font: "{{ font }}", size: 10, min_size: 6, bold: true, leading: 1.1, align: center, color: "{{ ink }}"}
          text: {text: "{{ text }}", font: "{{ text_font }}", size: 7, min_size: 6, leading: 1.1, align: center, color: "{{ ink }}"}
