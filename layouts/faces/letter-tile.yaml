about: A letter, digit or sign, with its points in the corner.
extends: base
size: 19x19
defaults: {font: slab, color: "#c89b4a", letter: "", points: "{{ value }}"}
background: "25% {{ colour }}"
elements:
  frame: {shape: outline, inset: 1, radius: 1.4, stroke: "{{ colour }}", stroke_width: 0.3}
  letter: {text: "{{ letter }}", box: [2, 1.8, -2.6, -3.6], font: "{{ font }}", size: 30, min_size: 6, bold: true, leading: 1, align: center, valign: middle, color: "{{ ink }}"}
  emblem: {icon: "{{ icon }}", inset: 4.5, color: "{{ ink }}", when: letter == ""}
  points: {text: "{{ points }}", box: [-9, -4.7, 7, 3.2], font: "{{ text_font }}", size: 7.5, min_size: 6, bold: true, leading: 1, align: right, valign: bottom, color: "{{ ink }}"}
