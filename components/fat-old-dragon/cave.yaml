cave:
  grid: graph
  name: The cave
  title: false
  key: false
  frame: false
  background: white
  size: 340x262
  at: [19.3, 16]
  spacing: 11.6
  cell: 19
  total: 82
  connected: false  # areas lie between the tunnels, and nobody walks on them
  behind: cavern
  layout: stepping-stone
  assumed: >-
    The notes do not show the board. The areas form a triangle with a space at each corner of each,
    which agrees with every move, neighbour and count of spaces in the notes' examples.
  map: |
    .   .   .   .   .   .   .   .   .   .   .   .   L2  .   .   .   .   .   .   .   .   .   .   .   .
    .   .   .   .   .   .   .   .   .   .   L1  .   .   .   L3  .   .   .   .   .   .   .   .   .   .
    .   .   .   .   .   .   .   .   .   .   .   .   66  .   .   .   .   .   .   .   .   .   .   .   .
    .   .   .   .   .   .   .   .   .   .   111 .   .   .   444 .   .   .   .   .   .   .   .   .   .
    .   .   .   .   .   .   .   .   112 .   .   .   222 .   .   .   445 .   .   .   .   .   .   .   .
    .   .   .   .   .   .   .   .   .   .   55  .   .   .   56  .   .   .   .   .   .   .   .   .   .
    .   .   .   .   .   .   .   .   113 .   .   .   223 .   .   .   446 .   .   .   .   .   .   .   .
    .   .   .   .   .   .   114 .   .   .   224 .   .   .   225 .   .   .   455 .   .   .   .   .   .
    .   .   .   .   .   .   .   .   44  .   .   .   45  .   .   .   46  .   .   .   .   .   .   .   .
    .   .   .   .   .   .   115 .   .   .   226 .   .   .   233 .   .   .   456 .   .   .   .   .   .
    .   .   .   .   116 .   .   .   125 .   .   .   234 .   .   .   235 .   .   .   466 .   .   .   .
    .   .   .   .   .   .   33  .   .   .   34  .   .   .   35  .   .   .   36  .   .   .   .   .   .
    .   .   .   .   122 .   .   .   124 .   .   .   236 .   .   .   244 .   .   .   555 .   .   .   .
    .   .   123 .   .   .   126 .   .   .   245 .   .   .   246 .   .   .   255 .   .   .   556 .   .
    .   .   .   .   22  .   .   .   23  .   .   .   24  .   .   .   25  .   .   .   26  .   .   .   .
    .   .   133 .   .   .   136 .   .   .   135 .   .   .   256 .   .   .   266 .   .   .   566 .   .
    134 .   .   .   144 .   .   .   156 .   .   .   333 .   .   .   334 .   .   .   335 .   .   .   666
    .   .   11  .   .   .   12  .   .   .   13  .   .   .   14  .   .   .   15  .   .   .   16  .   .
    D   .   .   .   166 .   .   .   155 .   .   .   336 .   .   .   344 .   .   .   345 .   .   .   G
    .   .   145 .   .   .   146 .   .   .   346 .   .   .   355 .   .   .   356 .   .   .   366 .   .
  default: {kind: tunnel, hot: false}
  kinds:
    area: {size: 23, shape: hex, layout: rock}
    lair: {layout: lair}
    entrance: {size: 23, layout: entrance}
  spaces:
    rolls: [3d6, 2d6]
    sorted: true
    L1: {kind: lair}
    L2: {kind: lair}
    L3: {kind: lair}
    D: {kind: entrance, name: Dwarves, team: Dwarf}
    G: {kind: entrance, name: Goblins, team: Goblin}
    "11, 12, 13, 14, 15, 16, 22, 23, 24, 25, 26, 33, 36, 45, 66": {kind: area}
    "111, 112, 113, 114, 115, 125, 222, 223, 224, 225, 226, 233, 234, 235, 444, 445, 446, 455, 456": {hot: true}
    # One die picks among the six areas round area 45.
    34: {kind: area, pip: 1}
    35: {kind: area, pip: 2}
    44: {kind: area, pip: 3}
    46: {kind: area, pip: 4}
    55: {kind: area, pip: 5}
    56: {kind: area, pip: 6}
    # Two dice count along a wall, with the red space as 1.
    111: {wall: west, steps: 2}
    112: {wall: west, steps: 3}
    113: {wall: west, steps: 4}
    114: {wall: west, steps: 5}
    115: {wall: west, steps: 6}
    116: {wall: west, steps: 7}
    122: {wall: west, steps: 8}
    123: {wall: west, steps: 9}
    133: {wall: west, steps: 10}
    134: {wall: west, steps: 11}
    444: {wall: east, steps: 2}
    445: {wall: east, steps: 3}
    446: {wall: east, steps: 4}
    455: {wall: east, steps: 5}
    456: {wall: east, steps: 6}
    466: {wall: east, steps: 7}
    555: {wall: east, steps: 8}
    556: {wall: east, steps: 9}
    566: {wall: east, steps: 10}
    666: {wall: east, steps: 11}
  link_kinds:
    default: {colour: "#cdbb9c", width: 7}
  links:
    # The tunnels that zigzag across the cave.
    - [L1, L2, L3]
    - [112, 111, 222, 444, 445]
    - [114, 113, 224, 223, 225, 446, 455]
    - [116, 115, 125, 226, 234, 233, 235, 456, 466]
    - [123, 122, 126, 124, 245, 236, 246, 244, 255, 555, 556]
    - [134, 133, 144, 136, 156, 135, 333, 256, 334, 266, 335, 566, 666]
    - [D, 145, 166, 146, 155, 346, 336, 355, 344, 356, 345, 366, G]
    # The short tunnels that run up and down between them.
    - [L1, 111]
    - [L3, 444]
    - [112, 113]
    - [222, 223]
    - [445, 446]
    - [114, 115]
    - [224, 226]
    - [225, 233]
    - [455, 456]
    - [116, 122]
    - [125, 124]
    - [234, 236]
    - [235, 244]
    - [466, 555]
    - [123, 133]
    - [126, 136]
    - [245, 135]
    - [246, 256]
    - [255, 266]
    - [556, 566]
    - [134, D]
    - [144, 166]
    - [156, 155]
    - [333, 336]
    - [334, 344]
    - [335, 345]
    - [666, G]
