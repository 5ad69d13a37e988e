// The barcode's place on the back cover.

// `cover` is that of `data/cover.json`. It is placed from the sheet's top left corner.
#let barcode(cover, white) = {
  let (x, y, width, height) = cover.barcode.map(size => size * 1pt)
  place(dx: x, dy: y, rect(width: width, height: height, fill: white))
}
