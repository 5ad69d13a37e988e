// Small plans of a figure whose grids overlap too much for their borders to show them.

#import "drawing.typ": *

// For each grid, a square of this `side` with the figure's boxes, and that grid shaded and outlined.
#let grid-plans(figure, side, ink: ink, shade: shade) = {
  let (size, box_size: (box-height, box-width)) = figure
  let area(row, column, rows, columns) = outline-of(..(column, row, columns, rows).map(cells => cells * side / figure.side))
  let corners = for (row, column) in figure.grids {
    for down in range(0, size, step: box-height) {
      for across in range(0, size, step: box-width) { ((row + down, column + across),) }
    }
  }
  let boxes = curve(stroke: hairline + ink, ..for corner in corners.dedup() { area(..corner, box-height, box-width) })
  figure.grids.map(corner => block(width: side, height: side, {
    place(top + left, curve(fill: shade.mix((ink, 30%), space: ink.space()), stroke: none, ..area(..corner, size, size)))
    place(top + left, boxes)
    place(top + left, curve(stroke: 2.6 * hairline + ink, ..area(..corner, size, size)))
  }))
}

// The plans side by side, at the foot of a strip of this size.
#let plan-strip(figure, width, height, ..inks) = {
  let plans = grid-plans(figure, 0.76 * height, ..inks)
  block(width: width, height: height, align(center + bottom, stack(dir: ltr, spacing: 0.3 * height, ..plans)))
}
