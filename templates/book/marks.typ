// Draws any list of marks. Each has a `layer`, "under" or "over" the figure's lines, and one of these shapes:
//
// - "outline": a dashed line through its `corners`, and perhaps a `label` in place of the first;
// - "path": a line through its `points`, whose `pen` is "wall" or `(round: (width, ink))`;
// - "disc": a circle with a `centre`, a `diameter` and an `ink`;
// - "area": a filled shape with `corners` and an `ink`;
// - "text": a `text` in one `corner` of the square at a `row` and a `column`;
// - "label": a `text` beyond one `side` of the figure, at the row or column `index`.
//
// A mark's lengths are in cells, and its inks are "white", "shade", "grey" and "black".

#import "drawing.typ": *
#import "outlines.typ": *
#import "small-type.typ": small-type

// In cells, how far the labels outside a figure stand from its left or right side, and from its top or bottom.
#let label-clearance = (across: 0.21, down: 0.3)

// About a fifth of black, in the colours of a page or of a cover. The rules call these marks grey, so they take no accent.
#let grey-of(ink, shade) = color.mix((if in-colour { tint(13%) } else { shade }, 92%), (ink, 8%), space: ink.space())

#let circle-of((x, y), radius) = {
  // With its control points so far along the tangents, a cubic curve is a quarter circle.
  let reach = 0.5523 * radius
  (
    curve.move((x + radius, y)),
    curve.cubic((x + radius, y + reach), (x + reach, y + radius), (x, y + radius)),
    curve.cubic((x - reach, y + radius), (x - radius, y + reach), (x - radius, y)),
    curve.cubic((x - radius, y - reach), (x - reach, y - radius), (x, y - radius)),
    curve.cubic((x + reach, y - radius), (x + radius, y - reach), (x + radius, y)),
    curve.close(mode: "straight"),
  )
}

#let is-within(window, (x, y)) = window.left <= x and x <= window.right and window.top <= y and y <= window.bottom
#let nearest-within(window, (x, y)) = (calc.clamp(x, window.left, window.right), calc.clamp(y, window.top, window.bottom))

// The ends of each straight piece of a path, as far as it lies in the `window`.
#let pieces-within(window, points) = points.windows(2).map(((from, to)) => {
  // These are the shares of the way at which the piece enters the window and leaves it.
  let (enters, leaves) = (0, 1)
  for (start, end, low, high) in from.zip(to, (window.left, window.top), (window.right, window.bottom)) {
    if start != end {
      let (first, last) = (low, high).map(edge => (edge - start) / (end - start)).sorted()
      (enters, leaves) = (calc.max(enters, first), calc.min(leaves, last))
    } else if start < low or high < start { leaves = 0 }
  }
  if enters < leaves { (enters, leaves).map(share => from.zip(to).map(((start, end)) => start + share * (end - start))) }
}).filter(piece => piece != none)

