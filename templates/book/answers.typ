// Pages of the answer key.

#import "slots.typ": *
#import "captions.typ": caption-placer, marked
#import "grid.typ": grid-placer

// In a separate key, each puzzle comes with its page, and there is nothing to link to.
#let whereabouts(puzzle) = if "page" in puzzle { (puzzle.page, none) } else { marked("puzzle", puzzle) }

#let answer-pages(run) = context {
  let (layout, figure) = (run.layout, figure-of(run.variant))
  let place-grid = grid-placer(run.variant, layout, is-bare: layout.bare)
  let place-caption = caption-placer(run.variant, layout, "answer.page", whereabouts)
  // Side by side, figures of several grids would look like one.
  let divider = if figure.grids.len() > 1 {
    line(angle: 90deg, length: figure.side * layout.cell * 1pt, stroke: hairline + tint(50%))
  }

  set text(size: small)
  set par(justify: false)
  slots(run, "answer", (puzzle, slot) => {
    let (x, y) = (slot.x * 1pt, slot.y * 1pt)
    place-caption(puzzle, x, y)
    if divider != none and slot.divide != none { place(dx: slot.divide * 1pt, dy: y, divider) }
    place-grid(puzzle, x, y, solved: true)
  })
}
