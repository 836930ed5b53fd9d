plot:
  with: {tint: "{{ cabal[society].tint }}"}
  elements:
    band: {shape: rect, box: [0, 0, 100%, 19], fill: "{{ tint }}"}
    ring: {shape: circle, box: [3.6, 4.4, 11.8, 11.8], fill: white}
    seal: {icon: "{{ society }}", box: [4.2, 5, 10.6, 10.6]}
    title: {text: "{{ name }}", box: [17.5, 3.5, -3.5, 10], font: condensed, size: 13, min_size: 9, bold: true, leading: 1.05, valign: middle, color: "ink on {{ tint }}"}
    owner: {text: "{{ cabal[society].title }}", box: [17.5, 14, -3.5, 3.4], size: 6.5, caps: true, spacing: 0.06, color: "ink on {{ tint }}"}
    sea: {shape: rect, box: [0, 19, 100%, 25.5], fill: "#f7f2e6"}
    map:
      box: [center, 20, 47, 23.5]
      group:
        land: {image: art/world.svg, opacity: 0.75}
        cities: {board: world, mark: "{{ [city, second_city] | select | list }}", fill: white, color: "{{ tint }}", box: [3.44, 1.94, 42.25, 19.88], when: city}
    body:
      box: [4, 47, -4, -3.5]
      gap: 1
      valign: spread
      column:
        line:
          repeat:
            Needs: "{{ needs }}"
            Reward: "{{ '**' ~ reward ~ '** influence' if reward else '**1** influence a turn, for **' ~ income ~ '** turns' }}"
            Result: "{{ result }}"
          gap: 1
          row:
            label: {text: "{{ this_name }}", width: 12, font: condensed, size: 8.5, bold: true, caps: true, color: "deep {{ tint }}"}
            words: {text: "{{ this }}", width: 42, size: 9, min_size: 7.5}
        flavour: {text: "{{ flavour }}", font: serif, size: 7.5, italic: true, align: center, color: "#55505c"}

membership:
  with: {tint: "{{ cabal[society].tint }}"}
  elements:
    rays: {pattern: rays, box: [4, 4, -4, 50], color: "pale {{ tint }}"}
    frame: {shape: rect, inset: 4, stroke: "{{ tint }}", stroke_width: 0.9}
    seal: {icon: "{{ society }}", box: [center, 13, 32, 32]}
    plate: {shape: rect, box: [4, 52, -4, 14], fill: "{{ tint }}"}
    title: {text: "{{ cabal[society].title }}", box: [6, 52, -6, 14], font: classical, size: 13, bold: true, leading: 1.05, align: center, valign: middle, color: "ink on {{ tint }}"}
    motto: {text: "{{ cabal[society].motto }}", box: [6, 67, -6, 7.5], font: serif, size: 7.5, italic: true, align: center, valign: middle}
    score: {text: "Score **1** for each :{{ society }}: on the board, and **2** for each completed {{ society }} plot.", box: [6, 75, -6, 8.5], size: 7.5, align: center, valign: middle}

agenda:
  elements:
    frame: {shape: rect, inset: 4, stroke: "{{ game_colour }}", stroke_width: 0.9}
    kind: {text: Hidden agenda, box: [6, 7, -6, 4], font: mono, size: 8, caps: true, spacing: 0.15, align: center, color: "#b3262b"}
    title: {text: "{{ name }}", box: [6, 12, -6, 9], font: classical, size: 17, min_size: 12, bold: true, align: center, valign: middle, color: "{{ game_colour }}"}
    halo: {shape: diamond, box: [center, 22, 38, 38], fill: "pale {{ game_colour }}"}
    emblem: {icon: "{{ icon }}", box: [center, 32, 18, 18], color: "{{ game_colour }}"}
    text: {text: "At the end, score **{{ plural(points, 'point') }}** for {{ per }}.", box: [7, 62, -7, -7], size: 10.5, min_size: 9, align: center, valign: middle}

# One back for all three decks. Each deck gives its own `stamp` and `mark`.
folder:
  elements:
    tab: {shape: rect, box: [4, 4, 26, 12], radius: 2, fill: "#e4cf9d"}
    cover: {shape: rect, box: [4, 9, -4, -4], radius: 2, fill: "#f1e3bf"}
    game: {text: "{{ game_name }}", box: [5, 4.6, 24, 4], font: mono, size: 7.5, bold: true, align: center, valign: middle, color: "{{ game_colour }}"}
    emblem: {icon: "{{ mark }}", box: [center, 20, 30, 30], color: "{{ game_colour }}"}
    rubber:
      box: [center, 59, 42, 13]
      rotate: -8
      group:
        edge: {shape: rect, radius: 1.5, stroke: "#b3262b", stroke_width: 0.9}
        word: {text: "{{ stamp }}", font: stencil, size: 20, caps: true, align: center, valign: middle, color: "#b3262b"}

