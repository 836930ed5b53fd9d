# Every face sees these colours, because the other layouts extend this one.
theme:
  defaults:
    night: "#12163a"
    amber: "#ffb454"
    ice: "#d7defa"
    hues: {water: "#1668b8", diamonds: "#a23a9a", iron: "#b9582c", energite: "#1f8a4c"}
    glows: {A: "#ffb454", B: "#6fd8f5", C: "#ff8fc0"}

resource:
  extends: theme
  background: "pale {{ hues[name] }}"
  elements:
    glow: {shape: circle, box: [center, 2.5, 19, 19], fill: white}
    art: {image: "art/{{ name }}.svg", box: [center, 3.5, 17, 17]}
    band: {shape: rect, box: [0, 22.5, 100%, 7.5], fill: "{{ hues[name] }}"}
    label: {text: "{{ name }} ${{ prices[name] }}", box: [2, 23.3, -2, 4.6], font: techno, size: 8.5, min_size: 7, bold: true, caps: true, align: center, valign: middle, color: white}

# The back of a tile reads only its set, so it gives nothing else away.
spectrum:
  extends: theme
  background: "{{ night }}"
  elements:
    rock: {image: "art/rock-{{ {'A': 1, 'B': 2, 'C': 4}[set] }}.svg", inset: 2.2}
    disc: {shape: circle, box: [center, center, 13, 13], fill: "{{ night }}", stroke: "{{ glows[set] }}", stroke_width: 0.8}
    letter: {text: "{{ set }}", font: techno, size: 24, bold: true, align: center, valign: middle, color: "{{ glows[set] }}"}

ship:
  extends: theme
  size: 63.5x88.9
  background: white
  elements:
    space: {shape: rect, box: [0, 0, 100%, 49], fill: "{{ night }}"}
    sky: {image: art/sky.svg, box: [0, 0, 100%, 49], fit: cover}
    name: {text: "{{ name }}", box: [5, 5, 41, 7], font: techno, size: 17, min_size: 12, bold: true, caps: true, valign: middle, color: white}
    model: {text: "{{ model }}", box: [5, 12, 41, 3.5], font: techno, size: 7, caps: true, spacing: 0.12, color: "{{ amber }}"}
    coin: {shape: hex-flat, box: [-17.5, 4.5, 13, 11.3], fill: "{{ amber }}"}
    cost: {text: "${{ cost }}", box: [-17.5, 4.5, 13, 11.3], font: techno, size: 13, bold: true, align: center, valign: middle, color: "{{ night }}"}
    vessel:
      box: [3.5, 18.5, 56.3, 26]
      rotate: -10
      group:
        hull: {image: "art/{{ name | lower }}.svg"}
        pods: # one for each word in the Cargo column
          box: [17, 8.2, 23.2, 9.6]
          gap: 0.8
          row:
            pod:
              repeat: "{{ cargo }}"
              width: 0
              grow: 1
              fill: ["lighter {{ hues[this] }}", "{{ hues[this] }}"]
              stroke: white
              stroke_width: 0.4
              radius: 1.6
              group:
                mark: {icon: "{{ this }}", box: [center, center, 5, 5], color: white}
    edge: {shape: rect, box: [0, 49, 100%, 1], fill: "{{ amber }}"}
    holds:
      box: [4.5, 52.5, -4.5, 21]
      gap: 1.5
      row:
        hold:
          repeat: "{{ cargo }}"
          width: 0
          grow: 1
          fill: "pale {{ hues[this] }}"
          radius: 2
          group:
            art: {image: "art/{{ this }}.svg", box: [center, 1.2, 11, 11]}
            label: {text: "{{ this }}", box: [0, 13, 100%, 3], font: techno, size: 7, bold: true, caps: true, align: center, color: "deep {{ hues[this] }}"}
            price: {text: "${{ prices[this] }}", box: [0, 16, 100%, 4.2], font: techno, size: 10, bold: true, align: center, color: "{{ night }}"}
    motto: {text: "{{ motto }}", box: [5, 75, -5, 5], size: 7.5, min_size: 6.5, italic: true, align: center, valign: middle, color: "{{ night }}"}
    footer: {text: ":fuel: Keep fuel and load on this card", box: [5, 81, -5, 3.5], font: techno, size: 6, caps: true, spacing: 0.06, align: center, valign: middle, color: "#5d6b85"}

