about: A rank and a suit, with pips for 1 to 10 and a framed letter for any other rank.
extends: base
size: 63x88
defaults:
  font: slab
  rank: A
  suit: spade
  color: "{{ '#c0202c' if (suit | string | lower) in ['h', 'heart', 'hearts', '♥', 'd', 'diamond', 'diamonds', '♦'] else '#1c1c21' }}"
  icon: "{{ {'s': 'spade', 'spades': 'spade', '♠': 'spade', 'h': 'heart', 'hearts': 'heart', '♥': 'heart', 'd': 'diamond', 'diamonds': 'diamond', '♦': 'diamond', 'c': 'club', 'clubs': 'club', '♣': 'club'}.get(suit | string | lower, suit) }}"
  index: "{{ {'ace': 'A', 'jack': 'J', 'queen': 'Q', 'king': 'K', 'joker': '★'}.get(rank | string | lower, rank) }}"
  pips: "{{ 1 if index == 'A' else index if index is number and 0 < index <= 10 else 0 }}"
  court_icon: "{{ {'J': 'helmet', 'Q': 'flower', 'K': 'crown'}.get(index, icon) }}"
  pattern: lattice
background: "{{ paper }}"
elements:
  corners:
    repeat: [0, 180]
    rotate: "{{ this }}"
    group:
      rank: {text: "{{ index }}", box: [4.4, 4.4, 9, 8], font: "{{ font }}", size: 19, min_size: 7, bold: true, leading: 1, align: center, valign: middle, color: "deep {{ colour }}"}
      suit: {icon: "{{ icon }}", box: [5.9, 12.8, 6, 6], color: "{{ colour }}"}
  field:
    box: [15, 11, -15, -11]
    gap: 2
    column:
      pips: {pips: "{{ pips }}", of: "{{ icon }}", arrange: cards, height: 24, grow: 1, color: "{{ colour }}", when: not art}
      court:
        when: art or not pips
        grow: 1
        group:
          panel: {shape: rect, radius: 2, fill: "pale {{ colour }}", stroke: "{{ colour }}", stroke_width: 0.5}
          pattern: {pattern: "{{ pattern }}", inset: 0.3, radius: 2, step: 4, color: "22% {{ colour }}"}
          emblem: {icon: "{{ court_icon }}", box: [center, 7%, 50%, 22%], color: "{{ colour }}"}
          letter: {text: "{{ index }}", box: [2, 30%, -2, 40%], font: "{{ font }}", size: 54, min_size: 8, bold: true, leading: 1, align: center, valign: middle, color: "deep {{ colour }}"}
          sign: {icon: "{{ icon }}", box: [center, 73%, 40%, 18%], color: "{{ colour }}"}
          art: {image: "{{ art }}", fit: cover, radius: 2}
      text: {text: "{{ text }}", font: "{{ text_font }}", size: 7.5, min_size: 6, align: center, color: "{{ ink }}"}