// A function `(marks, layer, dx, dy)` that places the marks of one layer on a figure whose corner is at `dx` and `dy`.
// With `has-text: false` it only leaves room for their labels, which the caller sets. Marks that look alike are one
// curve, since a book holds thousands. Needs context.
//
// - `cell` is the width of a cell, and `side` the number of cells across a figure that has labels outside it.
// - With a `window`, only the cells from its `top` and `left` up to its `bottom` and `right` are shown. `x(column)` and
//   `y(row)` then give the place of any line or of any cell's middle, so rows may differ in height.
// - `label-size` and `clue-size` are the type sizes within the figure and outside it.
// - `wall` is the width of a wall, and `corner` the radius of shaded areas, in cells.
#let mark-drawer(
  cell,
  side: 9,
  window: none,
  x: none,
  y: none,
  label-size: auto,
  clue-size: auto,
  wall: 2.4 * hairline,
  corner: 0,
  ink: ink,
  shade: shade,
) = {
  let label-size = if label-size == auto { calc.max(least, cell / 4) } else { label-size }
  let clue-size = if clue-size == auto { calc.max(least, 0.46 * cell) } else { clue-size }
  let inks = (white: ink.lighten(100%), shade: shade, grey: grey-of(ink, shade), black: ink)
  let is-whole = window == none
  let window = if is-whole { (top: 0, left: 0, bottom: side, right: side) } else { window }
  // A point keeps its distance from the nearest line or middle of a cell, however tall the row.
  let along(axis, value) = if axis == none { value * cell } else {
    let anchor = calc.round(2 * value) / 2
    axis(anchor) + (value - anchor) * cell
  }
  let point((across, down)) = (along(x, across), along(y, down))
  let points(all) = if x == none and y == none { for (x, y) in all { ((x * cell, y * cell),) } } else { all.map(point) }
  let filled(name, parts) = curve(fill: inks.at(name), stroke: if name == "white" { hairline + ink }, ..parts)
  let digit = label-digit-size(label-size)

  // For each shape, a function that gives one curve for marks that look alike.
  let tracers = (
    outline: if is-whole { outline-tracer(cell, digit, ink) } else { cropped-outline-tracer(cell, digit, ink, window, point) },
    path: marks => {
      let pen = marks.first().pen
      let stroke = if pen == "wall" { (thickness: wall, paint: ink, cap: "square") } else {
        (thickness: calc.max(hairline, pen.round.width * cell), paint: inks.at(pen.round.ink), cap: "round", join: "round")
      }
      curve(stroke: stroke, ..for mark in marks {
        if is-whole { polyline(points(mark.points)) } else {
          for piece in pieces-within(window, mark.points) { polyline(points(piece)) }
        }
      })
    },
    disc: marks => filled(marks.first().ink, for (centre, diameter) in marks {
      if is-whole or is-within(window, centre) { circle-of(point(centre), diameter * cell / 2) }
    }),
    area: marks => filled(marks.first().ink, for (corners, ink) in marks {
      let shown = if is-whole { corners } else { corners.map(nearest-within.with(window)) }
      // An area outside the window has shrunk to a line on its edge.
      if is-whole or array.zip(..shown).all(values => values.dedup().len() > 1) {
        polygon-of(points(shown), if ink == "shade" { corner * cell } else { 0pt })
      }
    }),
  )

  // The place of a mark's text and the text itself, or none if it has none in the window.
  let text-of(mark) = if mark.shape == "label" {
    let is-beside = mark.side in ("left", "right")
    let (edge, line) = (window.at(mark.side), mark.index + 0.5)
    let at = if is-beside { (edge, line) } else { (line, edge) }
    let outwards = if mark.side in ("left", "top") { -1 } else { 1 }
    let (x, y) = point(at)
    if is-beside { x += outwards * (label-clearance.across * cell + 0.62 * clue-size) } else {
      y += outwards * (label-clearance.down * cell + 0.36 * clue-size)
    }
    let centred = box(width: 2 * clue-size, height: clue-size, align(center + horizon, numerals(clue-size, "regular", mark.text)))
    if is-within(window, at) { (x - clue-size, y - clue-size / 2, centred) }
  } else if mark.shape == "text" {
    let ((left, top), (_, bottom)) = (0, 1).map(step => point((mark.column + step, mark.row + step)))
    let (x, y, body) = small-type(mark, cell, if y == none { cell } else { bottom - top }, label-size, digit)
    if is-whole or is-within(window, (mark.column + 0.5, mark.row + 0.5)) { (left + x, top + y, body) }
  } else if mark.at("label", default: none) != none and is-within(window, mark.corners.first()) {
    let (x, y) = point(mark.corners.first()).map(length => length + (label-inset - outline-inset) * cell)
    (x, y, label-style(label-size)(tracking: -0.03em, mark.label))
  }

  (marks, layer, dx, dy, has-text: true) => {
    let (groups, count) = ((:), 0)
    for mark in marks {
      if mark.layer != layer { continue }
      count += 1
      if mark.shape in ("label", "text") { continue }
      let look = mark.shape + if "pen" in mark { repr(mark.pen) } else { mark.at("ink", default: "") }
      if look in groups { groups.at(look).push(mark) } else { groups.insert(look, (mark,)) }
    }
    for group in groups.values() { place(top + left, dx: dx, dy: dy, tracers.at(group.first().shape)(group)) }
    if has-text {
      for (x, y, body) in marks.filter(mark => mark.layer == layer).map(text-of).filter(text => text != none) {
        place(top + left, dx: dx + x, dy: dy + y, body)
      }
    }
    // A page is refused unless these receipts add up to the marks of its puzzles.
    if count > 0 [#metadata(count)<marks-drawn>]
  }
}

// Places the `marks` of one `layer` from the top left of the block that holds them. The options are `mark-drawer`'s.
#let draw-marks(marks, layer, cell, ..options) = context mark-drawer(cell, ..options)(marks, layer, 0pt, 0pt)