minion:
  background: "{{ cabal[society].tint }}"
  elements:
    seal: {icon: "{{ society }}", inset: 0.5}

innocent:
  elements:
    seal: {icon: white, inset: 1}

favour:
  defaults: {face: "{{ game_colour if worth > 1 else 'pale ' ~ game_colour }}"}
  background: "{{ face }}"
  elements:
    mark: {shape: diamond, inset: 1.2, stroke: "#c9a03c", stroke_width: 0.5}
    worth: {text: "{{ worth }}", font: condensed, size: 15, bold: true, align: center, valign: middle, color: "ink on {{ face }}"}

suspicions:
  elements:
    title: {text: Suspicions, box: [5, 5, 42, 9], font: classical, size: 16, bold: true, color: "{{ game_colour }}"}
    emblem: {icon: pyramid, box: [-15, 4, 10, 10], color: "{{ game_colour }}"}
    guesses: {table: [Player, Society, Agenda], rows: 4, box: [5, 15, -5, 38], size: 8, fill: "pale {{ game_colour }}"}
    lists:
      box: [5, 54.5, -5, 13]
      gap: 1
      column:
        societies: {text: "{% for colour, society in cabal | items %}:{{ colour }}: {{ colour }} {% endfor %}", size: 7, align: center}
        agendas: {text: "{{ agendas.distinct('name') | join(', ') }}", size: 7, italic: true, align: center}
    score:
      table: [Score, Points]
      rows: [1 for each plot you completed, 1 for each minion of your colour, 2 for each completed plot of your colour, Your hidden agenda, "Each rival: 1 for one right guess, 5 for both"]
      total: Total
      widths: [4, 1]
      box: [5, 68, -5, -5]
      size: 7
      fill: "pale {{ game_colour }}"

# The board
city:
  defaults:
    tints: {North America: "#b9772a", South America: "#5f8a2c", Europe: "#4a63a8", Africa: "#b8920f", Asia: "#b04f5c", Oceania: "#2c8a78"}
  background: white
  elements:
    rim: {shape: circle, inset: 0.7, stroke: "{{ tints[continent] }}", stroke_width: 1.4}
    name: {text: "{{ name }}", box: [2.5, 7, -2.5, 7], font: condensed, size: 12, min_size: 9, bold: true, align: center, valign: middle}
    continent: {text: "{{ continent }}", box: [3.5, 14.2, -3.5, 6], size: 6.5, leading: 1, align: center, color: "deep {{ tints[continent] }}"}

war-room:
  elements:
    graticule: {pattern: squares, box: [5, 22, -5, 182], step: 13, color: "#e6dfcd"}
    land: {image: art/world.svg, box: [0, 20, 376, 188]}
    frame: {shape: rect, inset: 3, radius: 2, stroke: "{{ game_colour }}", stroke_width: 1.2}
    title: {text: ":pyramid: {{ game_name }} :pyramid:", box: [center, 6, 200, 15], font: classical, size: 30, bold: true, spacing: 0.1, align: center, valign: middle, color: "{{ game_colour }}"}
    west: {shape: line, points: [[40, 56], [4, 68]], stroke: "#b3262b", stroke_width: 0.9}
    to-tokyo: {text: to Tokyo, box: [6, 69, 20, 5], size: 9, bold: true, color: "#b3262b"}
    east: {shape: line, points: [[331, 76], [372, 68]], stroke: "#b3262b", stroke_width: 0.9}
    to-seattle: {text: to Seattle, box: [350, 74, 20, 5], size: 9, bold: true, align: right, color: "#b3262b"}
    dossier:
      box: [8, 179, 89, 64]
      fill: "#f1e3bf"
      stroke: "{{ game_colour }}"
      radius: 3
      padding: 7
      gap: 3
      valign: middle
      column:
        stamp: {text: DOSSIER, font: stencil, size: 32, align: center, color: "#b3262b"}
        note: {text: "When there are as many plots here as players, shuffle them and deal one to each player.", font: mono, size: 10, align: center}
    actions:
      box: [101, 209, 267, 34]
      gap: 2
      row:
        action:
          repeat:
            Complete · free: Reveal a current plot whose needs were met as your turn began.
            Move · 1 a step: Move any pawn along the red threads.
            Draw · 1: Take a plot from the deck into your hand.
            Peek · 2: Shuffle the dossier, and read it.
            File · 3: Put a plot from your hand on the dossier.
            Recruit · 5: Put a minion of any colour in any city.
          width: 42.8
          fill: white
          stroke: "{{ game_colour }}"
          radius: 2
          padding: 3
          gap: 1.5
          column:
            verb: {text: "{{ this_name }}", font: condensed, size: 14, bold: true, color: "{{ game_colour }}"}
            text: {text: "{{ this }}", size: 11.5}
