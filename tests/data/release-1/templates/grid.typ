// One figure: its lines, digits and sandwich clues.
//
// A book holds thousands of these, so all that is the same for each is worked out once. Each weight of
// line is one curve, and each weight of digit is one paragraph whose letters are spaced a cell apart.

#import "setup.typ": *

#let segment(x0, y0, x1, y1) = (curve.move((x0, y0)), curve.line((x1, y1)))
#let outline-of(x, y, width, height) = (
  curve.move((x, y)),
  curve.line((x + width, y)),
  curve.line((x + width, y + height)),
  curve.line((x, y + height)),
  curve.close(mode: "straight"),
)

// The widths of the lines between cells, between boxes and around each grid.
#let line-widths(figure, cell) = {
  let thick = calc.clamp(cell / 15pt, 1.8, 2.6) * hairline
  (thin: hairline, thick: thick, border: thick * if figure.grids.len() > 1 { 1.9 } else { 1.15 })
}

// The empty figure. Shared boxes are shaded, and the heaviest line shows where each grid ends.
#let rulings(figure, cell, ink: ink, shade: shade) = {
  let widths = line-widths(figure, cell)
  let across(steps) = for (row, column) in figure.grids {
    let (x, y) = (column * cell, row * cell)
    for step in steps {
      segment(x + step * cell, y, x + step * cell, y + 9 * cell)
      segment(x, y + step * cell, x + 9 * cell, y + step * cell)
    }
  }
  let squares(corners, side) = for (row, column) in corners {
    outline-of(column * cell, row * cell, side * cell, side * cell)
  }
  if figure.shared_boxes != () { place(curve(fill: shade, stroke: none, ..squares(figure.shared_boxes, 3))) }
  place(curve(stroke: widths.thin + ink, ..across((1, 2, 4, 5, 7, 8))))
  place(curve(stroke: widths.thick + ink, ..across((3, 6))))
  place(curve(stroke: widths.border + ink, ..squares(figure.grids, 9)))
}

// The text style of digits in a grid: equal in width, and measured by their own height.
#let numeral-style(size, weight) = text.with(
  font: settings.digit_font,
  size: size,
  weight: weight,
  number-width: "tabular",
  number-type: "lining",
  kerning: false,
  features: (calt: 0),
  top-edge: "cap-height",
  bottom-edge: "baseline",
)
#let numerals(size, weight, body) = numeral-style(size, weight)(body)

// `body` in the middle of the cell at `row` and `column`, from 0.
#let in-cell(row, column, cell, body) = place(
  dx: column * cell,
  dy: row * cell,
  box(width: cell, height: cell, align(center + horizon, body)),
)

#let blank = "\u{a0}"

// The size of a digit, or none if the font's digits differ in width. Needs context.
#let digit-size(style) = {
  let sizes = range(10).map(digit => measure(style(str(digit))))
  // The tabular 4 of Inter Bold is 0.3% narrow, which no eye can see.
  if sizes.all(size => calc.abs(size.width / sizes.first().width - 1) < 0.005) { sizes.first() }
}

// A function that sets lines of digits and blanks into the grid whose corner is at `x` and `y`.
#let digit-setter(cell, style) = {
  let size = digit-size(style)
  if size == none {
    return (rows, x, y) => for (row, digits) in rows.split("\n").enumerate() {
      for (column, digit) in digits.clusters().enumerate() {
        if digit != blank { in-cell(row + y / cell, column + x / cell, cell, style(digit)) }
      }
    }
  }
  let (dx, dy) = ((cell - size.width) / 2, (cell - size.height) / 2)
  let spaced = style.with(tracking: 2 * dx, spacing: 0% + size.width)
  let lines = par.with(leading: 2 * dy, linebreaks: "simple")
  (rows, x, y) => place(dx: x + dx, dy: y + dy, lines(spaced(rows)))
}

// A function that sets row clues to the left of that grid, and column clues above it.
// A padded clue is as wide as two digits, with a blank for half a digit.
#let clue-setter(cell, style) = {
  let size = digit-size(style)
  let clearance = 0.3 * cell
  if size == none {
    return (clues, x, y) => for (index, (row, column)) in clues.rows.zip(clues.columns).enumerate() {
      in-cell(index + y / cell, x / cell - 1.05, cell, style[#row])
      in-cell(y / cell - 0.97, index + x / cell, cell, style[#column])
    }
  }
  // With a whole number of those halves to a cell, blanks alone centre each clue.
  let halves = calc.max(4, int(calc.round(2 * cell / size.width)))
  let half = cell / halves
  let tracking = 2 * half - size.width
  let spaced = style.with(tracking: tracking, spacing: 0% + half - tracking)
  let lines = par.with(leading: cell - size.height, linebreaks: "simple")
  let between = blank * (halves - 4)
  let (rows-x, rows-y) = (tracking - 4 * half - 0.7 * clearance, (cell - size.height) / 2)
  let (columns-x, columns-y) = ((cell + tracking) / 2 - 2 * half, -clearance - size.height)
  (clues, x, y) => {
    place(dx: x + rows-x, dy: y + rows-y, lines(spaced(clues.padded_rows)))
    place(dx: x + columns-x, dy: y + columns-y, spaced(clues.padded_columns.join(between)))
  }
}

// A function that places a puzzle of `variant`, or with `solved: true` its answer, givens bold. `x` and `y`
// are the corner of its clues. `metrics` holds `cell`, `digit`, `clue` and `band`, the room for clues, in
// points. Needs context.
#let grid-placer(variant, metrics, ink: ink, shade: shade) = {
  let figure = figures.at(variant)
  let (cell, digit, clue, band) = (metrics.cell, metrics.digit, metrics.clue, metrics.band).map(size => size * 1pt)
  let lines = block(width: figure.side * cell, height: figure.side * cell, rulings(figure, cell, ink: ink, shade: shade))
  let set-givens = digit-setter(cell, numeral-style(digit, "bold"))
  let set-filled = digit-setter(cell, numeral-style(digit, "regular"))
  let set-clues = if figure.has_clues { clue-setter(cell, numeral-style(clue, "regular")) }
  (puzzle, x, y, solved: false) => {
    let (x, y) = (x + band, y + band)
    place(dx: x, dy: y, lines)
    if puzzle.clues != none { set-clues(puzzle.clues, x, y) }
    set-givens(puzzle.givens, x, y)
    if solved { set-filled(puzzle.filled, x, y) }
  }
}

// Like `grid-placer`, but the function gives a block of the figure's size.
#let grid-drawer(variant, metrics, ..inks) = {
  let place-grid = grid-placer(variant, metrics, ..inks)
  let side = (metrics.band + figures.at(variant).side * metrics.cell) * 1pt
  (puzzle, solved: false) => block(width: side, height: side, align(top + left, place-grid(puzzle, 0pt, 0pt, solved: solved)))
}
