// What the examples on the rules page share.

#import "page.typ": *
#import "grid.typ": in-cell, line-widths, numerals, outline-of, segment

#let example-cell = calc.min(text-width / 10.5, calc.max(24pt, 1.9 * least))
#let example-digit = calc.max(least, 0.58 * example-cell)
#let shaded(row, column, rows, columns, cell) = place(curve(
  fill: shade,
  stroke: none,
  ..outline-of(column * cell, row * cell, columns * cell, rows * cell),
))

#let captioned(drawing, caption) = block(breakable: false, above: 1.6em, width: 100%, {
  align(center, drawing)
  block(above: 1.2em, caption)
})
