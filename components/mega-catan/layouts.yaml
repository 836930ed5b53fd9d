wonder:
  background: "{{ paint }}"
  elements:
    rays: {pattern: rays, color: "lighter {{ paint }}", box: [0, 0, 100%, 48]}
    halo: {shape: hex, box: [center, 6, 24.2, 28], fill: "#f6efdc", stroke: "#c98f2b", stroke_width: 0.8}
    emblem: {icon: "{{ icon }}", box: [center, 12, 16, 16], color: "{{ paint }}"}
    title: {text: "{{ name }}", box: [5, 35.5, -5, 9], font: classical, size: 15, min_size: 11, bold: true, align: center, valign: middle, color: white}
    panel:
      box: [4, 46, -4, -4]
      fill: "#fbf6e8"
      stroke: "#c98f2b"
      radius: 2
      padding: 3.5
      gap: 2.4
      valign: middle
      column:
        power: {text: "{{ this }}", repeat: "{{ powers }}", font: serif, size: 10, min_size: 7.5, align: center}

marker:
  background: "{{ paint }}"
  elements:
    ring: {shape: outline, inset: 1, stroke: "ink on {{ paint }}", stroke_width: 0.3}
    body:
      box: [3, 3, 10, 10]
      valign: middle
      column:
        emblem: {icon: "{{ icon }}", height: 6, grow: 1, color: "ink on {{ paint }}"}
        word: {text: "{{ word }}", size: 7, bold: true, align: center, color: "ink on {{ paint }}"}

map-hex:
  size: 16x18.5
  background: "{{ paint }}"
  elements:
    river: {shape: path, path: "M0 11 C4 7 6 14 9 11 S13 8 16 12", stroke: "#2b7fc2", stroke_width: 1.3, when: river}
    emblem: {icon: "{{ icon }}", box: [center, 5.6, 4.4, 4.4], color: "dark {{ paint }}", when: "terrain not in ['desert', 'trade']"}
    large: {icon: "{{ icon }}", box: [center, 7, 8, 8], color: "dark {{ paint }}", when: "terrain in ['desert', 'trade']"}

map-number:
  background: white
  elements:
    number: {text: "{{ number }}", size: 14, bold: true, align: center, valign: middle, color: "{{ '#b3261e' if number in favourable else 'black' }}"}

map-harbour:
  background: "#5b3a1e"
  elements:
    emblem: {icon: "{{ icon }}", inset: 1, color: white}

map-fish:
  background: "#1466a3"
  elements:
    catch: {text: "{{ catch }}", size: 10, bold: true, align: center, valign: middle, color: white}

map-building:
  background: "{{ colour }}"
  elements:
    emblem: {icon: "{{ 'city' if building == 'city' else 'house' }}", inset: 0.7, color: "ink on {{ colour }}"}
