about: A secret identity, with a portrait, a team and what the player must do.
extends: base
size: 63x88
defaults: {font: classical, icon: mask, pattern: rings, team: "{{ type }}", goal: ""}
background: ["{{ colour }}", "dark {{ colour }}"]
elements:
  pattern: {pattern: "{{ pattern }}", box: [0, 0, 100%, 50], step: 5, color: white, opacity: 0.08}
  frame: {shape: outline, inset: 3.2, radius: 2, stroke: "light {{ colour }}", stroke_width: 0.4}
  card:
    inset: 5.5
    gap: 2
    column:
      window:
        height: 32
        min_height: 13
        grow: 1
        group:
          disc: {shape: circle, inset: 1.5, fill: "pale {{ colour }}", stroke: "light {{ colour }}", stroke_width: 1}
          emblem: {icon: "{{ icon }}", box: [center, center, 56%, 56%], color: "dark {{ colour }}", when: not art}
          art: {image: "{{ art }}", inset: 2, fit: cover, clip: circle}
      body:
        fill: "{{ paper }}"
        radius: 1.5
        padding: [2.5, 2.5]
        gap: 1.3
        column:
          title: {text: "{{ title }}", lines: 1, font: "{{ font }}", size: 17, min_size: 9, bold: true, leading: 1.05, align: center, color: "deep {{ colour }}"}
          team: {text: "{{ team }}", font: "{{ text_font }}", size: 7, min_size: 6, bold: true, caps: true, spacing: 0.14, align: center, color: "{{ ink }}"}
          rule: {shape: line, stroke: "light {{ colour }}", when: text or goal}
          text: {text: "{{ text }}", font: "{{ text_font }}", size: 8.5, min_size: 6, color: "{{ ink }}", align: center}
          goal: {text: "{{ goal }}", font: "{{ text_font }}", size: 8, min_size: 6, bold: true, align: center, color: "deep {{ colour }}"}
          flavour: {text: "{{ flavour }}", font: "{{ text_font }}", size: 7, min_size: 6, italic: true, color: "75% {{ ink }}", align: center}
          footer: {text: "{{ footer }}", font: "{{ text_font }}", size: 6, color: "75% {{ ink }}", align: center}
