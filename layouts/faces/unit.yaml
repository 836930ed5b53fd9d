about: A creature, ship or hero, with a picture, a cost, rules text and numbers.
extends: base
size: 63x88
defaults:
  font: slab
  icon: helmet
  pattern: rays
  attack: ""
  defense: ""
  defence: "{{ defense }}"
  health: ""
  move: ""
  stats: {sword: "{{ attack }}", shield: "{{ defence }}", heart: "{{ health }}", boot: "{{ move }}"}
background: "{{ colour }}"
elements:
  header:
    box: [5, 4.6, -5, 9]
    gap: 1.5
    row:
      title: {text: "{{ title }}", width: 0, grow: 1, font: "{{ font }}", size: 12.5, min_size: 7, bold: true, leading: 1, valign: middle, color: "ink on {{ colour }}"}
      price:
        when: cost != ""
        width: 9
        group:
          coin: {shape: circle, fill: "{{ paper }}", stroke: "dark {{ colour }}", stroke_width: 0.5}
          cost: {text: "{{ cost }}", inset: 0.8, font: "{{ font }}", size: 13, min_size: 6, bold: true, align: center, valign: middle, color: "{{ ink }}"}
  card:
    box: [3.5, 15, -3.5, -3.5]
    fill: "{{ paper }}"
    radius: 2
    padding: 1.2
    gap: 1
    column:
      window:
        height: 31
        min_height: 13
        grow: "{{ 0 if text or flavour else 100 }}"
        group:
          sky: {shape: rect, radius: 1.2, fill: "30% {{ colour }}"}
          pattern: {pattern: "{{ pattern }}", radius: 1.2, color: "18% {{ colour }}", when: not art}
          emblem: {icon: "{{ icon }}", box: [center, center, 70%, 70%], color: "deep {{ colour }}", when: not art}
          art: {image: "{{ art }}", fit: cover, radius: 1.2}
      body:
        grow: 1
        padding: [1.4, 0.5]
        gap: 1.2
        column:
          type: {text: "{{ type }}", font: "{{ text_font }}", size: 7, min_size: 6, bold: true, caps: true, spacing: 0.06, color: "deep {{ colour }}"}
          text: {text: "{{ text }}", font: "{{ text_font }}", size: 8.5, min_size: 6, color: "{{ ink }}"}
          flavour: {text: "{{ flavour }}", font: "{{ text_font }}", size: 7, min_size: 6, italic: true, color: "75% {{ ink }}"}
      numbers:
        gap: 1
        row:
          stat:
            repeat: "{{ stats }}"
            grow: 1
            height: 7
            fill: "pale {{ colour }}"
            radius: 1.2
            padding: 0.5
            gap: 0.8
            align: center
            row:
              stat_icon: {icon: "{{ this_icon }}", width: 4.4, color: "deep {{ colour }}"}
              stat_name: {text: "{{ this_label }}", font: "{{ text_font }}", size: 7, min_size: 6, valign: middle}
              stat_value: {text: "{{ this }}", font: "{{ font }}", size: 12, min_size: 6, bold: true, valign: middle}
      footer: {text: "{{ footer }}", inset: 0.3, font: "{{ text_font }}", size: 6, color: "75% {{ ink }}", align: center}
