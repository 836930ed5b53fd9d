notice:
  size: 63.5x88.9
  background: "#f7f9ea"
  elements:
    scene: {image: art/town.svg, box: [0, 0, 100%, 33], fit: cover}
    disc: {shape: circle, box: [center, 12, 17, 17], fill: "#d7ea7c", stroke: "#141a16", stroke_width: 0.7}
    emblem: {icon: "{{ icon }}", box: [center, 14.75, 11.5, 11.5], color: "#141a16"}
    band: {shape: rect, box: [0, 32, 100%, 8.5], fill: "#141a16"}
    title: {text: "{{ name }}", box: [4, 32.4, -4, 7.4], font: condensed, bold: true, caps: true, size: 12.5, min_size: 9, align: center, valign: middle, color: "#d7ea7c"}
    drips:
      shape: path
      box: [0, 40.3, 100%, 3]
      view: 64x3
      path: M0 0h64v.6h-5v1.4a.7.7 0 0 1-1.4 0V.6H49v.7a.6.6 0 0 1-1.2 0V.6H20v1a.6.6 0 0 1-1.2 0v-1H9v1.6a.7.7 0 0 1-1.4 0V.6H0z
      fill: "#141a16"
    body:
      box: [5, 44.5, -5, -4]
      gap: 1.5
      column:
        line: {text: "{{ this }}", repeat: "{{ lines }}", size: 10, min_size: 7, leading: 1.12}
        example: {text: "{{ example }}", when: not needs, size: 8.5, min_size: 6.5, italic: true, leading: 1.12, color: "#35502a"}
        space: {group: {}, grow: 1}
        needs: {text: "Needs {{ needs }}", when: needs, size: 7, bold: true, align: center, color: "#35502a"}

chit:
  size: 16x16
  defaults: {label: "{{ name }}"}
  background: "{{ colour }}"
  elements:
    emblem: {icon: "{{ icon }}", box: [center, 1.6, 9.4, 9.4], color: "#141a16"}
    label: {text: "{{ label }}", box: [1, 11.2, -1, 3.4], size: 7.5, bold: true, align: center, color: "#141a16"}

sign:
  background: "#f7f9ea"
  elements:
    band: {shape: rect, box: [0, 0, 100%, 17], fill: "#35502a"}
    emblem: {icon: "{{ icon }}", box: [6, 4.5, 10, 10], color: "#d7ea7c"}
    title: {text: "{{ name }}", box: [19, 4.5, 50, 10], font: stencil, size: 20, valign: middle, color: "#d7ea7c"}
    text: {text: "{{ text }}", box: [88, 4.5, -6, 10], size: 9, align: right, valign: middle, color: white}
    spaces:
      box: [5, 22, -5, 20]
      gap: 1
      columns: 10
      grid:
        space:
          repeat: "{{ spaces }}"
          fill: white
          stroke: "#35502a"
          radius: 1.5
          valign: middle
          column:
            label: {text: "{{ this }}", font: condensed, size: "{{ 22 if this is number else 14 }}", align: center, color: "#35502a"}
