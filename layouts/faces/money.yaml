about: A banknote, with its value in the middle and in every corner.
extends: base
size: 100x50
defaults: {font: classical, title: "{{ game_name }}", value: "{{ item_name }}", currency: "", icon: coin, pattern: waves}
background: "pale {{ colour }}"
elements:
  pattern: {pattern: "{{ pattern }}", inset: 5, step: 3, color: "30% {{ colour }}"}
  frame: {shape: rect, inset: 3.6, radius: 1.5, stroke: "{{ colour }}", stroke_width: 1.2}
  thread: {shape: rect, inset: 5, stroke: "{{ colour }}", stroke_width: 0.25}
  left_mark: {icon: "{{ icon }}", box: [11, center, 13, 13], color: "deep {{ colour }}"}
  right_mark: {icon: "{{ icon }}", box: [-24, center, 13, 13], color: "deep {{ colour }}"}
  oval: {shape: ellipse, box: [center, center, 42, 24], fill: "{{ colour }}", stroke: "{{ paper }}", stroke_width: 0.9}
  value: {text: "{{ currency }}{{ value }}", box: [center, center, 33, 16], font: "{{ font }}", size: 34, min_size: 8, bold: true, leading: 1, align: center, valign: middle, color: "ink on {{ colour }}"}
  title: {text: "{{ title }}", box: [22, 6, -22, 6], font: "{{ font }}", size: 9, min_size: 6, bold: true, caps: true, spacing: 0.1, leading: 1, align: center, valign: middle, color: "dark {{ colour }}"}
  text: {text: "{{ text }}", box: [22, -12, -22, 6], font: "{{ text_font }}", size: 7, min_size: 6, leading: 1, align: center, valign: middle, color: "dark {{ colour }}"}
  corners:
    repeat: [{x: 6, y: 6}, {x: -21, y: 6}, {x: 6, y: -13.5}, {x: -21, y: -13.5}]
    box: ["{{ x }}", "{{ y }}", 15, 7.5]
    fill: "{{ paper }}"
    stroke: "{{ colour }}"
    radius: 1
    padding: 0.6
    group:
      corner: {text: "{{ value }}", font: "{{ font }}", size: 13, min_size: 6, bold: true, leading: 1, align: center, valign: middle, color: "dark {{ colour }}"}
