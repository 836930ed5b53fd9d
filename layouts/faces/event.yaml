about: Something that happens to everyone, read aloud from under a banner.
extends: base
size: 63x88
defaults: {font: slab, icon: burst, pattern: rays}
background: "{{ paper }}"
elements:
  card:
    align: center
    box: [0, 0, 100%, -5]
    column:
      window:
        height: 34
        min_height: 18
        group:
          sky: {shape: rect, fill: "{{ colour }}"}
          pattern: {pattern: "{{ pattern }}", color: "lighter {{ colour }}", when: not art}
          emblem: {icon: "{{ icon }}", box: [center, 6, 60%, -4], color: "ink on {{ colour }}", when: not art}
          art: {image: "{{ art }}", fit: cover}
      banner:
        height: 12
        fill: "dark {{ colour }}"
        padding: [5, 1]
        group:
          title: {text: "{{ title }}", font: "{{ font }}", size: 14, min_size: 7, bold: true, leading: 1, align: center, valign: middle, color: "ink on dark {{ colour }}"}
      body:
        grow: 1
        padding: [5.5, 1.8]
        gap: 1.5
        column:
          type: {text: "{{ type }}", font: "{{ text_font }}", size: 7, min_size: 6, bold: true, caps: true, spacing: 0.12, align: center, color: "deep {{ colour }}"}
          text: {text: "{{ text }}", font: "{{ text_font }}", size: 10, min_size: 6, color: "{{ ink }}", align: center, valign: middle, grow: 1}
          flavour: {text: "{{ flavour }}", font: "{{ text_font }}", size: 7, min_size: 6, italic: true, color: "75% {{ ink }}", align: center}
      footer: {text: "{{ footer }}", width: 100% - 10, font: "{{ text_font }}", size: 6, color: "75% {{ ink }}", align: center}
