about: A card played from the hand. Its cost, icon and type run down the edge that shows in a fan.
extends: base
size: 63x88
defaults: {icon: bolt}
background: "{{ paper }}"
elements:
  band: {shape: rect, box: [0, 0, 15, 100%], fill: "{{ colour }}"}
  edge: {shape: rect, box: [15, 0, 1, 100%], fill: "light {{ colour }}"}
  spine:
    box: [4.6, 5, 8.4, -5]
    gap: 2.5
    column:
      price:
        when: cost != ""
        height: 8.4
        group:
          coin: {shape: circle, fill: "{{ paper }}"}
          cost: {text: "{{ cost }}", inset: 0.6, font: "{{ font }}", size: 13, min_size: 6, bold: true, align: center, valign: middle, color: "{{ ink }}"}
      mark: {icon: "{{ icon }}", height: 7, color: "ink on {{ colour }}"}
      type: {text: "{{ type }}", height: 30, grow: 1, rotate: -90, font: "{{ text_font }}", size: 9, min_size: 6, bold: true, caps: true, spacing: 0.14, valign: middle, color: "ink on {{ colour }}"}
  body:
    box: [19, 5, -5, -5]
    gap: 2
    column:
      title: {text: "{{ title }}", height: 11, font: "{{ font }}", size: 14, min_size: 7, bold: true, leading: 1.05, align: center, valign: middle, color: "deep {{ colour }}"}
      window:
        height: 30
        min_height: 10
        group:
          disc: {shape: circle, fill: "pale {{ colour }}", when: not art}
          pattern: {pattern: "{{ pattern }}", clip: circle, step: 4, color: "22% {{ colour }}", when: not art}
          emblem: {icon: "{{ icon }}", box: [center, center, 64%, 64%], color: "deep {{ colour }}", when: not art}
          art: {image: "{{ art }}", fit: cover, radius: 2}
      text: {text: "{{ text }}", font: "{{ text_font }}", size: 10, min_size: 6, color: "{{ ink }}", align: center, valign: middle, grow: 1}
      flavour: {text: "{{ flavour }}", font: "{{ text_font }}", size: 7, min_size: 6, italic: true, color: "75% {{ ink }}", align: center}
      footer: {text: "{{ footer }}", font: "{{ text_font }}", size: 6, color: "75% {{ ink }}", align: center}
