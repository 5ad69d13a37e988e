// Dashed outlines, each broken at its first corner by its label.
//
// Every side of an outline is a whole number of pitches long, so each corner falls in the middle of a dash.

#import "drawing.typ": *

// In cells: from one dash to the next, a dash, from a cell's edge to an outline, and from that edge to a label.
#let pitch = 0.2
#let dash = 0.12
#let outline-inset = 0.1
#let label-inset = 0.08

// The least cell that has room for a label.
#let least-marked-cell = least / 0.31

#let label-style(size) = numeral-style(size, "bold")

// From one digit of a label to the next, and their height. Tabular digits stand loosely, so they close up. Needs context.
#let label-digit-size(size) = {
  let sizes = range(10).map(digit => measure(label-style(size)(str(digit))))
  (width: 0.95 * calc.max(..sizes.map(size => size.width)), height: sizes.first().height)
}

// In cells from the edge of a label's cell, where the first dash begins that is clear of a label of this `extent`.
#let past-label(extent, cell) = {
  let first = outline-inset - dash / 2
  first + pitch * calc.ceil((label-inset + (extent + 0.8pt) / cell - first) / pitch)
}

// A function that gives whole outlines as one curve. `digit` is the size of a digit of their labels.
#let outline-tracer(cell, digit, ink) = {
  let beside = range(9).map(digits => past-label(digits * digit.width, cell) - outline-inset)
  let below = past-label(digit.height, cell) - outline-inset
  let dashed = curve.with(stroke: (thickness: hairline, paint: ink, dash: (dash * cell, (pitch - dash) * cell)))
  // A dash pattern starts afresh at each move, so every outline starts where a dash does.
  outlines => dashed(..for (corners, label) in outlines {
    let (left, top) = corners.first()
    let (start, ending) = if label != none { ((left + beside.at(label.clusters().len()), top), ((left, top + below),)) } else {
      let (next-x, next-y) = corners.at(1)
      let length = calc.abs(next-x - left + next-y - top)
      let along(distance) = (left + (next-x - left) * distance / length, top + (next-y - top) * distance / length)
      (along(pitch - dash / 2), ((left, top), along(dash / 2)))
    }
    (curve.move((start.first() * cell, start.last() * cell)),)
    for (x, y) in corners.slice(1) + ending { (curve.line((x * cell, y * cell)),) }
  })
}

// The same for the parts of outlines that lie in a `window`, where `point` gives the place of a corner. Rows may differ
// in height, so the dashes are fitted to each side and drawn one by one.
#let cropped-outline-tracer(cell, digit, ink, window, point) = outlines => {
  let ((left, top), (right, bottom)) = ((window.left, window.top), (window.right, window.bottom)).map(point)
  let is-shown((x, y)) = left < x and x < right and top < y and y < bottom
  let length(a, b) = calc.abs(b.first() - a.first() + b.last() - a.last())
  let towards(a, b, distance) = a.zip(b).map(((start, end)) => start + (end - start) * (distance / length(a, b)))

  curve(stroke: hairline + ink, ..for (corners, label) in outlines {
    let points = corners.map(point)
    let (cell-x, cell-y) = points.first().map(length => length - outline-inset * cell)
    let is-under-label((x, y)) = label != none and (
      cell-x < x and x < cell-x + past-label(label.clusters().len() * digit.width, cell) * cell - 0.01pt
        and cell-y < y and y < cell-y + past-label(digit.height, cell) * cell - 0.01pt
    )
    // Each side has all its dashes but the first, which the side before draws as it turns the corner.
    let dashes = for (index, to) in points.enumerate() {
      let (from, next) = (points.at(index - 1), points.at(calc.rem(index + 1, points.len())))
      let (count, half) = (int(calc.round(length(from, to) / (pitch * cell))), dash * cell / 2)
      for step in range(1, count) {
        ((-half, half).map(end => towards(from, to, length(from, to) * step / count + end)),)
      }
      ((towards(to, from, half), to, towards(to, next, half)),)
    }
    for points in dashes { if points.all(is-shown) and not points.any(is-under-label) { polyline(points) } }
  })
}
