scroll:
  about: The picture, title and frame that every card shares.
  size: 63.5x88.9
  background: "#fcf5e3"
  elements:
    scene: {image: art/harbour.svg, box: [0, 0, 100%, 24], fit: cover}
    band: {shape: rect, box: [0, 23.5, 100%, 9.5], fill: "#2f2344"}
    gilt: {shape: rect, box: [0, 33, 100%, 0.7], fill: "#d9a13c"}
    title: {text: "{{ name }}", box: [4, 23.7, -4, 9], font: gothic, size: 19, min_size: 12, align: center, valign: middle, color: "#f7cf6b"}

notice:
  extends: scroll
  elements:
    body:
      box: [5.5, 37, -5.5, -5]
      gap: 1.5
      valign: spread
      column:
        line: {text: "{{ this }}", repeat: "{{ lines }}", font: serif, size: 9.5, min_size: 7, leading: 1.15}

seat:
  extends: scroll
  elements:
    coin: {shape: circle, box: [6, 36.5, 15, 15], fill: "#f7cf6b", stroke: "#a8761c", stroke_width: 0.6}
    gold: {text: "{{ first_gold + place - 1 }}", box: [6, 36.5, 15, 15], font: serif, bold: true, size: 25, align: center, valign: middle, color: "#2f2344"}
    purse: {text: "**gold** to start{{ ', and the first turn' if place == 1 }}", box: [23.5, 36.5, -5, 15], font: serif, size: 11, valign: middle}
    body:
      box: [6, 53.5, -6, -5]
      gap: 1.2
      valign: spread
      column:
        cards:
          text: "**1 Lord**, kept secret\n**{{ starting_quests }} quests**, face up\n**{{ starting_intrigue }} Intrigue cards**, face down"
          font: serif
          size: 9
        agents: {table: [Players, 2, 3, 4, 5], rows: [[Agents, 4, 3, 2, 2]], widths: [2.2, 1, 1, 1, 1], height: 10, font: serif, size: 8, fill: "#e8dcee", stroke: "#8a6f9a"}
        extra: {text: "One more joins you in round {{ extra_agent_round }}.", font: serif, italic: true, size: 7.5, align: center}

round:
  size: 63.5x88.9
  background: "#fcf5e3"
  elements:
    band: {shape: rect, box: [0, 0, 100%, 14], fill: "#2f2344"}
    gilt: {shape: rect, box: [0, 14, 100%, 0.7], fill: "#d9a13c"}
    title: {text: Each round, box: [4, 4, -4, 9], font: gothic, size: 19, align: center, valign: middle, color: "#f7cf6b"}
    body:
      box: [5, 18, -5, -5]
      gap: 1.5
      valign: spread
      column:
        step:
          repeat:
            - "**Move the round's VP tokens** to Builder's Hall, 1 to each building. Restock buildings that say so."
            - "**Take turns.** Send an agent to an empty action space and use it. Then you may finish 1 quest."
            - "**Waterdeep Harbor.** When all are placed, the agents there move again, in order."
            - "**Take back** your agents."
          gap: 1.6
          valign: top
          row:
            number: {text: "{{ this_number }}", width: 3.6, font: serif, bold: true, size: 13, leading: 1, color: "#a8761c"}
            words: {text: "{{ this }}", width: 0, grow: 1, font: serif, size: 10, min_size: 7, leading: 1.15}

ledger:
  background: white
  elements:
    emblem: {icon: castle, box: [5, 4.5, 7, 7], color: "#a8761c"}
    title: {text: The reckoning, box: [14, 4, -5, 8], font: gothic, size: 17, valign: middle, color: "#4a2f5e"}
    sums:
      box: [5, 13.5, -5, -5]
      table: [Lord, " ", " ", " ", " ", " "]
      rows: [Score track, Adventurers, Gold ÷ 2, Lord's bonus]
      total: Total
      widths: [2, 1, 1, 1, 1, 1]
      font: serif
      size: 8
      fill: "#e8dcee"
      stroke: "#8a6f9a"
