// The ornament of a title page: a small picture of what the book's puzzles are.

#import "marks.typ": draw-marks
#import "rulings.typ": *
#import "small-type.typ": digit-drop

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

// A row of cells like those of a `figure` that has no boxes, with a digit or a full stop for each, and with `marks`.
#let row-like(figure, cell, digits, marks) = {
  let (count, inset) = (digits.len(), figure.rulings.inset)
  let square(left, right) = ((left, inset), (right, inset), (right, 1 - inset), (left, 1 - inset))
  figure.height = 1
  figure.rulings += if inset > 0 { (borders: range(count).map(column => square(column + inset, column + 1 - inset))) } else {
    (thin: range(1, count).map(column => ((column, 0), (column, 1))), borders: (square(0, count),))
  }
  let label-size = calc.max(least, if figure.has_blocks { 0.34 } else { 0.25 } * cell)
  let draw = draw-marks.with(wall: line-widths(figure, cell).thick, label-size: label-size)
  let digit-size = calc.max(least, if figure.has_corner_labels { 0.48 } else { 0.56 } * square-side(figure, cell))
  block(width: count * cell, height: cell, {
    draw(marks, "under", cell)
    place(rulings(figure, cell))
    draw(marks, "over", cell)
    for (column, digit) in digits.clusters().enumerate() {
      if digit != "." { in-cell(if has-targets(figure) { digit-drop } else { 0 }, column, cell, digit-mark(digit-size, "bold", int(digit))) }
    }
  })
}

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

// For a book of several variants it is a plain box, unless none of them is a sudoku.
#let emblem(variants, examples) = align(top + left, {
  let figure = figure-of(if variants.len() == 1 or not variants.map(figure-of).any(is-sudoku) { variants.first() } else { "classic" })
  let cell = calc.max(26pt, least / 0.55)
  if figure.emblem != none and not is-sudoku(figure) {
    row-like(figure, calc.max(38pt, 3.4 * least) * (1 + 2 * figure.rulings.inset), figure.emblem.digits, figure.emblem.marks)
  } else if figure.emblem != none {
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
