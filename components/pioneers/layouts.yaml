# Tiles: the wild side lies up at the start, and the pale explored side may show a city.
wild:
  elements:
    land: {image: "art/{{ terrain }}.svg", fit: cover}
    edge: {shape: outline, inset: 1.1, stroke: "#fffaf0", stroke_width: 0.5}
    plate: {shape: rect, box: [center, 32.5, 22, 5], radius: 1, fill: "#fffaf0"}
    name: {text: "{{ terrain }}", box: [center, 32.5, 22, 5], font: slab, size: 8, bold: true, caps: true, align: center, valign: middle, color: "#3a2616"}

explored:
  extends: wild
  elements:
    wash: {shape: rect, fill: "#fffaf0", opacity: 0.68, after: land}
    edge: {stroke: "#3a2616", dash: [1.2, 1.2], stroke_width: 0.3}
    wall: {shape: outline, inset: 1.6, stroke: "#c98f12", stroke_width: 1.4, when: city}
    town: {image: art/city.svg, box: [center, 9, 28, 17], when: city}
    banner: {shape: rect, box: [center, 26, 30, 6], radius: 1, fill: "#3a2616", when: city}
    city: {text: "{{ city }}", box: [center, 26, 28, 6], font: slab, size: 9.5, bold: true, align: center, valign: middle, color: "#f6d879"}

home:
  background: "pale {{ colour }}"
  elements:
    rays: {pattern: rays, color: "22% {{ colour }}"}
    edge: {shape: outline, inset: 1.6, stroke: "{{ colour }}", stroke_width: 1.4}
    badge: {icon: "{{ badge }}", box: [center, 7, 7, 7], color: "{{ colour }}"}
    wagon: {icon: wagon, box: [center, 14.5, 17, 17], color: "dark {{ colour }}"}
    name: {text: "{{ company }} home", box: [center, 32, 28, 5], font: slab, size: 8, bold: true, caps: true, align: center, valign: middle, color: "dark {{ colour }}"}

# Terrain cards
deed:
  elements:
    frame: {shape: rect, inset: 2.6, radius: 1.5, stroke: "{{ colour }}", stroke_width: 0.7}
    name: {text: "{{ terrain }}", box: [4, 4.5, -4, 7], font: slab, size: 13, bold: true, caps: true, align: center, valign: middle, color: "#3a2616"}
    land: {image: "art/{{ terrain }}.svg", box: [center, 12, 26, 30], fit: cover, clip: hex}
    price:
      box: [4, 44, -4, 8]
      gap: 0.8
      align: center
      row:
        good: {icon: "{{ this }}", repeat: "{{ costs[terrain] }}"}
    words: {text: "{{ costs[terrain] | join(' · ') }}", box: [3.2, 52.4, -3.2, 3], size: 6.5, min_size: 6, align: center}
    owner: {text: ":{{ badge }}: {{ company }} Company", box: [4, 56.3, -4, 3.5], font: slab, size: 7, bold: true, align: center, color: "deep {{ colour }}"}

deed-back:
  elements:
    paper: {shape: rect, inset: 3, radius: 1.5, fill: "pale {{ colour }}"}
    hexes: {pattern: hexes, inset: 3, radius: 1.5, step: 7, color: "28% {{ colour }}"}
    seal: {shape: hex, box: [center, 13, 23, 26.5], fill: "{{ colour }}"}
    badge: {icon: "{{ badge }}", box: [center, 19.3, 14, 14], color: white}
    name: {text: "{{ company }}\nCompany", box: [4, 42, -4, 12], font: slab, size: 12, bold: true, leading: 1.05, align: center, color: "dark {{ colour }}"}

# Resource cards: an item's `type` picks one of the first two.
resource-card:
  elements:
    frame: {shape: rect, inset: 2.4, radius: 1.5, stroke: "{{ tint }}", stroke_width: 0.7}
    emblem: {icon: "{{ deck }}", box: [center, 11, 19, 19]}
    corner: {icon: "{{ deck }}", box: [3.6, 3.6, 5.5, 5.5]}
    name: {text: "{{ name }}", box: [3.5, 32, -3.5, 7], font: slab, size: 13, bold: true, caps: true, align: center, valign: middle, color: "deep {{ tint }}"}

action-card:
  extends: resource-card
  elements:
    frame: {fill: "pale {{ tint }}"}
    emblem: {icon: "{{ icon }}", box: [center, 7, 11, 11], color: "deep {{ tint }}"}
    name: {box: [3.2, 19.5, -3.2, 5], size: 10.5, min_size: 8, caps: false}
    text: {text: "{{ text }}", box: [3.8, 25, -3.8, -3.8], size: 7.5, min_size: 7, leading: 1.15, align: center, valign: middle}

deck-back:
  elements:
    planks: {pattern: lattice, inset: 3, radius: 1.5, step: 3.5, color: "45% {{ tint }}"}
    disc: {shape: circle, box: [center, center, 17, 17], fill: white, stroke: "{{ tint }}", stroke_width: 0.6}
    emblem: {icon: "{{ deck }}", box: [center, center, 11, 11]}

path:
  background: "{{ colour }}"
  elements:
    left: {shape: line, box: [1.5, 0, 7, 100%], stroke: white, stroke_width: 0.5, dash: [1.6, 1.1]}
    right: {shape: line, box: [-8.5, 0, 7, 100%], stroke: white, stroke_width: 0.5, dash: [1.6, 1.1]}
    badge: {icon: "{{ badge }}", box: [center, center, 4.4, 4.4], color: white}

building:
  background: "{{ colour }}"
  elements:
    house: {shape: polygon, points: [[6.5, 1.3], [12, 5.6], [10.8, 5.6], [10.8, 11.5], [2.2, 11.5], [2.2, 5.6], [1, 5.6]], fill: white}
    badge: {icon: "{{ badge }}", box: [center, 5.2, 5.4, 5.4], color: "{{ colour }}"}
