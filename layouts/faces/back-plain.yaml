about: A back for a piece of any size or shape, with one icon and a word.
size: 30x30
# A back reads only fields that start with back_, so that nothing of the front shows through it.
defaults:
  back_color: "{{ game_colour }}"
  back_colour: "{{ back_color }}"
  back_icon: ""
  back_title: ""
  back_pattern: none
  back_font: display
background: "{{ back_colour }}"
elements:
  pattern: {pattern: "{{ back_pattern }}", step: 4, color: "lighter {{ back_colour }}"}
  body:
    box: inside
    inset: "{{ 4 if piece_shape in ['rect', 'square', 'rounded'] else 1 }}"
    gap: 1
    valign: middle
    column:
      emblem: {icon: "{{ back_icon }}", height: 14, min_height: 3, color: "ink on {{ back_colour }}"}
      title: {text: "{{ back_title }}", font: "{{ back_font }}", size: "{{ 9 if back_icon else 28 if back_title | string | length < 3 else 12 }}", min_size: 6, bold: true, leading: 1, align: center, color: "ink on {{ back_colour }}"}
