about: A card back with a medallion and the game's name.
extends: back-plain
size: 63x88
defaults: {back_icon: sparkle, back_title: "{{ game_name }}", back_pattern: rays}
background: "darker {{ back_colour }}"
elements:
  pattern: {inset: 4.5, radius: 2, step: null, color: "{{ back_colour }}"}
  body: null
  frame: {shape: rect, inset: 4.5, radius: 2, stroke: "light {{ back_colour }}", stroke_width: 0.6}
  halo: {shape: circle, box: [center, center, 35, 35], fill: "dark {{ back_colour }}", stroke: "light {{ back_colour }}", stroke_width: 0.6}
  disc: {shape: circle, box: [center, center, 30, 30], fill: "pale {{ back_colour }}"}
  emblem: {icon: "{{ back_icon }}", box: [center, center, 19, 19], color: "dark {{ back_colour }}"}
  plate:
    when: back_title
    box: [center, -21, 45, 11]
    fill: "dark {{ back_colour }}"
    stroke: "light {{ back_colour }}"
    radius: 1.5
    padding: [2, 0.8]
    group:
      title: {text: "{{ back_title }}", font: "{{ back_font }}", size: 13, min_size: 6, bold: true, leading: 1, align: center, valign: middle, color: "ink on dark {{ back_colour }}"}
