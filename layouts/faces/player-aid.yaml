about: A reminder of the turn, as numbered steps and free text.
extends: base
size: 63x88
defaults: {icon: info, steps: ""}
background: "{{ paper }}"
elements:
  band: {shape: rect, box: [0, 0, 100%, 14], fill: "{{ colour }}"}
  foot: {shape: rect, box: [0, -3.5, 100%, 3.5], fill: "{{ colour }}"}
  header:
    box: [5, 4.6, -5, 8]
    gap: 2
    row:
      mark: {icon: "{{ icon }}", width: 6, color: "ink on {{ colour }}"}
      title: {text: "{{ title }}", width: 0, grow: 1, font: "{{ font }}", size: 12.5, min_size: 7, bold: true, leading: 1, valign: middle, color: "ink on {{ colour }}"}
  body:
    box: [5, 16.5, -5, -5]
    gap: 1.7
    column:
      type: {text: "{{ type }}", font: "{{ text_font }}", size: 7, min_size: 6, bold: true, caps: true, spacing: 0.08, color: "deep {{ colour }}"}
      step:
        repeat: "{{ steps }}"
        gap: 1.6
        valign: top
        row:
          bullet:
            width: 4.4
            height: 4.4
            group:
              disc: {shape: circle, fill: "{{ colour }}"}
              number: {text: "{{ this_number }}", font: "{{ text_font }}", size: 7.5, min_size: 6, bold: true, leading: 1, align: center, valign: middle, color: "ink on {{ colour }}"}
          step_text: {text: "{{ this }}", width: 0, grow: 1, font: "{{ text_font }}", size: 8.5, min_size: 6, valign: middle, color: "{{ ink }}"}
      rule: {shape: line, stroke: "light {{ colour }}", when: steps and text}
      text: {text: "{{ text }}", font: "{{ text_font }}", size: 8.5, min_size: 6, color: "{{ ink }}", grow: 1}
      footer: {text: "{{ footer }}", font: "{{ text_font }}", size: 6, color: "75% {{ ink }}", align: center}
