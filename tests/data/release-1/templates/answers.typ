// Pages of the answer key.

#import "page.typ": *
#import "grid.typ": grid-placer

#let answer-pages(run) = context {
  let (head, band) = run.layout
  let place-grid = grid-placer(run.variant, run.layout)
  let badge = badge-setter(small)
  let puzzle-page = page-finder("puzzle", "answer.page")
  // The page stands beside its number, where it cannot be taken for the next answer's.
  let gap = h(0.7 * small)

  set text(size: small)
  slots(run, "answer", (puzzle, x, y) => {
    place(dx: x + band * 1pt, dy: y + 0.28 * small, [#badge(puzzle.number)#gap#puzzle-page(puzzle.number)])
    place-grid(puzzle, x, y + head * 1pt, solved: true)
  })
}
