// Sandwich clues.

#import "drawing.typ": *

// A function that sets row clues to the left of the grid whose corner is at `x` and `y`, and column clues above
// it. A padded clue is as wide as two digits, with a blank for half a digit.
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
  let lines = lines-apart(cell - size.height)
  let between = blank * (halves - 4)
  let (rows-x, rows-y) = (tracking - 4 * half - 0.7 * clearance, (cell - size.height) / 2)
  let (columns-x, columns-y) = ((cell + tracking) / 2 - 2 * half, -clearance - size.height)
  (clues, x, y) => {
    place(dx: x + rows-x, dy: y + rows-y, lines(spaced(clues.padded_rows)))
    place(dx: x + columns-x, dy: y + columns-y, spaced(clues.padded_columns.join(between)))
  }
}
