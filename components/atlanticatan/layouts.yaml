tablet:
  size: 63.5x88.9
  background: "#fffaf0"
  elements:
    scene: {image: art/sinking.svg, box: [0, 0, 100%, 27], fit: cover}
    foot: {shape: rect, box: [0, -4, 100%, 4], fill: "#7cc4c4"}
    body:
      box: [5, 29, -5, -5.5]
      gap: 1.6
      column:
        title: {text: "{{ name }}", font: classical, bold: true, size: 13, min_size: 9, lines: 1, align: center, color: "#0f5560"}
        rule: {shape: line, stroke: "#e0a33a", stroke_width: 0.5}
        line: {text: "{{ this }}", repeat: "{{ lines }}", size: 9.5, min_size: 7, leading: 1.15}
        emblem: {icon: "{{ icon }}", when: lines | length < 4, height: 6, grow: 1, color: "#7cc4c4"}

seal:
  size: 22x22
  defaults: {label: "{{ name }}"}
  background: "pale {{ colour }}"
  elements:
    ring: {shape: outline, inset: 1.2, stroke: "{{ colour }}", stroke_width: 0.8}
    emblem: {icon: "{{ icon }}", box: [center, 3.6, 8.5, 8.5], color: "{{ colour }}"}
    label: {text: "{{ label }}", box: [3.2, 12.6, -3.2, 4], size: 8.5, min_size: 6, bold: true, align: center, color: "dark {{ colour }}"}

# One space of the track. The last is the flood.
year:
  size: 23x23
  elements:
    calm: {shape: rounded, when: number <= calm_years, fill: "#fdf0d0", stroke: "#e0a33a", stroke_width: 0.6}
    year: {text: "{{ number }}", when: number <= calm_years, font: serif, bold: true, size: 24, align: center, valign: middle, color: "#0f5560"}
    flood: {shape: rounded, when: number > calm_years, fill: "#0f5560"}
    waves: {icon: wave, when: number > calm_years, box: [center, 12, 9, 9], color: "#7cc4c4"}
    onward: {text: "{{ number }}+", when: number > calm_years, box: [0, 3, 100%, 9], font: serif, bold: true, size: 20, align: center, valign: middle, color: white}

chronicle:
  background: white
  elements:
    scene: {image: art/sinking.svg, box: [0, 0, 100%, 82], fit: cover}
    title: {text: Atlanticatan, box: [0, 85, 100%, 13], font: classical, bold: true, size: 30, spacing: 0.08, align: center, color: "#0f5560"}
    rings: {image: art/rings.svg, box: [6, 170, 84, 78]}
    caption: {text: "One hex has gone, so a 6 sinks the ringed hex.", box: [8, 249, 80, 9], size: 8.5, italic: true, align: center}
    steps:
      box: [96, 170, -8, -8]
      gap: 2.4
      column:
        heading: {text: "From year {{ calm_years + 1 }}", font: serif, bold: true, size: 16, color: "#0f5560"}
        step:
          repeat:
            - "**As the year starts,** everyone may pay {{ bailing_cost }} resources. If all do, nothing sinks."
            - "**As it ends,** roll both dice. Find the earliest letter in the outermost ring with land. That hex is 1."
            - "**Count on clockwise** round that ring, skipping water."
            - "**Flip the hex** where you stop. Its number and harbour are lost, and the robber leaves until the next 7."
            - "**Remove buildings** that have only water round them."
          gap: 2.5
          valign: top
          row:
            number: {text: "{{ this_number }}", width: 5, font: serif, bold: true, size: 14, color: "#a86a10"}
            words: {text: "{{ this }}", width: 0, grow: 1, size: 11.5, min_size: 8}
    frame: {shape: outline, inset: 0.4, stroke: "#0f5560", stroke_width: 0.8}

# These picture the base game's pieces in setup diagrams.
land:
  background: "{{ colour }}"
  elements:
    emblem: {icon: "{{ icon }}", box: [center, 14, 10, 10], color: "dark {{ colour }}"}
chit:
  background: white
  elements:
    letter: {text: "{{ letter }}", box: [0, 1.4, 100%, 5], size: 12, align: center}
    number: {text: "{{ number }}", box: [0, 6, 100%, 9], bold: true, size: 21, align: center, color: "{{ 'firebrick' if number in [6, 8] else 'black' }}"}
wooden:
  background: "{{ colour }}"
  elements:
    rim: {shape: outline, inset: 0.2, stroke: black}
    emblem: {icon: "{{ icon }}", inset: 1.8, color: "ink on {{ colour }}"}
