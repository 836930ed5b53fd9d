name: MakePlayingCards
makes: png
advice: Upload the fronts and then the backs, and fill the deck in the order of their numbers.
sources:
  - "No page of the vendor's own could be checked. Several projects that order from it agree on 300 dpi, 36 px of bleed and of safe zone, and poker at 822 x 1122."
  - "Unverified: 63 x 88 at 816 x 1110, and the other sizes, which are worked out as the trim and 72 px."
bleed: 0.12in
safe: 0.12in
dpi: 300
needs_back: true
every_copy: true
front_name: "front-{number}-{name}"
back_name: "back-{number}-{name}"
sizes:
  poker: {size: 2.5x3.5in, pixels: 822x1122}
  standard: {size: 63x88, pixels: 816x1110}
  bridge: {size: 2.25x3.5in}
  tarot: {size: 2.75x4.75in}
  mini: {size: 1.75x2.5in}
  square: {size: 3.5x3.5in}
  jumbo: {size: 3.5x5in}
