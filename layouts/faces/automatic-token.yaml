about: What a small, round, hex or triangular piece with no `front` gets.
extends: base
defaults: {title: "", font: sans}
background: "{{ colour }}"
elements:
  panel: {shape: outline, inset: "{{ rim }}", radius: "{{ rim }}", fill: "pale {{ colour }}"}
  body:
    box: inside
    inset: "{{ margin }}"
    gap: "{{ gap }}"
    valign: middle
    column:
      window:
        height: 40%
        min_height: "{{ least_window }}"
        row:
          emblem: {icon: "{{ icon }}", grow: 1, color: "deep {{ colour }}"}
          art: {image: "{{ this }}", repeat: "{{ pictures }}", grow: 1}
      title: {text: "{{ title }}", font: "{{ font }}", size: "{{ title_size }}", min_size: "{{ least_title }}", bold: true, leading: 1.02, align: center}
      type: {text: "{{ type }}", font: "{{ text_font }}", size: "{{ flavour_size }}", min_size: "{{ least_size }}", leading: 1.05, align: center, color: "dark {{ colour }}"}
      text: {text: "{{ this }}", repeat: "{{ paragraphs }}", font: "{{ text_font }}", size: "{{ text_size }}", min_size: "{{ least_size }}", leading: 1.08, align: center}
      details: {text: "{{ details }}", font: "{{ text_font }}", size: "{{ flavour_size }}", min_size: "{{ least_size }}", leading: 1.05, align: center, color: "78% {{ ink }}"}
