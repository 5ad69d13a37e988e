// The digits in a figure's cells, in the book's symbols and as its `[style]` has them.

#import "drawing.typ": *
#import "outlines.typ": label-digit-size, label-inset
#import "rulings.typ": line-widths, square-side

#let style = settings.grid_style

// In cells: the least white between a digit and a line, and how far the marks of a rule reach in from a cell's edge.
#let line-clearance = 0.06
#let mark-reach = 0.2

// The width and height in the middle of a cell that no line, mark or label comes into. Needs context.
#let clear-room(figure, cell, label-size) = {
  let edge = figure.rulings.inset * cell + line-widths(figure, cell).border / 2 + line-clearance * square-side(figure, cell)
  if figure.rules != () and not figure.has_blocks { edge = calc.max(edge, mark-reach * cell) }
  let label = if label-size == none { 0pt } else { (label-inset + 0.025) * cell + label-digit-size(label-size).height }
  (width: cell - 2 * edge, height: cell - 2 * calc.max(edge, label))
}

// The type size that the book asks for in place of the `usual`, as far as the `room` and the least size allow. Needs context.
#let fitted-size(usual, room, count, weight, font) = {
  let marks = range(1, count + 1).map(digit => measure(digit-mark(usual, weight, digit, font: font)))
  let (width, height) = ("width", "height").map(extent => calc.max(..marks.map(mark => mark.at(extent))))
  calc.max(calc.min(least, usual), usual * calc.min(style.digit_size, room.width / width, room.height / height))
}

// Three functions, each like that of `digit-setter`: `puzzle` sets the givens of a puzzle, `givens` those of an answer,
// and `filled` the rest of it. An answer's givens are bold whatever a puzzle's are, or framed if they are pictures.
// `size` is the usual type size, and `label-size` that of the labels in the corners of cells, if any. Needs context.
#let digit-setters(figure, cell, size, label-size) = {
  let digits = range(1, figure.size + 1)
  if settings.symbol_pictures != none {
    // A picture's white tile must leave enough of a shaded cell in sight.
    let has-shading = figure.grids.len() > 1 or "diagonal" in figure.units or "window" in figure.units
    let share = calc.min(0.76 * style.digit_size, if has-shading { 0.68 } else { 1 })
    let side = calc.min(calc.max(least, share * square-side(figure, cell)), ..clear-room(figure, cell, label-size).values())
    let setter(stroke) = mark-setter(cell, digits.map(digit => picture-tile(digit, side, stroke: stroke)))
    return (puzzle: setter(none), givens: setter(calc.max(hairline, 0.05 * side) + text.fill), filled: setter(none))
  }
  let fitted(weight, font) = if not style.is_changed { size } else {
    fitted-size(size, clear-room(figure, cell, label-size), figure.size, weight, font)
  }
  let setter(size, weight, font) = if settings.symbols == none and figure.size <= 9 {
    digit-setter(cell, numeral-style(size, weight, font: font))
  } else { mark-setter(cell, digits.map(digit => digit-mark(size, weight, digit, font: font))) }

  let heavy = if style.digit_weight == "regular" { "bold" } else { style.digit_weight }
  let answer-size = fitted(heavy, settings.digit_font)
  (
    puzzle: setter(fitted(style.digit_weight, settings.given_font), style.digit_weight, settings.given_font),
    givens: setter(answer-size, heavy, settings.digit_font),
    filled: setter(answer-size, "regular", settings.digit_font),
  )
}
