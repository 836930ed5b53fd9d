theme:
  defaults:
    plum: "#2b1840"
    slime: "#b6f06a"
    # Every colour of region has a sign too.
    lands:
      red: {tint: "#f7917f", mark: flame}
      green: {tint: "#9fdc7c", mark: leaf}
      yellow: {tint: "#ffe283", mark: sun}
      blue: {tint: "#92cdf7", mark: drop}

monster:
  extends: theme
  size: 63.5x88.9
  background: white
  elements:
    sky: {shape: rect, box: [0, 0, 100%, 57], fill: "35% {{ colour }}"}
    rays: {pattern: rays, box: [0, 0, 100%, 57], color: "20% {{ colour }}"}
    art: {image: "{{ art }}", box: [center, 14, 41, 41]}
    name: {text: "{{ name }}", box: [4, 4, -4, 9.5], font: display, size: 22, align: center, valign: middle, color: "{{ plum }}", halo: white}
    band: {shape: rect, box: [0, 56, 100%, 7], fill: "{{ colour }}"}
    lair: {text: ":cave: {{ lair }}", box: [4, 56, -4, 7], font: display, size: 11.5, align: center, valign: middle, color: white}
    body:
      box: [5, 64.5, -5, -4.5]
      gap: 0.8
      valign: middle
      column:
        power: {text: "{{ power }}", font: display, size: 11, align: center, color: "deep {{ colour }}"}
        text: {text: "{{ text }}", size: 8.5, min_size: 7, align: center, color: "{{ plum }}"}
        boast: {text: "“{{ boast }}”", size: 7, italic: true, align: center, color: "75% {{ plum }}"}

monster-back:
  extends: theme
  size: 63.5x88.9
  background: "{{ game_colour }}"
  elements:
    eyes: {pattern: eye, step: 11, color: "82% {{ game_colour }}"}
    maw: {shape: path, box: [7, 27, 49.5, 35], view: 100x70, path: "M0 35Q50-35 100 35Q50 105 0 35z", fill: white, stroke: "{{ plum }}", stroke_width: 1}
    iris: {shape: circle, box: [center, 31, 27, 27], fill: "{{ slime }}", stroke: "{{ plum }}", stroke_width: 1}
    pupil: {shape: ellipse, box: [center, 33.5, 8, 22], fill: "{{ plum }}"}
    glint: {shape: circle, box: [25, 36, 5, 5], fill: white}
    title: {text: Monster, box: [5, 67, -5, 11], font: display, size: 24, caps: true, align: center, valign: middle, color: "{{ slime }}", halo: "{{ plum }}"}

# A picture of the move: where you must be, an arrow, and where you may go.
rampage:
  extends: theme
  background: white
  elements:
    head: {shape: rect, box: [0, 0, 100%, 11.5], fill: "{{ game_colour }}"}
    teeth: {shape: triangle, repeat: 9, rotate: 180, box: ["{{ (this_number - 1) * 4.94 }}", 11.4, 4.94, 2.6], fill: "{{ game_colour }}"}
    name: {text: "{{ name }}", box: [3.2, 3.4, -3.2, 7], font: display, size: 12, min_size: 9, lines: 1, align: center, valign: middle, color: white}
    arrow: {icon: right, box: [center, 24, 7, 7], color: "{{ plum }}"}
    sides:
      repeat: [{x: 4.5, colours: "{{ from }}", other: monster}, {x: -17.5, colours: "{{ to }}", other: "{{ sign or 'question' }}"}]
      box: ["{{ x }}", 16, 13, 23]
      gap: 1
      valign: middle
      column:
        land:
          repeat: "{{ colours }}"
          height: 11
          fill: "{{ lands[this].tint }}"
          stroke: "{{ plum }}"
          stroke_width: 0.5
          radius: 3.5
          group:
            mark: {icon: "{{ lands[this].mark }}", inset: 1.8, color: "{{ plum }}"}
        anywhere:
          when: not colours
          height: 13
          fill: "#f6f0fc"
          stroke: "50% {{ game_colour }}"
          dash: [1.2, 0.8]
          radius: 3.5
          group:
            other_mark: {icon: "{{ other }}", inset: 2.2, color: "{{ game_colour }}"}
    body:
      box: [3.5, 40.5, -3.5, -3.5]
      gap: 1
      valign: middle
      column:
        text: {text: "{{ text }}", size: 8.5, min_size: 7, align: center, color: "{{ plum }}"}
        points: {text: "{{ 'Gain' if points > 0 else 'Lose' }} {{ plural(abs(points), 'point') }}", when: points, font: display, size: 10, align: center, color: "{{ '#2f7a1c' if points > 0 else '#c22d2d' }}"}
        flavour: {text: "{{ flavour }}", size: 6.5, italic: true, align: center, color: "75% {{ plum }}"}

