about: A player's mat, with places for cards and pieces, a reminder and a numbered track.
extends: base
size: 190x130
defaults: {font: slab, icon: flag, areas: "", columns: 4, track: "", track_title: "", pattern: dots}
background: "{{ paper }}"
elements:
  band: {shape: rect, box: [0, 0, 100%, 22], fill: "{{ colour }}"}
  pattern: {pattern: "{{ pattern }}", box: [0, 0, 100%, 22], color: "lighter {{ colour }}"}
  frame: {shape: rect, box: [0, -3, 100%, 3], fill: "{{ colour }}"}
  header:
    box: [8, 5, -8, 13]
    gap: 4
    row:
      mark: {icon: "{{ icon }}", width: 12, color: "ink on {{ colour }}"}
      title: {text: "{{ title }}", width: 0, grow: 1, font: "{{ font }}", size: 24, min_size: 9, bold: true, leading: 1, valign: middle, color: "ink on {{ colour }}"}
      type: {text: "{{ type }}", font: "{{ text_font }}", size: 11, min_size: 6, bold: true, caps: true, spacing: 0.1, valign: middle, color: "ink on {{ colour }}"}
  body:
    box: [8, 27, -8, -8]
    gap: 3.5
    column:
      places:
        height: 20
        grow: 1
        gap: 3.5
        columns: "{{ columns }}"
        grid:
          area:
            repeat: "{{ areas }}"
            fill: "pale {{ colour }}"
            stroke: "60% {{ colour }}"
            stroke_width: 0.5
            dash: [2.5, 1.5]
            radius: 3
            padding: 2.5
            gap: 1
            column:
              area_name: {text: "{{ this_name or this }}", font: "{{ font }}", size: 12, min_size: 6, bold: true, align: center, color: "deep {{ colour }}"}
              area_text: {text: "{{ this }}", when: this_name, font: "{{ text_font }}", size: 9, min_size: 6, align: center}
      text: {text: "{{ text }}", font: "{{ text_font }}", size: 10, min_size: 6, color: "{{ ink }}"}
      gauge:
        gap: 1
        column:
          track_title: {text: "{{ track_title }}", font: "{{ text_font }}", size: 9, min_size: 6, bold: true, caps: true, spacing: 0.08, color: "deep {{ colour }}"}
          track: {track: "{{ track }}", height: 16, gap: 1, radius: 1.5, every: 5, font: "{{ font }}", size: 13, fill: "{{ paper }}", stroke: "deep {{ colour }}", color: "{{ ink }}"}
