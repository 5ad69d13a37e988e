// One figure: its lines, its digits and its puzzle's marks.
//
// A book holds thousands of these, so all that is the same for each is worked out once. Each weight of
// line is one curve, and each weight of digit is one paragraph whose letters are spaced a cell apart.

#import "drawing.typ": *
#import "digits.typ": digit-setters
#import "grid-plans.typ": plan-strip
#import "labels.typ": label-setter
#import "marks.typ": grey-of, mark-drawer
#import "rulings.typ": corner-radius, line-widths, rulings, shared-boxes

// A function that places a puzzle of `variant`, or with `solved: true` its answer, givens bold. `x` and `y` are the
// corner of the band for its clues. `metrics` holds sizes in points, of which only `cell` and `digit` must be given.
// A grid that `is-bare` shows its puzzle's aids in place of the kinds of mark that carry text. Needs context.
#let grid-placer(variant, metrics, is-bare: false, ink: ink, shade: shade) = {
  let figure = figure-of(variant)
  let size(key, otherwise) = if metrics.at(key, default: none) in (none, 0) { otherwise } else { metrics.at(key) * 1pt }
  let (cell, digit, band, far-band, plan) = ("cell", "digit", "band", "far_band", "plan").map(key => size(key, 0pt))
  let (label-size, clue-size) = ("label", "clue").map(key => size(key, least))
  let side = figure.side * cell
  let ground = shared-boxes(figure, cell, shade: shade)
  let lines = block(width: side, height: side, rulings(figure, cell, ink: ink))
  let plans = if plan > 0pt { plan-strip(figure, side, plan, ink: ink, shade: shade) }
  let (puzzle: set-puzzle, givens: set-givens, filled: set-filled) = digit-setters(
    figure,
    cell,
    digit,
    if figure.has_corner_labels and not is-bare { label-size },
  )
  let set-labels = if not is-bare { label-setter(cell, figure.side, label-size, clue-size) }
  let squares = if is-bare { for row in range(figure.side) { range(figure.side).map(column => outline-of(column * cell, row * cell, cell, cell)) } }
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
    let (x, y) = (x + band, y + band)
    let marks = if not is-bare { puzzle.marks } else {
      for mark in puzzle.marks { if mark.shape not in ("outline", "label") { (mark,) } } + puzzle.aids
    }
    let label-rows = if set-labels != none { puzzle.at("label_rows", default: none) }
    if ground != none { place(dx: x, dy: y, ground) }
    if is-bare and puzzle.grey_cells != () { place(dx: x, dy: y, grey-curve(..for index in puzzle.grey_cells { squares.at(index) })) }
    if marks != () { draw(marks, "under", x, y, has-text: label-rows == none) }
    place(dx: x, dy: y, lines)
    if marks != () { draw(marks, "over", x, y, has-text: label-rows == none) }
    if label-rows != none { set-labels(label-rows, x, y) }
    if plans != none { place(dx: x, dy: y + side + far-band, plans) }
    if solved { set-givens(puzzle.givens, x, y) + set-filled(puzzle.filled, x, y) } else { set-puzzle(puzzle.givens, x, y) }
  }
}

// The width of a figure with the bands for its clues.
#let grid-width(variant, metrics) = 1pt * (
  metrics.at("band", default: 0) + figure-of(variant).side * metrics.cell + metrics.at("far_band", default: 0)
)

// Like `grid-placer`, but the function gives a block of the figure's size.
#let grid-drawer(variant, metrics, ..options) = {
  let (place-grid, width) = (grid-placer(variant, metrics, ..options), grid-width(variant, metrics))
  let height = width + metrics.at("plan", default: 0) * 1pt
  (puzzle, solved: false) => block(width: width, height: height, align(top + left, place-grid(puzzle, 0pt, 0pt, solved: solved)))
}
