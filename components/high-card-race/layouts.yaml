theme:
  defaults:
    cream: "#fbf3df"
    gold: "#e0a526"
    tar: "#1d2430"
    # `turn` is the suit's direction, in degrees clockwise from straight ahead.
    suits:
      spades: {mark: spade, hue: "#1d2a4d", turn: 0}
      hearts: {mark: heart, hue: "#c62833", turn: 90}
      clubs: {mark: club, hue: "#17754f", turn: -45}
      diamonds: {mark: diamond, hue: "#d9730d", turn: 45}

road-card:
  extends: theme
  size: 63.5x88.9
  defaults:
    hue: "{{ suits[suit].hue }}"
    mark: "{{ suits[suit].mark }}"
    court: "{{ {'J': 'helmet', 'Q': 'flower', 'K': 'crown'}.get(rank, '') }}"
  background: white
  elements:
    frame: {shape: rect, inset: 3.2, radius: 2.5, stroke: "40% {{ hue }}", stroke_width: 0.4}
    corners:
      repeat: [0, 180]
      rotate: "{{ this }}"
      group:
        rank: {text: "{{ rank }}", box: [4.5, 5, 11, 9], font: slab, size: 22, bold: true, align: center, valign: middle, color: "{{ hue }}"}
        suit: {icon: "{{ mark }}", box: [6.75, 14, 6.5, 6.5], color: "{{ hue }}"}
        pips: {pips: "{{ 1 if rank == 'A' else rank }}", when: not court, of: "{{ mark }}", size: 3.2, gap: 0.3, align: right, box: [20, 7.2, -6.5, 4], color: "{{ hue }}"}
        badge: {icon: "{{ court }}", when: court, box: [-15.5, 5.5, 9, 9], color: "{{ gold }}"}
    dial: {shape: circle, box: [center, center, 48, 48], fill: "pale {{ hue }}", stroke: "{{ gold if court else hue }}", stroke_width: "{{ 1.4 if court else 0.5 }}"}
    rays: {pattern: rays, when: court, box: [center, center, 46.6, 46.6], clip: circle, color: "22% {{ hue }}"}
    road:
      box: [center, center, 24, 44]
      rotate: "{{ suits[suit].turn }}"
      group:
        arrow: {shape: polygon, points: [[12, 0], [24, 10], [20, 10], [20, 34], [24, 34], [12, 44], [0, 34], [4, 34], [4, 10], [0, 10]], fill: "{{ hue }}"}
        ahead: {shape: line, points: [[12, 4], [12, 10]], stroke: white, stroke_width: 0.7, dash: [2.2, 1.4]}
        behind: {shape: line, points: [[12, 40], [12, 34]], stroke: white, stroke_width: 0.7, dash: [2.2, 1.4]}
        car: {icon: car, box: [center, center, 21, 21], color: white}

racing-back:
  extends: theme
  size: 63.5x88.9
  background: white
  elements:
    panel: {shape: rect, inset: 4, radius: 2.5, fill: "{{ game_colour }}"}
    rays: {pattern: rays, inset: 5.5, color: "90% {{ game_colour }}"}
    flags:
      repeat: [5.5, -12.5]
      box: [5.5, "{{ this }}", -5.5, 7]
      fill: "{{ cream }}"
      group:
        checks: {pattern: checks, step: 3.5, color: "{{ tar }}"}
    frame: {shape: rect, inset: 5.5, stroke: "{{ gold }}", stroke_width: 0.5}
    sun: {shape: circle, box: [center, 19, 35, 35], fill: "{{ cream }}"}
    racer: {image: art/racer.svg, box: [7, 28, -8, 19]}
    first: {text: High Card, box: [6, 56.5, -6, 7], font: slab, size: 15, bold: true, caps: true, spacing: 0.06, align: center, valign: middle, color: "{{ cream }}"}
    second: {text: Race, box: [6, 63, -6, 10], font: slab, size: 25, bold: true, italic: true, caps: true, spacing: 0.08, align: center, valign: middle, color: "{{ gold }}"}

# The box's lid is the back of a card, with green to the edge.
lid:
  extends: racing-back
  background: "{{ game_colour }}"

