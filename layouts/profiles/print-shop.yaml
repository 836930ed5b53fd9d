name: the print shop
makes: shop
advice: Send the whole folder, and ask the shop to confirm its bleed, ink limit and ICC profile.
sources:
  - "https://mbprint.pl/en/?p=658 (one shop's guide): 3 mm bleed, 300 dpi, Fogra 39, no marks, and each card as a front then a back"
  - "https://help.longpackgames.com/article/66-cards (another's): 3 mm bleed and a 3 mm margin"
  - "The ICC profile's own build settings: 300% ink"
  - "Unverified: the wrap, the panel, and the punchboard's size, margin and gap. Shops differ."
bleed: 3
dpi: 400
pdfx: x4
ink_limit: 300
die_line: Die
fold_line: Fold
wrap: 18
panel: 300
sheet: 210x297
margin: 10
gap: 6
