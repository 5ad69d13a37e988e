// One figure: its lines, its digits and its puzzle's marks.
//
// A book holds thousands of these, so all that is the same for each is worked out once. Each weight of
// line is one curve, and each weight of digit is one paragraph whose letters are spaced a cell apart.

#import "drawing.typ": *
#import "digits.typ": digit-setters
#import "grid-plans.typ": plan-strip
#import "labels.typ": label-setter
#import "marks.typ": grey-of, mark-drawer
#import "rulings.typ": corner-radius, extent, has-targets, line-widths, rulings, shared-boxes
#import "small-type.typ": digit-drop

// A function that places a puzzle of `variant`, or with `solved: true` its answer, givens bold. `x` and `y` are the
// corner of the band for its clues. `metrics` holds sizes in points, of which only `cell` and `digit` must be given.
// A grid that `is-bare` shows its puzzle's aids in place of the kinds of mark that carry text. Needs context.
#let grid-placer(variant, metrics, is-bare: false, ink: ink, shade: shade) = {
  let figure = figure-of(variant)
  let size(key, otherwise) = if metrics.at(key, default: none) in (none, 0) { otherwise } else { metrics.at(key) * 1pt }
  let (cell, digit, band, far-band, plan) = ("cell", "digit", "band", "far_band", "plan").map(key => size(key, 0pt))
  let (label-size, clue-size) = ("label", "clue").map(key => size(key, least))
  let (width, height) = extent(figure, cell)
  // Marks and digits are placed from the corner of the first cell, which lies outside a square that stands apart.
  let origin = band - figure.rulings.inset * cell
  let ground = shared-boxes(figure, cell, shade: shade)
  let lines = block(width: figure.width * cell, height: figure.height * cell, rulings(figure, cell, ink: ink))
  let plans = if plan > 0pt { plan-strip(figure, width, plan, ink: ink, shade: shade) }
  let (puzzle: set-puzzle, givens: set-givens, filled: set-filled) = digit-setters(
    figure,
    cell,
    digit,
    if figure.has_corner_labels and not is-bare { label-size },
  )
  let drop = if has-targets(figure) and not is-bare { digit-drop * cell } else { 0pt }
  let set-labels = if not is-bare { label-setter(cell, figure.side, label-size, clue-size) }
  let squares = if is-bare { for row in range(figure.height) { range(figure.width).map(column => outline-of(column * cell, row * cell, cell, cell)) } }
  let grey-curve = curve.with(fill: grey-of(ink, shade), stroke: none)
  let draw = mark-drawer(
    cell,
    side: figure.side,
    label-size: label-size,
    clue-size: clue-size,
    wall: line-widths(figure, cell).thick,
    corner: corner-radius(figure),
    ink: ink,
    shade: shade,
  )
  (puzzle, x, y, solved: false) => {
    let (x, y) = (x + origin, y + origin)
    let marks = if not is-bare { puzzle.marks } else {
      for mark in puzzle.marks { if mark.shape not in ("outline", "label", "text") { (mark,) } } + puzzle.aids
    }
    let label-rows = if set-labels != none { puzzle.at("label_rows", default: none) }
    if ground != none { place(dx: x, dy: y, ground) }
    if is-bare and puzzle.grey_cells != () { place(dx: x, dy: y, grey-curve(..for index in puzzle.grey_cells { squares.at(index) })) }
    if marks != () { draw(marks, "under", x, y, has-text: label-rows == none) }
    place(dx: x, dy: y, lines)
    if marks != () { draw(marks, "over", x, y, has-text: label-rows == none) }
    if label-rows != none { set-labels(label-rows, x, y) }
    if plans != none { place(dx: x, dy: y + height + far-band, plans) }
    y += drop
    let digits = if solved { set-givens(puzzle.givens, x, y) + set-filled(puzzle.filled, x, y) } else { set-puzzle(puzzle.givens, x, y) }
    // A line of digits takes whole cells. Where that is wider than the figure, Typst would squeeze its blanks.
    if figure.rulings.inset > 0 { place(block(width: width + cell, digits)) } else { digits }
  }
}

// The width and the height of a figure, with the bands for its clues and with its plan.
#let grid-size(variant, metrics) = {
  let (band, far-band, plan) = ("band", "far_band", "plan").map(key => metrics.at(key, default: 0) * 1pt)
  let (width, height) = extent(figure-of(variant), metrics.cell * 1pt)
  (width: band + width + far-band, height: band + height + far-band + plan)
}

#let grid-width(variant, metrics) = grid-size(variant, metrics).width

// Like `grid-placer`, but the function gives a block of the figure's size.
#let grid-drawer(variant, metrics, ..options) = {
  let (place-grid, size) = (grid-placer(variant, metrics, ..options), grid-size(variant, metrics))
  (puzzle, solved: false) => block(..size, align(top + left, place-grid(puzzle, 0pt, 0pt, solved: solved)))
}
