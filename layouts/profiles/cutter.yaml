name: the cutter
makes: cutter
advice: Print sheets.pdf at actual size, and cut each sheet with its file in lines/.
sources:
  - "Unverified: the marks follow the square and two angles of Silhouette machines. Set the machine's inset and length to match, or change them here."
bleed: 1
gap: 2
sheet: 210x297
margin: 14x18
mark_inset: 10
mark_length: 20
