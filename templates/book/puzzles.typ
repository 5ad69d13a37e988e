// Pages of puzzles.

#import "slots.typ": *
#import "captions.typ": caption-placer, marked, meter, qr-code
#import "edge-numbers.typ": edge-numbers
#import "grid.typ": grid-placer
#import "worksheet.typ": worksheet-banner

// In a book that is set without its answers, no puzzle refers to one.
#let without-references(caption) = {
  let others(parts) = parts.filter(part => not part.ends-with("reference"))
  (..caption, button: none, lines: caption.lines.map(line => (..line, start: others(line.start), end: others(line.end))))
}

#let puzzle-pages(run, with-answers) = context {
  let layout = run.layout
  if not with-answers { layout.caption = without-references(layout.caption) }
  let place-grid = grid-placer(run.variant, layout)
  let place-caption = caption-placer(run.variant, layout, "puzzle.answer-on", marked.with("answer"))
  let numbers = edge-numbers(figures.at(run.variant), layout)
  let banner = if layout.banner != none { worksheet-banner(run.at("title", default: ""), run.variant, layout.banner) }
  let titled = run.puzzles.zip(run.titles).map(((puzzle, title)) => (..puzzle, title: title))

  set text(size: small)
  set par(leading: 0.72em, justify: false)
  slots(if titled == () { run } else { (..run, puzzles: titled) }, "puzzle", banner: banner, (puzzle, slot) => {
    let (x, y) = (slot.x * 1pt, slot.y * 1pt)
    place-caption(puzzle, x, y)
    if numbers != none { place(dx: x, dy: y, numbers) }
    place-grid(puzzle, x, y)
  })
}
