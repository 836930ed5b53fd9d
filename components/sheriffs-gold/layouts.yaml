event:
  background: "pale {{ colour }}"
  elements:
    quiet: {icon: leaf, when: not icon, inset: 8, color: "30% {{ colour }}"}
    trouble:
      when: icon
      group:
        sign: {icon: "{{ icon }}", box: ["{{ 2.5 if roll or river_only else 'center' }}", 2.8, 11.5, 11.5],
               color: "deep {{ colour }}"}
        test: {text: "{{ roll }}", box: [14, 3, 8, 11], font: display, size: 14, align: center, valign: middle,
               color: "deep {{ colour }}"}
        river: {text: River only, when: river_only, box: [14.5, 3, 7.5, 11], size: 6.5, italic: true, leading: 1,
                align: center, valign: middle, color: "deep {{ colour }}"}
        plate: {shape: rect, box: [0, -8.4, 100%, 8.4], fill: "{{ colour }}"}
        title: {text: "{{ name }}", box: [1.5, -8, -1.5, 6.6], font: slab, bold: true, size: 8, min_size: 7,
                leading: 1, align: center, valign: middle, color: "ink on {{ colour }}"}

spare:
  elements:
    frame: {shape: rect, inset: 2, radius: 1.5, stroke: "#8aa876", dash: [1, 1]}

leaves:
  background: "#c9dfae"
  elements:
    glade: {shape: circle, inset: 3.5, fill: "#5b8a4e"}
    tree: {icon: oak, inset: 6, color: "#eef6df"}

badge:
  background: "#f4ecd2"
  elements:
    rim: {shape: outline, inset: 1.3, stroke: "{{ colour }}", stroke_width: 0.6}
    sign: {icon: "{{ icon }}", box: [center, 3.4, 10, 10], color: "{{ colour }}"}
    gain: {text: "{{ bonus }}", box: [3, 13.8, -3, 4.4], font: display, size: 9, align: center, valign: middle,
           color: "{{ colour }}"}

heart:
  background: "#fbe9e4"
  elements:
    sign: {icon: heart, inset: 3.2, color: "#a8322a"}

figure:
  extends: standee
  defaults: {font: slab}
  elements:
    art: {box: [1, 2, -1, -9], fit: contain}

# Every space of the board. The forest and the river show through from behind.
clearing:
  elements:
    green: {shape: rounded, when: kind == 'village', inset: 1.2, fill: "#f7e9c3", stroke: "#9a6a2f"}
    street: {shape: rect, when: kind == 'town', fill: "#e6d6b4"}
    roofs: {icon: "{{ 'house' if kind == 'village' else 'gables' }}", when: "kind in ['village', 'town']",
            box: [center, 8, 12, 12], color: "#8a5a2b"}
    place: {text: "{{ name }}", box: [1.5, 20.3, -1.5, 4.5], font: slab, bold: true, size: 8.5, align: center,
            valign: middle, color: "#4d3216"}
    tree: {icon: "{{ 'oak' if row is odd else 'tree' }}", when: kind == 'forest',
           box: [center, 10, 12, 12], color: "#9dbd86"}
    ripple: {icon: wave, when: kind == 'river', box: [center, center, 7, 7], color: "#2f72a8"}
    north: {icon: up, when: row > 1, box: [center, 1.8, 3.6, 3.6], color: "#2f5d34"}
    west: {icon: up, when: "row > 1 and id[0] != 'A'", box: [2, 2, 3.6, 3.6], rotate: -45, color: "#2f5d34"}
    east: {icon: up, when: "row > 1 and id[0] != 'I'", box: [-5.6, 2, 3.6, 3.6], rotate: 45, color: "#2f5d34"}

greenwood:
  elements:
    skyline: {image: art/castle.svg, box: [0, 0, 100%, 84], fit: stretch}
    floor: {shape: rect, box: [0, 84, 100%, 243], fill: "#e3efd2"}
    banks:
      shape: path
      box: [9.5, 84, 243, 216]
      view: 90x80
      path: &river M15 0V14Q15 18 20 20T25 27V33Q25 38 30 40T35 46L45 55V64Q45 68 40 70T35 77V80M75 0V5L65 15V24Q65 28 60 30T55 37V45L45 55
      stroke: "#c5e2f2"
      stroke_width: 13
    water: {shape: path, box: [9.5, 84, 243, 216], view: 90x80, path: *river, stroke: "#9ccdeb", stroke_width: 9}
    lead: {text: Search for the, box: [10, 8, 140, 9], font: classical, size: 19, color: "#2f5d34"}
    heading: {text: Sheriff’s Gold, box: [10, 17, 150, 17], font: classical, bold: true, size: 40, color: "#2f5d34"}
    road:
      track: 1-5
      box: [48, 56, 130, 22]
      cell: circle
      gap: 5
      fill: "#fff8e3"
      stroke: "#8a5a2b"
      font: slab
      size: 14
    signpost: {text: "**The castle road**\nfor the herald, once every row is laid", box: [9, 58, 35, 18], font: slab,
               size: 9, valign: middle, color: "#4d3216"}
    wall: {shape: rect, box: [0, 327, 100%, 13], fill: "#8a5a2b"}
    town: {text: Nottingham, box: [0, 327, 100%, 12], font: classical, bold: true, size: 18, spacing: 0.3,
           align: center, valign: middle, color: "#fff8e3"}
