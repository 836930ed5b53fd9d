god:
  size: 63.5x88.9
  background: "#fdf9ee"
  elements:
    sky: {shape: rect, box: [0, 0, 100%, 36], fill: "{{ colour }}"}
    rays: {pattern: rays, box: [0, 0, 100%, 30], color: white, opacity: 0.13}
    halo: {shape: star, points: 16, box: [center, 2.5, 25, 25], fill: "#e9c25c"}
    disc: {shape: circle, box: [center, 6, 18, 18], fill: "#fdf9ee", stroke: "#e9c25c", stroke_width: 0.8}
    emblem: {icon: "{{ icon }}", box: [center, 9, 12, 12], color: "{{ colour }}"}
    plate: {shape: rect, box: [0, 28, 100%, 8], fill: "dark {{ colour }}"}
    title: {text: "{{ name }}", box: [4, 28, -4, 8], font: classical, size: 14, min_size: 10, bold: true, align: center, valign: middle, color: white}
    alias: {text: "Known here as {{ stands_for or '_' * 16 }}", box: [4, 38, -4, 4], font: serif, size: 7.5, min_size: 6.5, italic: true, align: center, valign: middle}
    helps:
      box: [4.5, 43.5, -4.5, 24]
      gap: 0.6
      column:
        line:
          repeat: {Skills: "{{ skill }}, {{ other_skill }}", Ability: "{{ ability }}", Keyword: "{{ keyword }}", Alignment: "{{ alignment }}", Likes: "{{ likes }}"}
          valign: top
          row:
            label: {text: "{{ this_name }}", width: 15, size: 8, bold: true, color: "deep {{ colour }}"}
            entry: {text: "{{ this }}", width: 0, grow: 1, size: 8, min_size: 7}
    godsend:
      box: [4, 68, -4, 17]
      fill: "pale {{ colour }}"
      radius: 1.5
      padding: [1.5, 1]
      gap: 0.4
      valign: middle
      column:
        wonder: {text: "Godsend: {{ godsend }}", font: classical, size: 9, bold: true, align: center, color: "deep {{ colour }}"}
        miracle: {text: "{{ miracle }}", size: 7.5, min_size: 6.5, leading: 1.15, align: center}

prayer:
  size: 44.45x63.5
  background: "#fdf9ee"
  elements:
    arch: {shape: path, path: "M8 29V19Q8 8 22.2 3.5Q36.4 8 36.4 19V29Z", fill: "{{ game_colour }}", stroke: "#d4a437", stroke_width: 0.8}
    emblem: {icon: "{{ icon }}", box: [center, 11.5, 14, 14], color: "#f3d98b"}
    title: {text: "{{ name }}", box: [3.2, 30.5, -3.2, 6], font: classical, size: 12, min_size: 9, bold: true, align: center, valign: middle, color: "{{ game_colour }}"}
    effect: {text: "{{ text }}", box: [3.5, 36.5, -3.5, 14.5], size: 8, min_size: 6.5, align: center, valign: middle}
    foot: {shape: rect, box: [0, 52, 100%, 11.5], fill: "{{ game_colour }}"}
    cost: {text: "{{ cost }} favor", box: [3.2, 52.6, -3.2, 4.4], size: 10, bold: true, align: center, valign: middle, color: "#f3d98b"}
    needs: {text: "{% if needs %}{{ standing[needs] }}: {{ needs }} accumulated{% else %}Open to all{% endif %}", box: [3.2, 57, -3.2, 3.2], size: 7, align: center, valign: middle, color: white}

offering:
  background: "{{ colour }}"
  elements:
    disc: {shape: circle, inset: 2.2, fill: "#fdf9ee", stroke: "#e9c25c", stroke_width: 0.7}
    emblem: {icon: "{{ icon }}", inset: 5, color: "{{ colour }}"}

ledger:
  size: 190x125
  elements:
    title: {text: ":temple: {{ item_name }}", box: [6, 5, 90, 10], font: classical, size: 18, bold: true, valign: middle, color: "{{ game_colour }}"}
    who: {text: Character, box: [103, 9, 18, 4], size: 8, color: "{{ game_colour }}"}
    line: {shape: line, box: [118, 12, -6, 1], stroke: "{{ game_colour }}"}
    heads:
      box: [6, 17, -6, 5]
      gap: 2
      row:
        patron: &head {text: Patron, width: 52, size: 7.5, bold: true, valign: middle, color: "{{ game_colour }}"}
        favor: {<<: *head, text: Favor now, width: 18}
        ever: {<<: *head, text: "Accumulated favor: cross off, and never erase", width: 100}
    accounts:
      box: [6, 22.5, -6, 88]
      gap: 1
      column:
        account:
          repeat: "{{ gods | list }}"
          height: 8.8
          fill: "pale {{ colour }}"
          radius: 1.5
          group:
            tick: {shape: circle, box: [2, 2.4, 4, 4], fill: white, stroke: "{{ colour }}"}
            name: {text: ":{{ icon }}: {{ name }}", box: [8, 0, 45, 100%], font: classical, size: 10, min_size: 8, bold: true, valign: middle, color: "deep {{ colour }}"}
            now: {shape: rect, box: [54, 1, 16, 6.8], radius: 1, fill: white, stroke: "{{ colour }}"}
            earned: {track: "1-{{ chosen_at }}", columns: 20, box: [73, 1.9, 92, 5], size: 6.5, fill: white, stroke: "{{ colour }}"}
            more: {shape: rect, box: [167, 1, 9.5, 6.8], radius: 1, fill: white, stroke: "{{ colour }}"}
    ranks:
      text: "{% for rank in standing %}**{{ rank.result }}** {{ rank.label }} · {% endfor %}Write higher totals in the last box."
      box: [6, -12, -6, 6]
      size: 8.5
      align: center
      valign: middle
