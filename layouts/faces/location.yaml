about: A place, with a wide view, a name plate and what it is worth. It suits upright and wide cards.
extends: base
size: 63x63
defaults: {font: serif, icon: castle}
background: "{{ paper }}"
elements:
  card:
    align: center
    box: [0, 0, 100%, -4.6]
    column:
      window:
        height: 22
        min_height: 15
        grow: 3
        group:
          sky: {shape: rect, fill: ["50% {{ colour }}", "pale {{ colour }}"]}
          pattern: {pattern: "{{ pattern }}", color: white, opacity: 0.3, when: not art}
          hills: {shape: polygon, points: [[0, 70%], [14%, 52%], [30%, 72%], [58%, 60%], [80%, 42%], [100%, 66%], [100%, 100%], [0, 100%]], fill: "40% {{ colour }}", when: not art}
          land: {shape: polygon, points: [[0, 86%], [35%, 80%], [70%, 88%], [100%, 80%], [100%, 100%], [0, 100%]], fill: "65% {{ colour }}", when: not art}
          emblem: {icon: "{{ icon }}", box: [center, 30%, 55%, 62%], color: "dark {{ colour }}", when: not art}
          art: {image: "{{ art }}", fit: cover}
          worth:
            when: value != ""
            box: [-15, 4.4, 10.5, 11.5]
            group:
              badge: {shape: hex, fill: "{{ paper }}", stroke: "dark {{ colour }}", stroke_width: 0.5}
              value: {text: "{{ value }}", inset: 1.2, font: "{{ font }}", size: 14, min_size: 6, bold: true, align: center, valign: middle, color: "{{ ink }}"}
      plate:
        height: 9.5
        fill: "{{ colour }}"
        padding: [5, 0.6]
        group:
          title: {text: "{{ title }}", font: "{{ font }}", size: 13, min_size: 7, bold: true, leading: 1, valign: middle, color: "ink on {{ colour }}"}
      body:
        grow: 1
        padding: [5, 1.5]
        gap: 1.2
        column:
          type: {text: "{{ type }}", font: "{{ text_font }}", size: 7, min_size: 6, bold: true, caps: true, spacing: 0.08, color: "deep {{ colour }}"}
          text: {text: "{{ text }}", font: "{{ text_font }}", size: 8.5, min_size: 6, color: "{{ ink }}"}
          flavour: {text: "{{ flavour }}", font: "{{ text_font }}", size: 7, min_size: 6, italic: true, color: "75% {{ ink }}"}
      footer: {text: "{{ footer }}", width: 100% - 10, font: "{{ text_font }}", size: 6, color: "75% {{ ink }}", align: center}
