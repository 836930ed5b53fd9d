about: What a card with no `front` gets. Its fields are sorted out from whatever columns there are.
extends: base
size: 63x63
defaults: {title: "", font: sans}
background: "{{ paper }}"
elements:
  band: {shape: rect, box: [0, 0, 100%, "{{ band }}"], fill: "{{ colour }}"}
  foot: {shape: rect, box: [0, -2.8, 100%, 2.8], fill: "{{ colour }}"}
  header:
    box: [4.8, 4.4, -4.8, "{{ header }}"]
    gap: 1.8
    row:
      mark: {icon: "{{ mark }}", width: 4.6, color: "ink on {{ colour }}"}
      title: {text: "{{ title }}", width: 0, grow: 1, font: "{{ font }}", size: "{{ title_size }}", min_size: 6, bold: true, leading: 1.02, valign: middle, color: "ink on {{ colour }}"}
      price:
        when: has_cost
        width: 8.6
        group:
          coin: {shape: circle, fill: "{{ paper }}"}
          cost: {text: "{{ cost }}", box: [0.5, center, -0.5, 6], font: "{{ font }}", size: 13, min_size: 6, bold: true, leading: 1, align: center, valign: middle, color: "{{ ink }}"}
  card:
    box: [0, "{{ band }}", 100%, -3]
    column:
      ribbon:
        fill: "pale {{ colour }}"
        padding: [4.8, 1]
        column:
          type: {text: "{{ type }}", font: "{{ text_font }}", size: 7.5, min_size: 6, bold: true, color: "deep {{ colour }}"}
      body:
        grow: 1
        padding: [4.8, 1.8]
        gap: 1.6
        column:
          window:
            height: "{{ window }}"
            min_height: "{{ least_window }}"
            grow: "{{ window_grows }}"
            gap: 1
            row:
              emblem: {icon: "{{ icon }}", grow: 1, inset: 2, color: "deep {{ colour }}"}
              art: {image: "{{ this }}", repeat: "{{ pictures }}", grow: 1, fit: contain}
          middle:
            grow: "{{ middle_grows }}"
            gap: 1.6
            valign: "{{ middle_valign }}"
            column:
              name: {text: "{{ headline }}", font: "{{ font }}", size: "{{ headline_size }}", min_size: 8, bold: true, leading: 1.1, align: center, color: "{{ ink }}"}
              subtitle: {text: "{{ subtitle }}", font: "{{ text_font }}", size: "{{ text_size }}", min_size: "{{ least_size }}", bold: true, leading: 1.15, align: "{{ align }}", color: "{{ ink }}"}
              line:
                repeat: "{{ words }}"
                grow: 1
                fill: "pale {{ colour }}"
                radius: 1.5
                padding: [1.5, 0.4]
                gap: 1.5
                row:
                  number: {text: "{{ this_number }}", width: 4, font: "{{ font }}", size: 9, min_size: 6, bold: true, align: center, valign: middle, color: "deep {{ colour }}"}
                  word: {text: "{{ this }}", width: 0, grow: 1, font: "{{ text_font }}", size: "{{ text_size }}", min_size: "{{ least_size }}", leading: 1.1, valign: middle}
              text: {text: "{{ this }}", repeat: "{{ paragraphs }}", font: "{{ text_font }}", size: "{{ text_size }}", min_size: "{{ least_size }}", align: "{{ align }}", color: "{{ ink }}"}
          flavour: {text: "{{ flavour }}", font: "{{ text_font }}", size: "{{ flavour_size }}", min_size: 6, italic: true, leading: 1.15, align: "{{ align }}", color: "78% {{ ink }}"}
          numbers:
            repeat: "{{ stat_rows }}"
            gap: 1
            align: center
            row:
              stat:
                repeat: "{{ this }}"
                width: "{{ stat_width }}"
                fill: "pale {{ colour }}"
                stroke: "light {{ colour }}"
                stroke_width: 0.2
                radius: 1.4
                padding: [0.4, 0.9]
                valign: middle
                column:
                  stat_value: {text: "{{ amount }}", lines: 1, font: "{{ font }}", size: 13, min_size: 6, bold: true, leading: 1.05, align: center}
                  stat_name: {text: "{{ label }}", font: "{{ text_font }}", size: 6.5, min_size: 6, leading: 1.05, align: center, color: "deep {{ colour }}"}
          details: {text: "{{ details }}", font: "{{ text_font }}", size: 6.5, min_size: 6, leading: 1.15, align: center, color: "78% {{ ink }}"}
