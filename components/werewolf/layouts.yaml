portrait:
  size: 63.5x88.9
  background: "#fbf5e4"
  elements:
    art: {image: "{{ art }}", box: [0, 0, 100%, 44], fit: cover}
    band: {shape: rect, box: [0, 43, 100%, 10], fill: "dark {{ colour }}"}
    trim: {shape: rect, box: [0, 53, 100%, 0.6], fill: "#c9a23f"}
    title: {text: "{{ name }}", box: [4, 43.5, -4, 9], font: gothic, size: 21, min_size: 14, bold: true, align: center, valign: middle, color: "#fbf5e4"}
    rules: {text: "{{ text }}", box: [4.5, 55, -4.5, 19], size: 8, min_size: 6.5, align: center, valign: middle}
    aim:
      box: [4, 75, -4, 10]
      fill: "pale {{ colour }}"
      radius: 1.5
      padding: [1.5, 0.6]
      gap: 1.5
      row:
        badge:
          width: 10
          valign: middle
          column:
            emblem: {icon: "{{ icon }}", height: 5.2, color: "{{ colour }}"}
            side: {text: "{{ side }}", size: 6, bold: true, caps: true, align: center, color: "deep {{ colour }}"}
        goal: {text: "{{ goal }}", width: 0, grow: 1, size: 7.5, min_size: 6, bold: true, leading: 1.1, valign: middle, color: "deep {{ colour }}"}

# The back reads no field of the role, so it cannot give one away.
howl:
  size: 63.5x88.9
  elements:
    art: {image: art/howl.svg, fit: cover}
    title: {text: "{{ game_name }}", box: [4, 70, -4, 13], font: gothic, size: 28, bold: true, align: center, valign: middle, color: "#f8efcf"}

call:
  size: 63.5x88.9
  elements:
    band: {shape: rect, box: [0, 0, 100%, 15], fill: "{{ colour }}"}
    disc: {shape: circle, box: [4, 4, 8.5, 8.5], fill: "#f8efcf"}
    order: {text: "{{ order }}", box: [4, 4, 8.5, 8.5], size: 14, bold: true, align: center, valign: middle, color: "deep {{ colour }}"}
    title: {text: "{{ name }}", box: [14.5, 4, 36, 8.5], font: gothic, size: 18, min_size: 12, bold: true, valign: middle, color: white}
    emblem: {icon: "{{ icon }}", box: [-11.5, 4.5, 7.5, 7.5], color: "#f8efcf"}
    body:
      box: [4.5, 18, -4.5, -4.5]
      gap: 2.2
      column:
        speech:
          fill: "pale {{ colour }}"
          radius: 1.5
          padding: [2.5, 2.5]
          column:
            say: {text: "{{ say }}", font: serif, italic: true, size: 11, min_size: 8, align: center, color: "deep {{ colour }}"}
        step: {text: "{{ this }}", repeat: "{{ text }}", size: 10, min_size: 7}

grave:
  size: 32x40
  elements:
    stone: {shape: path, path: "M4 36V16a12 12 0 0 1 24 0V36Z", fill: "#d5d8e2", stroke: "#26305a", stroke_width: 0.5}
    turf: {shape: rect, box: [2.5, 35, 27, 2.2], radius: 1, fill: "#1f4f48"}
    skull: {icon: skull, box: [center, 9, 12, 12], color: "#26305a"}
    word: {text: "{{ name }}", box: [5, 23, 22, 10], font: gothic, size: 19, bold: true, align: center, valign: middle, color: "#26305a"}

log:
  elements:
    title: {text: "{{ name }}", box: [5, 4, -5, 9], font: gothic, size: 18, bold: true, valign: middle, color: "#26305a"}
    grid: {table: "{{ headings }}", rows: "{{ range(1, players + 1) | join(';') }}", widths: [1, 3, 2.4, 1.4, 1.4, 1.4, 1.4, 1.4, 1.4, 1.4], box: [5, 14, -5, -11], size: 7.5, fill: "#26305a", stripe: "#f0f1f7", stroke: "#9aa0b8"}
    key: {text: "{{ note }}", box: [5, -9.5, -5, 5], size: 8, min_size: 6, align: center, valign: middle}
