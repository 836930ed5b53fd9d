about: A figure to stand up, with its name at its feet.
extends: base
size: 25x38
defaults: {icon: person, pattern: rays}
background: "25% {{ colour }}"
elements:
  pattern: {pattern: "{{ pattern }}", box: [0, 0, 100%, -9], color: "pale {{ colour }}", when: not art}
  emblem: {icon: "{{ icon }}", box: [2.5, 4, -2.5, -11], color: "deep {{ colour }}", when: not art}
  art: {image: "{{ art }}", box: [0, 0, 100%, -9], fit: cover}
  plate: {shape: rect, box: [0, -9, 100%, 9], fill: "{{ colour }}"}
  title: {text: "{{ title }}", box: [1.5, -8.5, -1.5, 7.3], font: "{{ font }}", size: 9, min_size: 6, bold: true, leading: 1, align: center, valign: middle, color: "ink on {{ colour }}"}
  worth:
    when: value != ""
    box: [-8, 1.5, 6.5, 6.5]
    group:
      disc: {shape: circle, fill: "{{ paper }}", stroke: "deep {{ colour }}"}
      value: {text: "{{ value }}", inset: 0.5, font: "{{ font }}", size: 10, min_size: 6, bold: true, leading: 1, align: center, valign: middle, color: "{{ ink }}"}
