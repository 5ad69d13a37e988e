// One figure: its lines, digits and sandwich clues.
//
// A book holds thousands of these, so each weight of line is one curve, and each weight of digit is
// one run of text whose letters are spaced a cell apart.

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
#let numerals(size, weight, body) = text(
  size: size,
  weight: weight,
  number-width: "tabular",
  number-type: "lining",
  kerning: false,
  top-edge: "cap-height",
  bottom-edge: "baseline",
  body,
)

// `body` in the middle of the cell at `row` and `column`, from 0.
#let in-cell(row, column, cell, body) = place(
  dx: column * cell,
  dy: row * cell,
  box(width: cell, height: cell, align(center + horizon, body)),
)

// A function that sets rows of digits, with `.` for a blank, into cells. Needs context.
#let digit-setter(cell, size, weight) = {
  let boxes = range(1, 10).map(digit => measure(numerals(size, weight, str(digit))))
  let (width, height) = boxes.first()
  if boxes.any(other => calc.abs((other.width - width).pt()) > 0.01) {
    // This font has no digits of equal width, so each is centred by itself.
    return rows => for (row, digits) in rows.enumerate() {
      for (column, digit) in digits.clusters().enumerate().filter(pair => pair.last() != ".") {
        in-cell(row, column, cell, numerals(size, weight, digit))
      }
    }
  }
  rows => place(dx: (cell - width) / 2, dy: (cell - height) / 2, block(width: (rows.len() + 1) * cell, {
    set par(leading: cell - height, linebreaks: "simple")
    set text(tracking: cell - width, spacing: 0% + width)
    numerals(size, weight, rows.map(row => row.trim(".", at: end)).join("\n").replace(".", "\u{a0}"))
  }))
}

// A function that sets row clues to the left of a grid and column clues above it. Needs context.
#let clue-setter(cell, size, band) = {
  let labels = range(36).map(clue => numerals(size, "regular", str(clue)))
  let boxes = labels.map(label => measure(label))
  let height = boxes.first().height
  let clearance = 0.3 * cell
  clues => {
    let rows = clues.rows.map(clue => if clue == none { "\u{a0}" } else { str(clue) })
    place(dx: -band - cell, dy: (cell - height) / 2, block(width: band + cell - clearance, {
      set par(leading: cell - height)
      align(right, numerals(size, "regular", rows.join("\n")))
    }))
    place(dy: -height - clearance, block(width: 10 * cell, for clue in clues.columns {
      if clue == none { h(cell) } else {
        let margin = h((cell - boxes.at(clue).width) / 2)
        margin + labels.at(clue) + margin
      }
    }))
  }
}

// A function that draws a puzzle of `variant`, or with `solved: true` its answer, givens bold.
// `metrics` holds `cell`, `digit`, `clue` and `band`, the room for clues, in points. Needs context.
#let grid-drawer(variant, metrics, ink: ink, shade: shade) = {
  let figure = figures.at(variant)
  let (cell, digit, clue, band) = (metrics.cell, metrics.digit, metrics.clue, metrics.band).map(size => size * 1pt)
  let lines = rulings(figure, cell, ink: ink, shade: shade)
  let set-givens = digit-setter(cell, digit, "bold")
  let set-filled = digit-setter(cell, digit, "regular")
  let set-clues = clue-setter(cell, clue, band)
  let side = band + figure.side * cell
  (puzzle, solved: false) => block(width: side, height: side, inset: (left: band, top: band), {
    set align(top + left)
    lines
    if puzzle.clues != none { set-clues(puzzle.clues) }
    set-givens(puzzle.givens)
    if solved { set-filled(puzzle.filled) }
  })
}
