land:
  defaults: {tint: "{{ looks[name].colour }}"}
  background: "60% {{ tint }}"
  elements:
    rim: {shape: outline, inset: 1.5, stroke: "pale {{ tint }}", stroke_width: 0.6}
    sign: {icon: "{{ looks[name].icon }}", box: [center, 5, 16, 16], color: "dark {{ tint }}"}
    word: {text: "{{ name }}", box: [center, 22.5, 20, 5], font: stencil, size: 9.5, caps: true, align: center,
           valign: middle, color: "dark {{ tint }}"}

# One band for each land in the card's `ways` column.
route:
  elements:
    body:
      box: [3, 3, -3, -3]
      gap: 1
      column:
        way:
          repeat: "{{ ways }}"
          grow: 1
          height: 5
          fill: "60% {{ looks[this].colour }}"
          radius: 2
          group:
            scatter: {pattern: "{{ looks[this].icon }}", step: 9, radius: 2, when: "';' not in ways",
                      color: "50% {{ looks[this].colour }}"}
            large:
              when: "';' not in ways"
              group:
                disc: {shape: circle, box: [center, 5, 27, 27], fill: white}
                emblem: {icon: "{{ looks[this].icon }}", box: [center, 9.5, 18, 18], color: "dark {{ looks[this].colour }}"}
                word: {text: "{{ this }}", box: [1, 35, -1, 9], font: stencil, size: 19, caps: true, align: center,
                       valign: middle, color: "dark {{ looks[this].colour }}"}
            small:
              when: "';' in ways"
              group:
                sign: {icon: "{{ looks[this].icon }}", box: [2, center, 12, 75%], color: "dark {{ looks[this].colour }}"}
                label: {text: "{{ this }}", box: [15.5, 0, -1, 100%], font: stencil, size: 12, min_size: 9, caps: true,
                        valign: middle, color: "dark {{ looks[this].colour }}"}
        caption: {text: "{{ ':eye: ' if hidden }}{{ quote }}", height: 7.5, font: hand, size: 9.5, min_size: 8,
                  leading: 1, align: center, valign: middle}

camera:
  elements:
    screen: {shape: rect, box: [3, 3, -3, 33], radius: 2, fill: "#16323a"}
    scan: {pattern: lines, box: [3, 3, -3, 33], radius: 2, step: 1.5, color: "#22474f"}
    star: {image: "art/{{ monster | lower | replace(' ', '-') }}.svg", box: [7, 8, -7, 28]}
    light: {shape: circle, box: [5, 5.2, 2, 2], fill: "#ff4d3d"}
    live: {text: Monster-View Camera, box: [8, 4.2, -4, 4], size: 6.5, bold: true, caps: true, valign: middle, color: white}
    who: {text: "{{ monster }}", box: [3, 37.5, -3, 9], font: stencil, size: 12, min_size: 9, leading: 1, align: center,
          valign: middle, color: "{{ game_colour }}"}
    rule: {text: "This monster is **sighted**.\nMonster player: if you draw this, play it at once.", box: [3, 47.5, -3, -3],
           size: 7.5, align: center, valign: middle}

channel:
  defaults: {tint: "{{ game_colour }}", sign: claw, words: "{{ game_name }}"}
  elements:
    sea: {shape: rect, inset: 3, radius: 2, fill: "30% {{ tint }}"}
    swell: {pattern: waves, inset: 3, radius: 2, color: "pale {{ tint }}"}
    disc: {shape: circle, box: [center, 11, 26, 26], fill: "{{ tint }}"}
    mark: {icon: "{{ sign }}", box: [center, 15.5, 17, 17], color: white}
    title: {text: "{{ words }}", box: [5, 40, -5, 14], font: stencil, size: 15, caps: true, leading: 1, align: center,
            valign: middle, color: "dark {{ tint }}"}

hidden:
  extends: channel
  defaults: {tint: "#d9600f", sign: eye, words: Hidden}

sighting:
  background: "#ffe9c7"
  elements:
    flash: {pattern: rays, box: [0, 0, 100%, -10], color: "#ffcf8a"}
    label: {text: Last known sighting, box: [1, 1.5, -1, 3.5], font: condensed, size: 7, bold: true, caps: true,
            align: center, valign: middle, color: "#8a3a06"}
    figure: {image: "{{ art }}", box: [1, 6, -1, -10]}
    plate: {shape: rect, box: [0, -10, 100%, 10], fill: "#16323a"}
    title: {text: "{{ name }}", box: [1.5, -9.3, -1.5, 8], font: stencil, size: 11, min_size: 7, leading: 1,
            align: center, valign: middle, color: white}

contestant:
  background: "pale {{ colour }}"
  elements:
    figure: {icon: runner, box: [1, 2, -1, 13], color: "deep {{ colour }}"}
    plate: {shape: rect, box: [0, -7, 100%, 7], fill: "{{ colour }}"}
    badge: {icon: "{{ icon }}", box: [center, -6, 4.8, 4.8], color: "ink on {{ colour }}"}

ocean:
  background: "#d8eef3"
  elements:
    swell: {pattern: waves, step: 9, color: "#c8e6ee"}
    coast: {image: art/coast.svg, fit: stretch}
    lead: {text: "Live! Tonight! Survive…", box: [10, 6, 120, 9], font: hand, size: 20, color: "#c8550b"}
    heading: {text: Monster Island, box: [10, 15, 190, 19], font: stencil, size: 46, caps: true, color: "{{ game_colour }}"}
    cast:
      box: [-112, 4, 102, 32]
      gap: 3
      row:
        star: {image: "art/{{ this }}.svg", repeat: [t-rex, zombie-swarm, thing-from-another-planet], width: 32}
    # Tiles cover the spaces' own names, so each column has its letter above it.
    letters:
      box: [40, 41, 265, 27]
      row:
        signpost:
          repeat: [B, C, D, E, F, G, H, I, J]
          width: 29.44
          group:
            letter: {text: "{{ this }}", box: [0, "{{ 17.5 if this_number is odd else 1 }}", 100%, 9], font: stencil,
                     size: 20, align: center, valign: middle, color: "#16323a"}
    trails:
      box: [10, -19, -10, 19]
      gap: 8
      row:
        trail:
          repeat: [T-Rex, Zombie Swarm, The Thing]
          grow: 1
          width: 50
          group:
            tab: {shape: rounded, box: [0, 2, 100%, 12], fill: "#16323a"}
            word: {text: ":down: {{ this }}: trail :down:", box: [0, 2, 100%, 12], font: stencil, size: 14, align: center,
                   valign: middle, color: white}
