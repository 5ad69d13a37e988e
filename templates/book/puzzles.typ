// Pages of puzzles.

#import "slots.typ": *
#import "captions.typ": caption-placer, meter, qr-code
#import "edge-numbers.typ": edge-numbers
#import "grid.typ": grid-placer
#import "worksheet.typ": worksheet-banner

#let puzzle-pages(run, with-answers) = context {
  let (layout, shown) = run
  let place-grid = grid-placer(run.variant, layout)
  let place-captions = caption-placer(run.variant, layout, (..shown, answer_line: shown.answer_line and with-answers))
  let numbers = edge-numbers(figures.at(run.variant), layout)
  let head = layout.head * 1pt
  let banner = if layout.banner != none { worksheet-banner(run.at("title", default: ""), run.variant, layout.banner) }

  set text(size: small)
  set par(leading: 0.72em, justify: false)
  slots((..run, banner: banner), "puzzle", (puzzle, x, y) => {
    place-captions(puzzle, x, y)
    if numbers != none { place(dx: x, dy: y + head, numbers) }
    place-grid(puzzle, x, y + head)
  })
}
