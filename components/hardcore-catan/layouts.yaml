house-rule:
  size: 63.5x88.9
  background: "#fdf7ea"
  elements:
    frame: {shape: outline, inset: 2.6, radius: 2, stroke: "#8c3a26", stroke_width: 0.4}
    body:
      box: [4.6, 4.6, -4.6, -4.4]
      gap: 1.3
      column:
        # The picture takes whatever room the words leave.
        scene:
          height: 18
          grow: 1
          group:
            storm: {image: art/storm.svg, fit: cover, radius: 1.2}
            seal: {shape: hex, box: [center, center, 17, 17], fill: "#fdf7ea"}
            emblem: {icon: "{{ icon }}", box: [center, center, 10.5, 10.5], color: "#8c3a26"}
        title: {text: "{{ name }}", font: slab, bold: true, size: 12.5, min_size: 9, lines: 1, align: center, color: "#5a2620"}
        point:
          repeat: "{{ points }}"
          gap: 1.2
          valign: top
          row:
            bullet: {width: 1.8, height: 3.6, shape: hex, fill: "#d9982f"}
            words: {text: "{{ this }}", width: 0, grow: 1, size: 9, min_size: 7, leading: 1.15}
        line: {shape: line, stroke: "#d9982f"}
        needs: {text: "Needs {{ needs }}", size: 6.5, bold: true, align: center, color: "#8c3a26"}

mark:
  size: 20x20
  defaults: {label: "{{ name }}"}
  background: "pale {{ colour }}"
  elements:
    ring: {shape: outline, inset: 1.2, stroke: "{{ colour }}", stroke_width: 0.7}
    emblem: {icon: "{{ icon }}", box: [center, 3.2, 8, 8], color: "{{ colour }}"}
    label: {text: "{{ label }}", box: [3, 11.6, -3, 3.4], size: 7, bold: true, align: center, color: "dark {{ colour }}"}

holding-mat:
  background: "#fdf7ea"
  elements:
    frame: {shape: outline, inset: 2.6, radius: 2, stroke: "#8c3a26", stroke_width: 0.4}
    emblem: {icon: "{{ icon }}", box: [6, 5.5, 9, 9], color: "#8c3a26"}
    title: {text: "{{ name }}", box: [17, 5.5, 34, 9], font: slab, bold: true, size: 20, valign: middle, color: "#5a2620"}
    text: {text: "{{ text }}", box: [52, 5.5, -6, 9], size: 8.5, align: right, valign: middle}
    places:
      box: [6, 17, -6, -6]
      columns: 6
      gap: 2
      grid:
        place:
          repeat: "{{ places }}"
          fill: white
          stroke: "#d9982f"
          dash: [2, 1]
          radius: 2
          valign: middle
          column:
            label: {text: "{{ this }}", font: slab, bold: true, size: 16, align: center, color: "#b07a5e"}

# These picture the base game's pieces in setup diagrams.
ground:
  background: "{{ colour }}"
  elements:
    emblem: {icon: "{{ icon }}", box: [center, 14, 10, 10], color: "dark {{ colour }}"}
number:
  background: white
  elements:
    number: {text: "{{ number }}", font: slab, bold: true, size: 20, align: center, valign: middle, color: "{{ 'firebrick' if number in [6, 8] else 'black' }}"}
building:
  background: "{{ colour }}"
  elements:
    rim: {shape: outline, inset: 0.2, stroke: black}
    emblem: {icon: "{{ 'house' if building == 'settlement' else building }}", inset: 1.8, color: "ink on {{ colour }}"}
