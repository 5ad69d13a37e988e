// Pages of the answer key.

#import "page.typ": *
#import "grid.typ": grid-drawer

#let answer-pages(run) = context {
  let (head, band, width) = run.layout
  let draw = grid-drawer(run.variant, run.layout)
  slots(run, puzzle => {
    set text(size: small)
    place(dx: band * 1pt, dy: 0.28 * small, block(width: (width - band) * 1pt, {
      mark("answer", puzzle.number)
      badge(puzzle.number, small)
      h(1fr) + page-of("puzzle", puzzle.number, "answer.page")
    }))
    place(dy: head * 1pt, draw(puzzle, solved: true))
  })
}
