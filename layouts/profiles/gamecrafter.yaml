name: The Game Crafter
makes: png
advice: Upload each folder as one deck, then check its quantities against contents.csv.
sources:
  - "No page of the vendor's own could be checked. Other projects' templates for it agree on 300 dpi, 1/8 in of bleed and of safe zone, poker, bridge, tarot, micro, us-game and the quad-fold board, on the mini card's pixels, and on [face] and [back] in file names."
  - "Unverified: both squares, jumbo, hex, the bi-fold board, and the quantity in a name such as [face,3]."
bleed: 0.125in
safe: 0.125in
dpi: 300
needs_back: true
front_name: "{number}-{name}[face,{copies}]"
back_name: "{number}-{name}[back]"
sizes:
  poker: {size: 2.5x3.5in, pixels: 825x1125}
  bridge: {size: 2.25x3.5in, pixels: 750x1125}
  tarot: {size: 2.75x4.75in, pixels: 900x1500}
  mini: {size: 1.75x2.5in, pixels: 600x825}
  micro: {size: 1.25x1.75in, pixels: 450x600}
  us-game: {size: 2.2x3.43in, pixels: 750x1125}
  small-square: {size: 2.5x2.5in, pixels: 825x825}
  square: {size: 3.5x3.5in, pixels: 1125x1125}
  jumbo: {size: 3.5x5.5in, pixels: 1125x1725}
  hex: {size: 3.75x3.25in, pixels: 1200x1050, shape: hex-flat}
  bi-fold: {size: 9x18in, pixels: 2775x5475, board: true}
  quad-fold: {size: 18x18in, pixels: 5475x5475, board: true}
