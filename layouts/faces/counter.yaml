about: A wargame counter, with a name, a symbol in a box and its factors.
extends: base
size: 16x16
defaults:
  icon: ""
  symbol: ""
  attack: ""
  defense: ""
  defence: "{{ defense }}"
  move: ""
  factors: "{{ [attack, defence, move] | reject('eq', '') | join('-') }}"
  font: sans
background: "{{ colour }}"
elements:
  body:
    inset: 1
    gap: 0.3
    align: center
    column:
      title: {text: "{{ title }}", font: "{{ font }}", size: 6, leading: 1, align: center, color: "ink on {{ colour }}"}
      badge:
        width: 9
        height: 6
        min_height: 3
        grow: 1
        fill: "{{ paper }}"
        stroke: "{{ ink }}"
        group:
          infantry: {shape: line, points: [[0, 0], [100%, 100%], [100%, 0], [0, 100%]], stroke: "{{ ink }}", when: "symbol in ['infantry', 'mechanised']"}
          cavalry: {shape: line, points: [[0, 100%], [100%, 0]], stroke: "{{ ink }}", when: symbol == 'cavalry'}
          armour: {shape: rect, box: [center, center, 70%, 50%], radius: 9, stroke: "{{ ink }}", when: "symbol in ['armour', 'armor', 'mechanised']"}
          artillery: {shape: circle, box: [center, center, 35%, 35%], fill: "{{ ink }}", when: symbol == 'artillery'}
          letters: {text: "{{ symbol }}", size: 7, min_size: 6, bold: true, leading: 1, align: center, valign: middle, color: "{{ ink }}", when: "symbol not in ['infantry', 'mechanised', 'cavalry', 'armour', 'armor', 'artillery']"}
          emblem: {icon: "{{ icon }}", inset: 0.6, color: "{{ ink }}", when: not symbol}
          art: {image: "{{ art }}", inset: 0.15, fit: cover}
      factors: {text: "{{ factors }}", lines: 1, font: "{{ font }}", size: 10, min_size: 6, bold: true, leading: 1, align: center, color: "ink on {{ colour }}"}
