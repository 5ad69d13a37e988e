// One figure: its lines, digits and the marks of its rules.
//
// A book holds thousands of these, so all that is the same for each is worked out once. Each weight of
// line is one curve, and each weight of digit is one paragraph whose letters are spaced a cell apart.

#import "drawing.typ": *
#import "cages.typ": cage-setter
#import "clues.typ": clue-setter
#import "grid-plans.typ": plan-strip
#import "rulings.typ": line-widths, rulings, segments
#import "theme.typ": drew-theme

// For each rule, from a grid's metrics and ink, a function that draws it for a puzzle whose grid is at `x` and `y`.
#let rule-setters = (
  sandwich: (metrics, ink) => {
    let set-clues = clue-setter(metrics.cell * 1pt, numeral-style(metrics.clue * 1pt, "regular"))
    (puzzle, x, y) => if puzzle.clues != none { set-clues(puzzle.clues, x, y) }
  },
  cage: cage-setter,
)

// A function that places a puzzle of `variant`, or with `solved: true` its answer, givens bold. `x` and `y`
// are the corner of its clues. `metrics` holds `cell`, `digit`, `clue`, `label`, and `band` and `plan`, the
// room for clues and for plans, in points. Needs context.
#let grid-placer(variant, metrics, ink: ink, shade: shade) = {
  let figure = figures.at(variant)
  let (cell, digit, band) = (metrics.cell, metrics.digit, metrics.band).map(size => size * 1pt)
  let lines = block(width: figure.side * cell, height: figure.side * cell, rulings(figure, cell, ink: ink, shade: shade))
  let set-givens = symbol-setter(cell, digit, "bold", figure.size)
  let set-filled = symbol-setter(cell, digit, "regular", figure.size)
  let set-rules = figure.rules.map(rule => rule-setters.at(rule)(metrics, ink))
  let walls = curve.with(stroke: (thickness: line-widths(figure, cell).thick, paint: ink, cap: "square"))
  let plan = metrics.at("plan", default: 0) * 1pt
  let plans = if plan > 0pt { plan-strip(figure, figure.side * cell, plan, ink: ink, shade: shade) }
  let receipt = drew-figure("grid", figure) + drew-theme("grid") + if plans != none { drew("grid", "plans") }
  (puzzle, x, y, solved: false) => {
    let (x, y) = (x + band, y + band)
    place(dx: x, dy: y, lines)
    if "region" in figure.units { place(dx: x, dy: y, walls(..segments(puzzle.walls, cell))) }
    if plans != none { place(dx: x, dy: y + figure.side * cell, plans) }
    for set-rule in set-rules { set-rule(puzzle, x, y) }
    set-givens(puzzle.givens, x, y)
    if solved { set-filled(puzzle.filled, x, y) }
    receipt
  }
}

// Like `grid-placer`, but the function gives a block of the figure's size.
#let grid-drawer(variant, metrics, ..inks) = {
  let place-grid = grid-placer(variant, metrics, ..inks)
  let side = (metrics.band + figures.at(variant).side * metrics.cell) * 1pt
  let height = side + metrics.at("plan", default: 0) * 1pt
  (puzzle, solved: false) => block(width: side, height: height, align(top + left, place-grid(puzzle, 0pt, 0pt, solved: solved)))
}
