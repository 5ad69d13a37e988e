// The ornament of a title page: a small picture of what the book's puzzles are.

#import "marks.typ": draw-marks
#import "rulings.typ": *

// A block of cells, with each of the `digits` at its row and column. Unless there are `marks`, the first is shaded
// and the last is white on black.
#let cells(rows, columns, cell, digits, marks: ()) = block(width: columns * cell, height: rows * cell, {
  let widths = line-widths(figure-of("classic"), cell)
  let (width, height) = (columns * cell, rows * cell)
  let fill(index, paint) = {
    let (row, column, _) = digits.at(index)
    place(dx: column * cell, dy: row * cell, square(size: cell, fill: paint))
  }
  let corner = if marks == () { theme.ruling.corner * cell } else { 0pt }
  if marks == () { place(block(width: width, height: height, radius: corner, clip: true, fill(0, shade) + fill(-1, ink))) }
  draw-marks(marks, "under", cell)
  place(curve(
    stroke: widths.thin + cell-ink(ink),
    ..for row in range(1, rows) { segment(0pt, row * cell, width, row * cell) },
    ..for column in range(1, columns) { segment(column * cell, 0pt, column * cell, height) },
  ))
  place(rect(width: width, height: height, radius: corner, stroke: widths.thick + ink))
  draw-marks(marks, "over", cell)
  for (index, (row, column, digit)) in digits.enumerate(start: 1) {
    let paint = if marks == () and index == digits.len() { paper } else { ink }
    in-cell(row, column, cell, text(fill: paint, digit-mark(calc.max(least, 0.52 * cell), "bold", digit)))
  }
})

// The whole figure, with the `marks` of its units and no digits. Overlapping grids show only their boxes.
#let miniature(figure, marks, side) = block(width: side, height: side, {
  let cell = side / figure.side
  let draw = draw-marks.with(wall: line-widths(figure, cell).thick, corner: corner-radius(figure))
  if figure.grids.len() > 1 { figure.rulings += (thin: figure.rulings.heavy, heavy: ()) }
  place(shared-boxes(figure, cell))
  draw(marks, "under", cell)
  place(rulings(figure, cell))
  draw(marks, "over", cell)
})

// For a book of several variants, it is a plain box.
#let emblem(variants, examples) = align(top + left, {
  let figure = figure-of(if variants.len() == 1 { variants.first() } else { "classic" })
  let cell = calc.max(26pt, least / 0.55)
  if figure.emblem != none {
    let (digits, marks) = figure.emblem
    let filled = for (column, digit) in digits.clusters().enumerate() { if digit != "." { ((0, column, int(digit)),) } }
    cells(1, digits.len(), if marks == () { 1.1 * cell } else { calc.max(38pt, 3.4 * least) }, filled, marks: marks)
  } else if figure.grids.len() > 1 or figure.units != ("box",) {
    miniature(figure, examples.at(variants.first(), default: (:)).at("marks", default: ()), 92pt)
  } else {
    let (rows, columns) = figure.box_size.map(count => if figure.size > 9 { 3 } else { count })
    // Every grid has the first three digits.
    cells(rows, columns, cell, ((0, 0, 1), (rows - 2, 1, 2), (rows - 1, columns - 1, 3)))
  }
})