rampage-back:
  extends: theme
  background: white
  elements:
    panel: {shape: rect, inset: 3, radius: 3, fill: "55% {{ slime }}"}
    tracks: {pattern: paw, inset: 3, radius: 3, step: 8, color: "{{ slime }}"}
    frame: {shape: rect, inset: 3, radius: 3, stroke: "{{ game_colour }}", stroke_width: 0.7}
    claw: {icon: claw, box: [center, 13, 25, 25], color: "{{ game_colour }}"}
    title: {text: Rampage!, box: [4, 41, -4, 9], rotate: -6, font: display, size: 19, align: center, valign: middle, color: "{{ plum }}", halo: white}

figure:
  extends: theme
  background: "22% {{ colour }}"
  elements:
    art: {image: "{{ art }}", box: [center, 2.5, 23, 23]}
    band: {shape: rect, box: [0, -7, 100%, 7], fill: "{{ colour }}"}
    name: {text: "{{ name }}", box: [1.5, -7, -1.5, 6.5], font: display, size: 10, align: center, valign: middle, color: white}

button:
  extends: theme
  background: "{{ game_colour }}"
  elements:
    plate: {shape: outline, inset: 2.5, fill: "55% {{ slime }}"}
    art: {image: art/gloop.svg, box: [center, 5, 21, 21]}
    title: {text: "Hungriest\nMonster", box: [8, 26.5, -8, 11], font: display, size: 13, leading: 1, align: center, valign: middle, color: "{{ plum }}"}

# The board's three sorts of region, and everything around them.
region:
  extends: theme
  elements:
    label:
      box: &middle [center, center, 28, 28]
      group:
        mark: {icon: "{{ lands[kind].mark }}", box: [5.5, 5, 8, 8], color: "dark {{ fill }}"}
        plate: {shape: circle, box: [14.5, 5, 8, 8], fill: white, stroke: "{{ plum }}", stroke_width: 0.4}
        number: {text: "{{ snacks }}", box: [14.5, 5, 8, 8], font: display, size: 15, align: center, valign: middle, color: "{{ plum }}"}
        name: {text: "{{ name }}", box: [center, 14, 24, 4], font: display, size: 8.5, align: center, valign: middle, color: "{{ plum }}"}
        crowd: {pips: "{{ snacks }}", of: person, size: 3.4, gap: 0, align: center, box: [center, 18.2, 14, 3.4], color: "{{ plum }}"}

lair:
  extends: theme
  elements:
    label:
      box: *middle
      group:
        art: {image: "{{ art }}", box: [center, 2, 16, 16]}
        name: {text: "{{ name }}", box: [center, 18, 16, 7], font: display, size: 8.5, leading: 1, align: center, valign: middle, color: "{{ plum }}"}

spaceport:
  extends: region
  elements:
    mark: null
    crowd: null
    plate: {box: [2, 1, 8, 8], fill: "{{ slime }}"}
    number: {box: [2, 1, 8, 8]}
    name: {size: 9.5, leading: 1, box: [center, 18.5, 22, 8]}
    port: {image: art/spaceport.svg, box: [center, "50% - 15", 19, 19]}

planet-surround:
  extends: theme
  elements:
    stars: {pattern: sparkle, box: [0, 0, 262, 100%], step: 17, color: "#e2d2f5"}
    globe: {shape: circle, box: [5, 5, 252, 252], fill: "{{ game_colour }}"}
    side: {shape: rect, box: [264, 0, rest, 100%], fill: "{{ game_colour }}"}
    first: {text: Devour, box: [268, 6, 88, 22], rotate: -3, font: display, size: 54, caps: true, align: center, valign: middle, color: "{{ slime }}"}
    second: {text: Spaceport Epsilon, box: [268, 28, 88, 10], rotate: -3, font: display, size: 22, caps: true, align: center, valign: middle, color: white}
    powers:
      box: [270, 45, 84, -25]
      gap: 3
      column:
        entry:
          repeat: "{{ monsters }}"
          height: 0
          grow: 1
          fill: "pale {{ colour }}"
          radius: 3
          group:
            art: {image: "{{ art }}", box: [2, center, 24, 24]}
            name: {text: "{{ name }}", box: [28, 2, -2, 6], font: display, size: 14, valign: middle, color: "deep {{ colour }}"}
            lair: {text: ":cave: {{ lair }}", box: [28, 8, -2, 4.5], size: 9, bold: true, valign: middle, color: "{{ plum }}"}
            power: {text: "**{{ power }}.** {{ text }}", box: [28, 13.5, -2, -1.5], size: 9, min_size: 8, color: "{{ plum }}"}
    note: {text: "Lairs and the spaceport count as every colour. Each :cube: on your route costs {{ plural(cube_penalty, 'point') }}.", box: [272, -22, 80, 16], size: 10, align: center, valign: middle, color: white}
