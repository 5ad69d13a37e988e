// A puzzle's marks in a window on its figure, as a diagram shows them.
//
// The `window` is the cells from `top` and `left` up to `bottom` and `right`. `x(column)` and `y(row)` give the place
// of the line before a column or row, which may lie outside it. `part` is as for `drew`.

#import "drawing.typ": *
#import "cages.typ": window-cages

// Shades the diagonals and windows. It goes under everything else.
#let window-shading(marks, window, x, y, shade: shade, part: "diagram") = {
  let is-shown((column, row)) = window.left <= column and column < window.right and window.top <= row and row < window.bottom
  let squares = for unit in marks.shaded {
    for (column, row) in unit.cells.filter(is-shown).map(corner => corner.map(int)) {
      outline-of(x(column), y(row), x(column + 1) - x(column), y(row + 1) - y(row))
    }
  }
  if squares != none { place(top + left, curve(fill: shade, stroke: none, ..squares)) }
  drew-units(part, marks.shaded.map(unit => unit.kind))
}

#let window-walls(walls, window, x, y, ink) = {
  let cropped((across, down)) = (calc.clamp(across, window.left, window.right), calc.clamp(down, window.top, window.bottom))
  let parts = for (from, to) in walls {
    let (start, end) = (from, to).map(cropped)
    // Cropping must leave some of a wall, and on its own line.
    let line = if from.first() == to.first() { 0 } else { 1 }
    if start != end and start.at(line) == from.at(line) {
      segment(..(start, end).map(((across, down)) => (x(int(across)), y(int(down)))).flatten())
    }
  }
  if parts != none { place(top + left, curve(stroke: (thickness: 2.4 * hairline, paint: ink, cap: "square"), ..parts)) }
}

// Draws the walls of regions, and cages. Labels are of this `size`, which should be at most 0.31 of a cell's width.
#let window-marks(marks, window, x, y, size, ink: ink, part: "diagram") = {
  if marks.walls != () {
    window-walls(marks.walls, window, x, y, ink)
    drew(part, "regions")
  }
  if marks.cages != () {
    context window-cages(marks.cages, window, x, y, size, ink)
    drew(part, "cages")
  }
}

// The least cell that has room for a label.
#let least-marked-cell = least / 0.31
