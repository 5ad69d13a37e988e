// The marks of a puzzle's constraints in a window on its figure, as a diagram shows them.

#import "drawing.typ": *
#import "cages.typ": window-cages

// Places `marks`, cropped to `window`: the cells from `top` and `left` up to `bottom` and `right`. `x(column)` and
// `y(row)` give the place of the line before a column or row, which may lie outside the window. Labels are of this
// `size`, which should be at most 0.31 of a cell's width. `part` is as for `drew`.
#let window-marks(marks, window, x, y, size, ink: ink, part: "diagram") = if marks.cages != () {
  context window-cages(marks.cages, window, x, y, size, ink)
  drew(part, "cages")
}

// The least cell that has room for a label.
#let least-marked-cell = least / 0.31