ship-back:
  extends: theme
  size: 63.5x88.9
  background: art/back.svg
  elements:
    first: {text: Asteroid, box: [5, 65, -5, 9], font: techno, size: 23, bold: true, caps: true, align: center, valign: middle, color: white}
    second: {text: Mining, box: [5, 74, -5, 6], font: techno, size: 13, bold: true, caps: true, spacing: 0.45, align: center, valign: middle, color: "{{ amber }}"}

ship-token:
  extends: theme
  background: white
  elements:
    sky: {shape: rect, box: [0, 0, 100%, 17.5], fill: "{{ night }}"}
    hull: {image: "art/{{ name | lower }}.svg", box: [1.5, 1.8, 22, 10.2]}
    pods:
      box: [8.2, 5, 9, 3.8]
      gap: 0.4
      row:
        pod: {repeat: "{{ cargo }}", shape: rect, width: 0, grow: 1, radius: 0.6, fill: "lighter {{ hues[this] }}"}
    name: {text: "{{ name }}", box: [1.5, 12.5, -1.5, 4], font: techno, size: 8.5, min_size: 7, bold: true, caps: true, align: center, valign: middle, color: white}
    holds:
      box: [2, 18.4, -2, 4.8]
      gap: 1.5
      align: center
      row:
        mark: {repeat: "{{ cargo }}", icon: "{{ this }}", color: "{{ hues[this] }}"}

manual:
  extends: player-aid
  with:
    title: "Mining: {{ actions }} actions"
    icon: pickaxe
    font: techno
    text: |-
      **Move** a ship: {{ leg_cost }} :fuel: a leg.

      **Mine** up to {{ first_tiles }} tiles: {{ mine_cost }} :fuel:, and {{ mine_cost }} :fuel: for each further tile. The first of a kind stays as a claim. Load later ones, or bury what you cannot carry.

      **At the base,** sell, refuel, and buy fuel at ${{ fuel_price }} a cell.

      **In space,** turn :energite: into {{ energite_fuel }} :fuel:. A ship with no fuel is lost.
    footer: "Selling, refuelling and converting are not actions."
  elements:
    text: {size: 9.5}

manual-back:
  extends: player-aid
  with:
    title: Before you fly
    icon: search
    font: techno
    steps:
      - "**Explore** with {{ survey_fuel }} :fuel:. Backs are free to see. Probe the top {{ first_tiles }} tiles of a pile for {{ probe_cost }} :fuel:, and each deeper tile for {{ probe_cost }} more."
      - "**Hire** {{ fleet }} ships with ${{ budget }}. In turn, take a face-up ship or pass."
      - "**Fuel up.** Take {{ mining_fuel }} :fuel:, buy more at ${{ fuel_price }} a cell, and share it between your ships and your reserve."
    text: "Never change the order of a pile when you look through it."
  elements:
    step_text: {size: 9.5}
    text: {size: 9.5}

banknote:
  extends: theme
  background: white
  elements:
    tint: {shape: rect, inset: 2, radius: 1.5, fill: "pale {{ colour }}"}
    orbits: {pattern: rings, inset: 2, radius: 1.5, step: 2.2, color: "25% {{ colour }}"}
    frame: {shape: rect, inset: 2, radius: 1.5, stroke: "{{ colour }}", stroke_width: 0.6}
    seal: {shape: hex, box: [5.5, center, 17.3, 20], fill: "{{ colour }}"}
    emblem: {icon: "{{ icon }}", box: [8.9, center, 10.5, 10.5], color: white}
    bank: {text: Bank of the Belt, box: [25, 3.8, -4.5, 3.5], font: techno, size: 7, bold: true, caps: true, spacing: 0.1, align: center, valign: middle, color: "dark {{ colour }}"}
    value: {text: "${{ value }}", box: [25, center, -4.5, 15], font: techno, size: 33, bold: true, align: center, valign: middle, color: "deep {{ colour }}"}
    promise: {text: Payable at the base, box: [25, -7.2, -4.5, 3.5], font: techno, size: 6, caps: true, spacing: 0.08, align: center, valign: middle, color: "dark {{ colour }}"}

