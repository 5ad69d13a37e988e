// The numbers of a large figure's rows and columns, by which its hint is found.

#import "drawing.typ": *

// The numbers to the left of a figure and above it, in the `band` of its layout, or none if the layout has no room.
#let edge-numbers(figure, layout) = if layout.edge_numbers != none {
  let (cell, band, size) = (layout.cell, layout.band, layout.edge_numbers).map(length => length * 1pt)
  let gap = 0.48 * size
  let style = numeral-style(size, "regular").with(number-width: "proportional", tracking: -0.02em)
  let number(line, width, height, alignment) = box(width: width, height: height, align(alignment, box(style(str(line + 1)))))
  block(width: band + figure.width * cell, height: band + figure.height * cell, {
    for column in range(figure.width) { place(dx: band + column * cell, number(column, cell, band - gap, center + bottom)) }
    for row in range(figure.height) { place(dy: band + row * cell, number(row, band - gap, cell, right + horizon)) }
  })
}
