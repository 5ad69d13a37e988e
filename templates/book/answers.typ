// Pages of the answer key.

#import "page.typ": *
#import "grid.typ": grid-placer

#let answer-pages(run) = context {
  let (head, band, width) = run.layout
  let place-grid = grid-placer(run.variant, run.layout)
  let badge = badge-setter(small)
  let puzzle-page = page-finder("puzzle", "answer.page")
  let caption = block.with(width: (width - band) * 1pt)

  set text(size: small)
  slots(run, "answer", (puzzle, x, y) => {
    place(dx: x + band * 1pt, dy: y + 0.28 * small, caption(badge(puzzle.number) + h(1fr) + puzzle-page(puzzle.number)))
    place-grid(puzzle, x, y + head * 1pt, solved: true)
  })
}