blurb:
  extends: lid
  elements:
    sun: null
    racer: null
    first: {box: [6, 18, -6, 7]}
    second: {box: [6, 24.5, -6, 10]}
    pitch: {text: "Plan {{ plan }} moves in secret, then flip together. Your suit steers, and the high card holds the road.", box: [10, 38, -10, 20], size: 9, align: center, valign: middle, color: "{{ cream }}"}
    facts: {text: ":people: {{ game_players }}   :hourglass: {{ game_time }}\nA game by {{ game_designer }}", box: [8, 61, -8, 11], size: 8.5, leading: 1.5, bold: true, align: center, valign: middle, color: "{{ gold }}"}

compass:
  extends: player-aid
  with: {title: Which way?, icon: car, font: slab}
  elements:
    rose:
      box: [center, 19, 50, 50]
      group:
        lines:
          repeat: [{turn: 0, hue: "#1d2a4d"}, {turn: 90, hue: "#c62833"}, {turn: -45, hue: "#17754f"}, {turn: 45, hue: "#d9730d"}]
          shape: rect
          box: [center, 20%, 2.5%, 60%]
          rotate: "{{ turn }}"
          fill: "{{ hue }}"
        marks:
          repeat:
            - {mark: spade, hue: "#1d2a4d", x: 42%, y: 1%}
            - {mark: spade, hue: "#1d2a4d", x: 42%, y: 83%}
            - {mark: heart, hue: "#c62833", x: 1%, y: 42%}
            - {mark: heart, hue: "#c62833", x: 83%, y: 42%}
            - {mark: club, hue: "#17754f", x: 13%, y: 13%}
            - {mark: club, hue: "#17754f", x: 71%, y: 71%}
            - {mark: diamond, hue: "#d9730d", x: 71%, y: 13%}
            - {mark: diamond, hue: "#d9730d", x: 13%, y: 71%}
          icon: "{{ mark }}"
          box: ["{{ x }}", "{{ y }}", 16%, 16%]
          color: "{{ hue }}"
        hub: {shape: circle, inset: 18, fill: white, stroke: "#1d2430", stroke_width: 0.5}
        driver: {icon: car, inset: 20, color: "#1d2430"}
    note: {text: "The same from either end.\nAces are low.", box: [5, 71, -5, 8], size: 8.5, align: center, valign: middle}

round-order:
  extends: player-aid
  with:
    title: Each round
    icon: flag
    font: slab
    steps:
      - "**Deal** {{ hand }} cards each."
      - "**Plan:** stack {{ plan }} face down, and discard the rest."
      - "**Flip** the top card together. Move one point, lowest card first."
      - "**Clash:** the highest card stays. The others drop back a row."
      - "**Repeat** 3 and 4 until the plans are played."
    text: The first car to hold the far line wins.
  elements:
    step_text: {size: 9.5}

car:
  background: "{{ colour }}"
  elements:
    ring: {shape: outline, inset: 1.2, stroke: "ink on {{ colour }}", stroke_width: 0.35}
    car: {icon: car, box: [center, 2.6, 13.8, 13.8], color: "ink on {{ colour }}"}
    numbers: {text: "{{ car }}", repeat: [2.2, -6.2], box: ["{{ this }}", center, 4, 4], font: slab, size: 9, bold: true, align: center, valign: middle, color: "ink on {{ colour }}"}

# Everything on the board but the lattice, drawn once from each end.
trackside:
  extends: theme
  elements:
    ends:
      repeat: [{name: South line, turn: 0}, {name: North line, turn: 180}]
      rotate: "{{ turn }}"
      group:
        verge: {shape: rect, box: [0, 0, 27, 100%], fill: "{{ game_colour }}"}
        kerb: {shape: rect, box: [27, 0, 4, 100%], fill: white}
        stripes: {shape: line, points: [[29, 0], [29, 360]], stroke: "#c62833", stroke_width: 4, dash: [8, 8]}
        title: {text: "{{ game_name }}", box: [3, 90, 21, 180], rotate: 90, font: slab, size: 40, bold: true, italic: true, caps: true, spacing: 0.1, align: center, valign: middle, color: "{{ cream }}"}
        cars: {icon: car, repeat: [45, 295], box: [3.5, "{{ this }}", 20, 20], color: "{{ gold }}"}
        flag: {pattern: checks, box: [31, -12, 178, 12], step: 4, color: "{{ tar }}"}
        line: {text: "{{ name }}", box: [31, -24.5, 178, 11], font: slab, size: 18, bold: true, caps: true, spacing: 0.25, align: center, valign: middle, color: "{{ game_colour }}"}
