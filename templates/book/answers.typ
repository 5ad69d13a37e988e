// Pages of the answer key.

#import "page.typ": *
#import "drawing.typ": drew, outline-of
#import "grid.typ": grid-placer

// A function that shades these cells of a grid whose corner is at `x` and `y`.
#let cell-shader(size, cell) = {
  let squares = range(size * size).map(index => outline-of(calc.rem(index, size) * cell, calc.quo(index, size) * cell, cell, cell))
  (cells, x, y) => place(dx: x, dy: y, curve(fill: tint(20%), stroke: none, ..for index in cells { squares.at(index) }))
}

// A function that draws a line down the left of the slot at `x` and `y`, if it has a neighbour there.
#let divider(layout) = {
  let (width, height, gap) = (layout.width, layout.height, layout.gap).map(size => size * 1pt)
  let pitch = (text-width + gap) / layout.columns
  (x, y) => {
    let column = calc.floor((x + width / 2) / pitch)
    if column > 0 { place(dx: column * pitch - gap / 2, dy: y, line(angle: 90deg, length: height, stroke: hairline + tint(50%))) }
  }
}

#let answer-pages(run) = context {
  let layout = run.layout
  let (head, band, figure) = (layout.head * 1pt, layout.band * 1pt, figures.at(run.variant))
  let place-grid = grid-placer(run.variant, layout)
  let shade-crusts = if layout.bare and figure.has_clues { cell-shader(figure.side, layout.cell * 1pt) }
  // Side by side, figures of several grids would look like one.
  let divide = if figure.grids.len() > 1 { divider(layout) }
  let badge = badge-setter(small)
  let puzzle-page = page-finder("puzzle", "answer.page")
  // In a separate key, each puzzle comes with its page.
  let whereabouts(puzzle) = if puzzle.date != none { puzzle.date.short } else if "page" in puzzle {
    say("answer.page", page: puzzle.page)
  } else { puzzle-page(puzzle.number) }
  // The page stands beside its number, where it cannot be taken for the next answer's.
  let gap = h(0.7 * small)

  set text(size: small)
  slots(run, "answer", (puzzle, x, y) => {
    place(dx: x + band, dy: y + 0.28 * small, [#badge(puzzle.number)#gap#whereabouts(puzzle)])
    if divide != none { divide(x, y) }
    if shade-crusts != none {
      shade-crusts(puzzle.clues.crusts, x + band, y + head + band)
      puzzle.clues = none
    }
    place-grid(puzzle, x, y + head, solved: true)
  })

  drew("answers", "fitted")
  if run.puzzles.any(puzzle => "page" in puzzle) { drew("answers", "separate_key") }
}
