name: Market Day
components:
  deck: {source: cards.csv, size: 63x88, front: lot}
layouts:
  lot:
    elements:
      border: {shape: rect, box: [1, 1, 61, 86], radius: 3, fill: "{{ colour }}"}
      paper: {shape: rect, box: [3, 3, 57, 82], radius: 2, fill: white}
      art: {image: "{{ art }}", box: [5, 5, 53, 33.125]}
      name: {text: "{{ name }}", box: [5, 40, 42, 7], size: 11, bold: true, valign: middle}
      badge: {shape: circle, box: [49, 39.5, 9, 9], fill: gold}
      price: {text: "{{ price }}", box: [49, 39.5, 9, 9], size: 12, bold: true, align: center, valign: middle}
      guild: {text: "{{ guild }}", box: [5, 47, 42, 5], size: 8, color: "{{ colour }}"}
      text: {text: "{{ text }}", box: [5, 54, 53, 29], size: 7, min_size: 6}
