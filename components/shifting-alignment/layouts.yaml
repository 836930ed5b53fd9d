deed:
  size: 44.45x63.5
  with:
    tone: "{{ {'Good': '#94690f', 'Evil': '#7d1f35', 'Law': '#24568f', 'Chaos': '#5f3a94'}[side] }}"
    foe: "{{ {'Good': 'Evil', 'Evil': 'Good', 'Law': 'Chaos', 'Chaos': 'Law'}[side] }}"
  elements:
    rays: {pattern: rays, box: [0, 11.5, 100%, 19], color: "pale {{ tone }}"}
    band: {shape: rect, box: [0, 0, 100%, 11.5], fill: "{{ tone }}"}
    shift: {text: "+{{ points }} {{ side }}", box: [3.2, 3.2, -3.2, 7.5], font: classical, size: 15, bold: true, align: center, valign: middle, color: white}
    emblem: {icon: "{{ icon }}", box: [center, 14, 14, 14], color: "{{ tone }}"}
    title: {text: "{{ name }}", box: [3.5, 31.5, -3.5, 11], font: serif, size: 11, min_size: 8, bold: true, leading: 1.1, align: center, valign: middle, color: "{{ tone }}"}
    # The shift is worked out for every aura, so nobody has to do sums at the table.
    sums:
      table: [Aura, 1, 2, 3, 4]
      rows:
        - ["{{ side }}", "{{ max(points - 1, 0) }}", "{{ max(points - 2, 0) }}", "{{ max(points - 3, 0) }}", "{{ max(points - 4, 0) }}"]
        - ["{{ foe }}", "{{ points + 1 }}", "{{ points + 2 }}", "{{ points + 3 }}", "{{ points + 4 }}"]
      widths: [2.2, 1, 1, 1, 1]
      box: [3.5, 44, -3.5, 16]
      size: 8
      fill: "{{ tone }}"
      stroke: "light {{ tone }}"

special-deed:
  extends: deed
  with: {tone: "{{ game_colour }}", foe: ""}
  elements:
    shift: {text: "Shift {{ shift }}"}
    sums: null
    text: {text: "{{ text }}", box: [3.5, 43, -3.5, 17], size: 8, min_size: 6.5, align: center}

sheet:
  size: 190x125
  elements:
    title: {text: ":scales: {{ game_name }}", box: [6, 5, 92, 10], font: classical, size: 17, bold: true, valign: middle, color: "{{ game_colour }}"}
    who: {text: Character, box: [103, 9, 18, 4], size: 8, color: "{{ game_colour }}"}
    line: {shape: line, box: [118, 12, -6, 1], stroke: "{{ game_colour }}"}
    sides:
      box: [6, 18, -6, 95]
      columns: 2
      gap: 3
      grid:
        side:
          repeat:
            - {side: Good, sign: sun, tone: "#94690f"}
            - {side: Evil, sign: skull, tone: "#7d1f35"}
            - {side: Law, sign: scales, tone: "#24568f"}
            - {side: Chaos, sign: burst, tone: "#5f3a94"}
          fill: "pale {{ tone }}"
          radius: 2
          padding: [2, 1.5]
          gap: 0.7
          column:
            heading:
              height: 7
              group:
                name: {text: ":{{ sign }}: {{ side }}", font: classical, size: 14, bold: true, valign: middle, color: "{{ tone }}"}
                lock: {text: ":lock: Locked", box: [-30, 0, 24, 100%], size: 7.5, align: right, valign: middle, color: "deep {{ tone }}"}
                tick: {shape: rect, box: [-4.5, 1.5, 4, 4], fill: white, stroke: "{{ tone }}"}
            # One row for each level, holding the points that the aura table gives it.
            band:
              repeat: "{{ auras }}"
              height: 6.4
              row:
                label: {text: "{% if this_number > 1 %}**{{ this_number - 1 }}** {% endif %}{{ this }}", width: 23, size: 7.5, valign: middle, color: "deep {{ tone }}"}
                points:
                  track: "{% for n in range(35) if aura[n] == this_number - 1 %}{{ n }};{% endfor %}"
                  columns: 8
                  width: 60
                  cell: circle
                  gap: 1
                  size: 8
                  fill: white
                  stroke: "light {{ tone }}"
    reminder:
      text: "Shade one number in each pair of panels. **With** your aura, shift by the deed **less** your level. **Against** it, by the deed **plus** your level."
      box: [6, -10.5, -6, 6]
      size: 8
      min_size: 7
      align: center
      valign: middle
