// Killer cages, with a paragraph for each digit of their sums.

#import "marks.typ": *

#let cage-setter(metrics, ink) = {
  if metrics.label == none { return (puzzle, x, y) => none }
  let (cell, size) = (metrics.cell * 1pt, metrics.label * 1pt)
  let digit = label-digit-size(size)
  let (trace, set-digits) = (outline-tracer(cell, digit, ink), digit-setter(cell, label-style(size)))
  let (dx, dy) = (digit.width, digit.height).map(extent => label-inset * cell + (extent - cell) / 2)
  (puzzle, x, y) => {
    place(dx: x, dy: y, trace(puzzle.cages.outlines))
    for (index, digits) in puzzle.cages.sum_digits.enumerate() { set-digits(digits, x + dx + index * digit.width, y + dy) }
    drew("grid", "cages")
  }
}
