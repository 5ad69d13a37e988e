// The ornament of a title page: a small picture of what the book's puzzles are.

#import "marks.typ": window-marks
#import "rulings.typ": *

// A block of cells, with each of the `digits` at its row and column. The first is shaded, and the last is white on
// black unless there is a `cage`.
#let cells(rows, columns, cell, digits, cage: none) = block(width: columns * cell, height: rows * cell, {
  let widths = line-widths(figures.classic, cell)
  let (width, height) = (columns * cell, rows * cell)
  let fill(index, paint) = {
    let (row, column, _) = digits.at(index)
    place(dx: column * cell, dy: row * cell, square(size: cell, fill: paint))
  }
  let corner = if cage == none { theme.ruling.corner * cell } else { 0pt }
  if cage == none { place(block(width: width, height: height, radius: corner, clip: true, fill(0, shade) + fill(-1, ink))) }
  place(curve(
    stroke: widths.thin + cell-ink(ink),
    ..for row in range(1, rows) { segment(0pt, row * cell, width, row * cell) },
    ..for column in range(1, columns) { segment(column * cell, 0pt, column * cell, height) },
  ))
  place(rect(width: width, height: height, radius: corner, stroke: widths.thick + ink))
  if cage != none {
    let at(line) = line * cell
    let window = (top: 0, left: 0, bottom: rows, right: columns)
    window-marks((walls: (), cages: (cage,)), window, at, at, calc.max(least, cell / 4), part: "title")
  }
  for (index, (row, column, digit)) in digits.enumerate(start: 1) {
    let paint = if cage == none and index == digits.len() { paper } else { ink }
    in-cell(row, column, cell, text(fill: paint, digit-mark(calc.max(least, 0.52 * cell), "bold", digit)))
  }
})

// The whole figure, empty, with its `walls` if it is a jigsaw. Overlapping grids show only their boxes.
#let miniature(figure, walls, side) = block(width: side, height: side, {
  let cell = side / figure.side
  if figure.grids.len() > 1 { figure.rulings += (thin: figure.rulings.heavy, heavy: ()) }
  rulings(figure, cell)
  if walls != () {
    place(curve(stroke: (thickness: line-widths(figure, cell).thick, paint: ink, cap: "square"), ..segments(walls, cell)))
  }
})

// For a book of several variants, it is a plain box.
#let emblem(variants, examples) = align(top + left, {
  let figure = figures.at(if variants.len() == 1 { variants.first() } else { "classic" })
  let cell = calc.max(26pt, least / 0.55)
  if "sandwich" in figure.rules {
    cells(1, 5, 1.1 * cell, ((0, 0, 1), (0, 2, 5), (0, 4, 9)))
  } else if "cage" in figure.rules {
    let cage = (corners: ((0.1, 0.1), (2.9, 0.1), (2.9, 0.9), (0.1, 0.9)), label: "6")
    cells(1, 3, calc.max(38pt, 3.4 * least), ((0, 0, 1), (0, 1, 2), (0, 2, 3)), cage: cage)
  } else if figure.grids.len() > 1 or figure.units != ("box",) {
    miniature(figure, examples.at(variants.first(), default: (:)).at("walls", default: ()), 92pt)
  } else {
    let (rows, columns) = figure.box_size.map(count => if figure.size > 9 { 3 } else { count })
    // Every grid has the first three digits.
    cells(rows, columns, cell, ((0, 0, 1), (rows - 2, 1, 2), (rows - 1, columns - 1, 3)))
  }
})
