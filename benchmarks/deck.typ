// The cards of deck.yaml, for Typst.
#set page(width: 210mm, height: 297mm, margin: (left: 10.5mm, top: 16mm, rest: 10mm))
#set text(7pt, font: "Fira Sans")
#set par(leading: 3.6pt)

#let field(left, top, width, height, content, ..style) = place(
  dx: left * 1mm, dy: top * 1mm,
  block(width: width * 1mm, height: height * 1mm, ..style, content),
)

#let marked(source) = {
  let (_, opening, rest) = source.split("**")
  text(weight: "bold", opening)
  for pair in rest.split(":").chunks(2) {
    pair.first()
    if pair.len() == 2 { box(image(pair.last() + ".svg", width: 1em), baseline: 1pt) }
  }
}

#let lot((name, price, guild, colour, art, words)) = block(width: 63mm, height: 88mm, {
  field(1, 1, 61, 86, none, radius: 3mm, fill: rgb(colour))
  field(3, 3, 57, 82, none, radius: 2mm, fill: white)
  field(5, 5, 53, 33.125, image(art, width: 100%))
  field(5, 40, 42, 7, align(horizon, text(11pt, weight: "bold", name)))
  field(49, 39.5, 9, 9, radius: 50%, fill: rgb("#ffd700"),
    align(center + horizon, text(12pt, weight: "bold", price)))
  field(5, 47, 42, 5, text(8pt, fill: rgb(colour), guild))
  field(5, 54, 53, 29, marked(words))
})

#for nine in csv("cards.csv").slice(1).chunks(9) {
  page(grid(columns: (63mm,) * 3, ..nine.map(lot)))
}
