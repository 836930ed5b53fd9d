about: A card back with a white border round an all-over pattern. The border hides a printer's drift.
extends: back-plain
size: 63x88
defaults: {back_pattern: lattice}
background: white
elements:
  panel: {shape: rect, inset: 4, radius: 2.5, fill: "{{ back_colour }}", before: pattern}
  pattern: {inset: 5.5, radius: 1.5, step: null, color: "65% {{ back_colour }}"}
  body: null
  frame: {shape: rect, inset: 5.5, radius: 1.5, stroke: white, stroke_width: 0.4}
  label:
    when: back_icon or back_title
    box: [center, center, 46, 46]
    group:
      lozenge: {shape: diamond, fill: white, stroke: "dark {{ back_colour }}", stroke_width: 0.6}
      middle:
        box: [center, center, 25, 21]
        gap: 0.6
        valign: middle
        column:
          emblem: {icon: "{{ back_icon }}", height: 17, min_height: 6, color: "deep {{ back_colour }}"}
          title: {text: "{{ back_title }}", font: "{{ back_font }}", size: 11, min_size: 6, bold: true, leading: 1, align: center, color: "deep {{ back_colour }}"}
