// Pages of the answer key.

#import "slots.typ": *
#import "grid.typ": grid-placer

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
  let place-grid = grid-placer(run.variant, layout, is-bare: layout.bare)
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
    place-grid(puzzle, x, y + head, solved: true)
  })
}
