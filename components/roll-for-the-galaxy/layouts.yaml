console:
  background: "#f8f6fd"
  elements:
    scene: {image: art/orbit.svg, box: [0, 0, 100%, 24], fit: cover}
    title: {text: "{{ name }}", box: [6, 12.5, 60, 10], font: techno, bold: true, caps: true, size: 17, valign: middle, color: white, halo: "#15123a"}
    body:
      box: [5, 27, -5, -5]
      gap: 1.4
      valign: spread
      column:
        step:
          repeat: "{{ steps }}"
          gap: 2.4
          valign: top
          row:
            badge:
              width: 9.5
              height: 9.5
              group:
                face: {shape: rounded, radius: 2, fill: "{{ tint }}"}
                emblem: {icon: "{{ icon }}", inset: 1.6, color: white}
            lines:
              width: 0
              grow: 1
              column:
                heading: {text: "{{ this_number }}  {{ title }}", font: techno, bold: true, caps: true, size: 10, color: "{{ tint }}"}
                words: {text: "{{ words }}", size: 8.5, min_size: 7, leading: 1.14}

console-reverse:
  extends: console
  with: {name: The phases, steps: "{{ phases }}"}

scores:
  background: white
  elements:
    emblem: {icon: planet, box: [6, 5, 10, 10], color: "#f08a4b"}
    title: {text: Final scores, box: [18, 5, -6, 10], font: techno, bold: true, caps: true, size: 17, valign: middle, color: "#3b2a7a"}
    games:
      box: [6, 18, -6, -6]
      gap: 4
      column:
        game:
          repeat: 2
          table: [Player, " ", " ", " ", " ", " "]
          rows: [Chips, Worlds, Developments, Bonuses]
          total: Total
          widths: [2.1, 1, 1, 1, 1, 1]
          size: 8.5
          fill: "#e4def6"
          stroke: "#8b7fb8"
