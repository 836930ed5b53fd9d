# Cards. Both decks extend `card`, so a cost is always in the same corner.
card:
  elements:
    band: {shape: rect, box: [0, 0, 100%, 14], fill: "{{ band }}"}
    title: {text: "{{ name }}", box: [3.5, 3.2, 24.5, 9], font: stencil, size: 11, min_size: 8, leading: 1, valign: middle, color: white}
    tag: {shape: rect, box: [-11.5, 3, 8.3, 9.4], radius: 1.2, fill: "#f6efd9"}
    cost: {text: "{{ cost }}", box: [-11.5, 3.6, 8.3, 5.4], font: stencil, size: 13, align: center, valign: middle}
    unit: {text: AP, box: [-11.5, 9, 8.3, 2.8], size: 6, bold: true, align: center}

mine:
  extends: card
  defaults: {band: "#9c2f1c"}
  elements:
    title: {text: "{{ space }}", size: 24}
    map: {board: field, mark: "{{ space }}", color: "#9c2f1c", near: "#eba07f", box: [3.5, 17, 19, 42]}
    effect:
      box: [23, 17, -3.2, 42]
      valign: spread
      column:
        emblem: {icon: claymore, height: 12, color: "#4b5a2a"}
        verb: {text: Detonate, font: condensed, size: 9, bold: true, caps: true, align: center, color: "#9c2f1c"}
        direct: {text: "**−2 HP**\non {{ space }}", size: 8, align: center}
        splash: {text: "**−1 HP**\nnext to it", size: 8, align: center}

order:
  extends: card
  defaults: {band: "#4b5a2a"}
  elements:
    disc: {shape: circle, box: [center, 16.5, 19, 19], fill: "#ebe9cf"}
    sight: {shape: circle, box: [center, 16.5, 19, 19], stroke: "#4b5a2a", stroke_width: 0.5, dash: [5.5, 1.96]}
    emblem: {icon: "{{ icon }}", box: [center, 20, 12, 12], color: "#4b5a2a"}
    body:
      box: [3.5, 37, -3.5, -3.5]
      gap: 1
      valign: middle
      column:
        stays: {text: Lay this in front of you, when: stays, size: 7, italic: true, align: center, color: "#9c2f1c"}
        text: {text: "{{ text }}", size: 8.5, min_size: 7, align: center}

kitbag:
  elements:
    camouflage: {image: art/camouflage.svg, inset: 3, radius: 2, fit: cover}
    disc: {shape: circle, box: [center, 15, 26, 26], fill: "#f6efd9", stroke: "#4b5a2a", stroke_width: 0.7}
    emblem: {icon: claymore, box: [center, 19, 18, 18], color: "#4b5a2a"}
    title: {text: CLAYMORE, box: [4, 44, -4, 7], font: stencil, size: 14, min_size: 10, align: center, valign: middle, color: "#313c19"}

# Soldiers are solid while fit, and pale once hurt.
soldier-fit:
  defaults: {face: "{{ colour }}", ink: "ink on {{ colour }}"}
  background: "{{ face }}"
  elements:
    ring: {shape: outline, inset: 1.2, stroke: "{{ ink }}", stroke_width: 0.4}
    badge: {icon: "{{ icon }}", box: [center, 2.8, 5.4, 5.4], color: "{{ ink }}"}
    health: {text: "2", box: [center, 8.4, 10, 7], font: stencil, size: 18, align: center, valign: middle, color: "{{ ink }}"}
soldier-hurt:
  extends: soldier-fit
  defaults: {face: "pale {{ colour }}", ink: "deep {{ colour }}"}
  elements:
    ring: {dash: [1.5, 1], stroke_width: 0.7}
    health: {text: "1"}

# The board's three kinds of space, and the briefing beside them.
ground:
  defaults: {soil: "{{ '#f3ecd2' if row is odd else '#e6e4bf' }}", ink: "#4b5a2a", mark: mine, strength: 0.16}
  background: "{{ soil }}"
  elements:
    mark: {icon: "{{ mark }}", box: [center, 8, 10.5, 10.5], color: "{{ ink }}", opacity: "{{ strength }}"}
    id: {text: "{{ id }}", box: [1.5, 1.2, 17, 5.5], font: stencil, size: 12, color: "{{ ink }}"}
landing:
  extends: ground
  defaults: {soil: "#f0c94a", ink: "#5c4408", mark: helicopter, strength: 1}
trench:
  extends: ground
  defaults: {soil: "#33502c", ink: "#e6e4bf", mark: up, strength: 0.8}

briefing:
  elements:
    edge: {shape: rect, inset: 2, radius: 3, stroke: "#4b5a2a", stroke_width: 1}
    scene: {image: art/airlift.svg, box: [136, 9, 52, 70], fit: cover, radius: 2}
    title: {text: CLAYMORE, box: [136, 81, 52, 12], font: stencil, size: 24, min_size: 18, align: center, valign: middle, color: "#4b5a2a"}
    tape: {pattern: stripes, box: [136, 94, 52, 3.5], step: 3, color: "#d9a521"}
    orders:
      box: [137, 102, 50, 153]
      valign: spread
      column:
        order:
          gap: 1.2
          repeat:
            Your turn: "Draw a card, then spend up to **{{ action_points }} AP**."
            Move · 1 AP: Step to an empty space next to you. Corners count.
            Reinforce · 1 AP: "Put your fallen soldier on a start space, with {{ health }} HP."
            Detonate · 1 AP: "Discard a mine: **−2 HP** on its space, and **−1 HP** next to it."
            Play a card: Pay the AP in its corner.
            Get out: The first soldier on a golden space wins.
          column:
            heading: {text: "{{ this_name }}", font: stencil, size: 12, color: "#9c2f1c"}
            text: {text: "{{ this }}", font: slab, size: 10}