# The board's spaces, and the panels in its corners.
asteroid:
  extends: theme
  elements:
    rock: {image: "art/rock-{{ rock }}.svg", box: [center, 2, 39, 39]}
    name: {text: "{{ name }}", box: [10, -9.5, -10, 5], font: techno, size: 11, bold: true, caps: true, spacing: 0.12, align: center, valign: middle, color: white}

station:
  extends: asteroid
  elements:
    rock: {image: art/base.svg, box: [center, 3.5, 48, 48]}
    name: {color: "{{ amber }}", size: 12}

belt-panels:
  extends: theme
  elements:
    first: {text: Asteroid, box: [10, 8, 100, 17], font: techno, size: 42, bold: true, caps: true, valign: middle, color: white}
    second: {text: Mining, box: [10.5, 25, 100, 10], font: techno, size: 22, bold: true, caps: true, spacing: 0.45, valign: middle, color: "{{ amber }}"}
    market:
      box: [-86, 8, 78, 31]
      <<: &panel {fill: "#1b2050", stroke: "#5b63a8", radius: 2.5, padding: 2.5, gap: 1}
      column:
        market-title: &heading {text: The base pays, font: techno, size: 9, bold: true, caps: true, spacing: 0.12, align: center, color: "{{ amber }}"}
        goods:
          grow: 1
          row:
            good:
              repeat: "{{ prices }}"
              width: 0
              grow: 1
              group:
                art: {image: "art/{{ this_name }}.svg", box: [center, 0, 12, 12]}
                label: {text: "{{ this_name }}", box: [0, 12.8, 100%, 3], font: techno, size: 7, caps: true, align: center, color: "{{ ice }}"}
                price: {text: "${{ this }}", box: [0, 16, 100%, 5], font: techno, size: 12, bold: true, align: center, color: white}
    survey:
      box: [8, -39, 78, 31]
      <<: *panel
      column:
        survey-title: {<<: *heading, text: Behind each letter}
        sets:
          repeat: "{{ resources.distinct('set') }}"
          grow: 1
          row:
            letter: {text: "{{ this }}", width: 9, font: techno, size: 14, bold: true, align: center, valign: middle, color: "{{ glows[this] }}"}
            water: &odds {text: ":water: {{ resources.where(set=this, name='water').total }}", width: 16, font: techno, size: 12, valign: middle, color: white}
            diamonds: {<<: *odds, text: ":diamonds: {{ resources.where(set=this, name='diamonds').total }}"}
            iron: {<<: *odds, text: ":iron: {{ resources.where(set=this, name='iron').total }}"}
            energite: {<<: *odds, text: ":energite: {{ resources.where(set=this, name='energite').total }}"}
    costs:
      box: [-86, -39, 78, 31]
      <<: *panel
      column:
        costs-title: {<<: *heading, text: Fuel}
        costs-text:
          text: |-
            **Move:** {{ leg_cost }} :fuel: a leg
            **Probe:** {{ probe_cost }} :fuel: for {{ first_tiles }} tiles, then {{ probe_cost }} :fuel: a tile
            **Mine:** {{ mine_cost }} :fuel: for {{ first_tiles }} tiles, then {{ mine_cost }} :fuel: a tile
            **Gain:** {{ energite_fuel }} :fuel: for :energite:, or 1 :fuel: for ${{ fuel_price }}
          font: techno
          size: 10.5
          leading: 1.35
          color: white
