// Killer cages: dashed outlines, each broken at its first corner by its sum.
//
// Every side of an outline is a whole number of pitches long, so each corner falls in the middle of a dash.

#import "drawing.typ": *

// In cells: from one dash to the next, a dash, from a cell's edge to an outline, and from there to a sum.
#let pitch = 0.2
#let dash = 0.12
#let cage-inset = 0.1
#let sum-inset = 0.08

#let sum-style(size) = numeral-style(size, "bold")

// From one digit of a sum to the next, and their height. Tabular digits stand loosely, so they close up. Needs context.
#let sum-digit-size(size) = {
  let sizes = range(10).map(digit => measure(sum-style(size)(str(digit))))
  (width: 0.95 * calc.max(..sizes.map(size => size.width)), height: sizes.first().height)
}

// In cells from the edge of a sum's cell, where the first dash begins that is clear of a sum of this `extent`.
#let past-sum(extent, cell) = {
  let first = cage-inset - dash / 2
  first + pitch * calc.ceil((sum-inset + (extent + 0.8pt) / cell - first) / pitch)
}

// A function that draws the cages of a puzzle whose grid is at `x` and `y`, as one curve and a paragraph for each
// digit of the sums. It draws nothing if the cells are too small for labels. Needs context.
#let cage-setter(metrics, ink) = {
  if metrics.label == none { return (puzzle, x, y) => none }
  let (cell, size) = (metrics.cell * 1pt, metrics.label * 1pt)
  let (width, height) = sum-digit-size(size)
  let set-digits = digit-setter(cell, sum-style(size))
  // That function centres each digit in its cell.
  let (dx, dy) = (width, height).map(extent => sum-inset * cell + (extent - cell) / 2)
  let beside = range(6).map(digits => past-sum(digits * width, cell) - cage-inset)
  let below = past-sum(height, cell) - cage-inset
  let dashed = curve.with(stroke: (thickness: hairline, paint: ink, dash: (dash * cell, (pitch - dash) * cell)))
  let receipt = drew("grid", "cages")

  (puzzle, x, y) => {
    // A dash pattern starts afresh at each move, so every outline starts where a dash does.
    place(dx: x, dy: y, dashed(..for (corners, label) in puzzle.cages.outlines {
      let (left, top) = corners.first()
      let (start, ending) = if label != none { ((left + beside.at(label.len()), top), ((left, top + below),)) } else {
        let (next-x, next-y) = corners.at(1)
        let length = calc.abs(next-x - left + next-y - top)
        let along(distance) = (left + (next-x - left) * distance / length, top + (next-y - top) * distance / length)
        (along(pitch - dash / 2), ((left, top), along(dash / 2)))
      }
      (curve.move((start.first() * cell, start.last() * cell)),)
      for (x, y) in corners.slice(1) + ending { (curve.line((x * cell, y * cell)),) }
    }))
    for (index, digits) in puzzle.cages.sum_digits.enumerate() { set-digits(digits, x + dx + index * width, y + dy) }
    receipt
  }
}

// The `outlines` as far as they lie in a `window`, with sums of this `size`; see `window-marks`. Rows may differ in
// height, so the dashes are fitted to each side and drawn one by one. Needs context.
#let window-cages(outlines, window, x, y, size, ink) = {
  let cell = x(window.left + 1) - x(window.left)
  let digit = sum-digit-size(size)
  // An outline keeps its distance from the nearest line, however tall the row.
  let scaled(along, value) = along(int(calc.round(value))) + (value - calc.round(value)) * cell
  let (left, right, top, bottom) = (x(window.left), x(window.right), y(window.top), y(window.bottom))
  let is-shown((x, y)) = left < x and x < right and top < y and y < bottom

  for (corners, label) in outlines {
    let points = corners.map(((across, down)) => (scaled(x, across), scaled(y, down)))
    let (cell-x, cell-y) = points.first().map(length => length - cage-inset * cell)
    let is-under-sum((x, y)) = label != none and (
      cell-x < x and x < cell-x + past-sum(label.len() * digit.width, cell) * cell - 0.01pt
        and cell-y < y and y < cell-y + past-sum(digit.height, cell) * cell - 0.01pt
    )
    // Each side's dashes but the first, which the side before draws as it turns the corner.
    let dashes = for (index, to) in points.enumerate() {
      let (from, next) = (points.at(index - 1), points.at(calc.rem(index + 1, points.len())))
      let length(a, b) = calc.abs(b.first() - a.first() + b.last() - a.last())
      let towards(a, b, distance) = a.zip(b).map(((start, end)) => start + (end - start) * (distance / length(a, b)))
      let (count, half) = (int(calc.round(length(from, to) / (pitch * cell))), dash * cell / 2)
      for step in range(1, count) {
        ((-half, half).map(end => towards(from, to, length(from, to) * step / count + end)),)
      }
      ((towards(to, from, half), to, towards(to, next, half)),)
    }
    let shown = dashes.filter(points => points.all(is-shown) and not points.any(is-under-sum))
    let parts = for (first, ..rest) in shown { (curve.move(first), ..rest.map(curve.line)) }
    if parts != none { place(start + alignment.top, curve(stroke: hairline + ink, ..parts)) }
    if label != none and is-shown(points.first()) {
      let sum = sum-style(size)(tracking: -0.03em, label)
      place(start + alignment.top, dx: cell-x + sum-inset * cell, dy: cell-y + sum-inset * cell, sum)
    }
  }
}
