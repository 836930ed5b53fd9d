about: Numbered words or clues, one to a stripe.
extends: base
size: 63x88
defaults:
  title: "{{ component_name }}"
  icon: question
  word1: ""
  word2: ""
  word3: ""
  word4: ""
  word5: ""
  word6: ""
  word7: ""
  word8: ""
  words: ["{{ word1 }}", "{{ word2 }}", "{{ word3 }}", "{{ word4 }}", "{{ word5 }}", "{{ word6 }}", "{{ word7 }}", "{{ word8 }}"]
background: "{{ paper }}"
elements:
  band: {shape: rect, box: [0, 0, 100%, 15], fill: "{{ colour }}"}
  header:
    box: [5, 4.6, -5, 8.6]
    gap: 2
    row:
      mark: {icon: "{{ icon }}", width: 6.5, color: "ink on {{ colour }}"}
      title: {text: "{{ title }}", width: 0, grow: 1, font: "{{ font }}", size: 13, min_size: 7, bold: true, leading: 1, valign: middle, color: "ink on {{ colour }}"}
  body:
    box: [4.6, 17.5, -4.6, -4.6]
    gap: 1.2
    column:
      line:
        repeat: "{{ words }}"
        height: 4
        grow: 1
        fill: "pale {{ colour }}"
        radius: 1.5
        padding: [1.5, 0.2]
        gap: 1.5
        row:
          number: {text: "{{ this_number }}", width: 5.5, font: "{{ font }}", size: 11, min_size: 6, bold: true, align: center, valign: middle, color: "deep {{ colour }}"}
          word: {text: "{{ this }}", width: 0, grow: 1, font: "{{ text_font }}", size: 12, min_size: 6, leading: 1.05, valign: middle}
      text: {text: "{{ text }}", font: "{{ text_font }}", size: 8.5, min_size: 6, color: "{{ ink }}", align: center}
      footer: {text: "{{ footer }}", font: "{{ text_font }}", size: 6, color: "75% {{ ink }}", align: center}
