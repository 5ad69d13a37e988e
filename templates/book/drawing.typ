// The parts from which figures are drawn: lines, and digits in cells.

#import "setup.typ": *

#let segment(x0, y0, x1, y1) = (curve.move((x0, y0)), curve.line((x1, y1)))
#let polyline((first, ..rest)) = (curve.move(first), ..rest.map(curve.line))
#let outline-of(x, y, width, height) = (
  curve.move((x, y)),
  curve.line((x + width, y)),
  curve.line((x + width, y + height)),
  curve.line((x, y + height)),
  curve.close(mode: "straight"),
)

// The closed line through these `corners`, each rounded to a `radius`. Only upright and level sides can be rounded.
#let polygon-of(corners, radius) = {
  let towards(corner, other) = corner.zip(other).map(((from, to)) => from + calc.max(-radius, calc.min(to - from, radius)))
  if radius == 0pt { polyline(corners) } else {
    for (index, corner) in corners.enumerate() {
      let (before, after) = (corners.at(index - 1), corners.at(calc.rem(index + 1, corners.len())))
      ((if index == 0 { curve.move } else { curve.line })(towards(corner, before)), curve.quad(corner, towards(corner, after)))
    }
  }
  (curve.close(mode: "straight"),)
}

// The text style of digits in a grid: equal in width, and measured by their own height.
#let numeral-style(size, weight, font: settings.digit_font) = text.with(
  font: (font, ..settings.fonts).dedup(),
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

// The text of a digit from 1: its number, or the book's symbol for it.
#let digit-text(digit) = if settings.symbols == none { str(digit) } else { settings.symbols.at(digit - 1) }

// A digit from 1, set so that its ink is in the middle of wherever it is centred.
#let digit-mark(size, weight, digit, font: settings.digit_font) = {
  if settings.symbol_pictures != none { return picture-tile(digit, size) }
  let fit = if settings.symbols != none { (top-edge: "bounds", bottom-edge: "bounds") } else if digit > 9 {
    (number-width: "proportional", tracking: -0.02em)
  }
  numeral-style(size, weight, font: font)(..fit, digit-text(digit))
}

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

// A function that sets text with this gap between its lines. It makes no `par`, which would cost memory in every grid.
#let lines-apart(leading) = body => {
  set par(leading: leading, linebreaks: "simple")
  body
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
  let lines = lines-apart(2 * dy)
  (rows, x, y) => place(dx: x + dx, dy: y + dy, lines(spaced(rows)))
}

// Like `digit-setter`, with one of these `marks` for each digit from 1. The lines have a character for each digit, as
// puzzle codes do. Each mark is measured once, and placed by itself. Needs context.
#let mark-setter(cell, marks) = {
  let marks = for (code, mark) in "123456789ABCDEFG".clusters().zip(marks) {
    let (width, height) = measure(mark)
    ((code): (mark, (cell - width) / 2, (cell - height) / 2))
  }
  (rows, x, y) => for (row, codes) in rows.split("\n").enumerate() {
    for (column, code) in codes.codepoints().enumerate() {
      if code != blank {
        let (mark, dx, dy) = marks.at(code)
        place(dx: x + column * cell + dx, dy: y + row * cell + dy, mark)
      }
    }
  }
}
