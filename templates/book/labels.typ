// The labels of a puzzle's marks, set as a few paragraphs. That is far quicker than to place each, as `marks.typ` does.

#import "drawing.typ": *
#import "marks.typ": label-clearance
#import "outlines.typ": label-digit-size, label-inset, label-style
#import "small-type.typ": sum-centre

// A function that sets the first digits of the labels in the corners of cells, and then the second. Needs context.
#let corner-setter(cell, size) = {
  let (width, height) = label-digit-size(size)
  let set-digits = digit-setter(cell, label-style(size))
  // That function centres each digit in its cell.
  let (dx, dy) = (width, height).map(extent => label-inset * cell + (extent - cell) / 2)
  (places, x, y) => for (index, digits) in places.enumerate() { set-digits(digits, x + dx + index * width, y + dy) }
}

// A function that sets the sums in one half of the blocks: those of one digit, and then each digit of the rest. Needs context.
#let half-setter(cell, size) = {
  let digit = label-digit-size(size)
  let set-digits = digit-setter(cell, label-style(size))
  (corner, places, x, y) => {
    let (dx, dy) = sum-centre(corner, cell, cell, digit).map(length => length - cell / 2)
    for (digits, shift) in places.zip((0, -0.5, 0.5)) { set-digits(digits, x + dx + shift * digit.width, y + dy) }
  }
}

// A function that sets a puzzle's `label_rows` on a figure of `side` cells whose corner is at `x` and `y`, or none if
// the font's digits differ in width. Needs context.
#let label-setter(cell, side, label-size, clue-size) = {
  let style = numeral-style(clue-size, "regular")
  let size = digit-size(style)
  if size == none { return none }
  let (set-corners, set-half) = (corner-setter(cell, label-size), half-setter(cell, label-size))
  // A label outside the figure is as wide as two digits, with a blank for half a digit. With a whole number of those
  // halves to a cell, blanks alone centre each.
  let halves = calc.max(4, int(calc.round(2 * cell / size.width)))
  let half = cell / halves
  let tracking = 2 * half - size.width
  let spaced = style.with(tracking: tracking, spacing: 0% + half - tracking)
  let lines = lines-apart(cell - size.height)
  let between = blank * (halves - 4)
  let (across, down) = (label-clearance.across * cell, label-clearance.down * cell)
  let (first-row, first-column) = ((cell - size.height) / 2, (cell + tracking) / 2 - 2 * half)
  let offsets = (
    left: (tracking - 4 * half - across, first-row),
    right: (side * cell + across, first-row),
    top: (first-column, -down - size.height),
    bottom: (first-column, side * cell + down),
  )
  (rows, x, y) => {
    if rows.corners != () { set-corners(rows.corners, x, y) }
    for (corner, places) in rows.halves { set-half(corner, places, x, y) }
    for (name, labels) in rows.sides {
      let (dx, dy) = offsets.at(name)
      place(dx: x + dx, dy: y + dy, if name in ("left", "right") { lines(spaced(labels.join("\n"))) } else { spaced(labels.join(between)) })
    }
  }
}
