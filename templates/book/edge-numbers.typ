// The numbers of a large figure's rows and columns, by which its hint is found.

#import "drawing.typ": *

// The numbers to the left of a figure and above it, in the `band` of its layout, or none if the layout has no room.
#let edge-numbers(figure, layout) = if layout.edge_numbers != none {
  let (cell, band, size) = (layout.cell, layout.band, layout.edge_numbers).map(length => length * 1pt)
  let (side, gap) = (band + figure.side * cell, 0.48 * size)
  let style = numeral-style(size, "regular").with(number-width: "proportional", tracking: -0.02em)
  block(width: side, height: side, for line in range(figure.side) {
    let (number, offset) = (box(style(str(line + 1))), band + line * cell)
    place(dx: offset, box(width: cell, height: band - gap, align(center + bottom, number)))
    place(dy: offset, box(width: band - gap, height: cell, align(right + horizon, number)))
  })
}
