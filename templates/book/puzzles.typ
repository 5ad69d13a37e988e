// Pages of puzzles.

#import "slots.typ": *
#import "captions.typ": caption-placer, marked
#import "edge-numbers.typ": edge-numbers
#import "grid.typ": grid-placer
#import "symbols.typ": symbol-key
#import "worksheet.typ": worksheet-banner

// In a book that is set without its answers, no puzzle refers to one.
#let without-references(caption) = {
  let others(parts) = parts.filter(part => not part.ends-with("reference"))
  (..caption, button: none, lines: caption.lines.map(line => (..line, start: others(line.start), end: others(line.end))))
}

// A function that gives what stands under the grids of a page, if anything does.
#let strip-setter(strip, quotations) = if strip.key + strip.quotation > 0 {
  let space = strip.space_above * 1pt
  turn => stack(
    if strip.key > 0 { pad(top: space, symbol-key(strip.symbols, text-width, strip.key * 1pt - space)) },
    if strip.quotation > 0 {
      let (words, author) = quotations.at(calc.rem(turn, quotations.len()))
      set text(size: normal)
      set par(leading: 0.6em)
      let whole = theme.aside(words) + if author != none [ —~#author]
      block(width: text-width, height: strip.quotation * 1pt, inset: (top: space), align(center + horizon, balanced(whole, text-width)))
    },
  )
}

#let puzzle-pages(run, with-answers, quotations: ()) = context {
  let layout = run.layout
  if not with-answers { layout.caption = without-references(layout.caption) }
  let place-grid = grid-placer(run.variant, layout)
  let place-caption = caption-placer(run.variant, layout, "puzzle.answer-on", marked.with("answer"))
  let numbers = edge-numbers(figure-of(run.variant), layout)
  let banner = if layout.banner != none { worksheet-banner(run.at("title", default: ""), run.variant, layout.banner) }
  let titled = run.puzzles.zip(run.titles).map(((puzzle, title)) => (..puzzle, title: title))

  set text(size: small)
  set par(leading: 0.72em, justify: false)
  slots(if titled == () { run } else { (..run, puzzles: titled) }, "puzzle", banner: banner, strip: strip-setter(layout.strip, quotations), (puzzle, slot) => {
    let (x, y) = (slot.x * 1pt, slot.y * 1pt)
    place-caption(puzzle, x, y)
    if numbers != none { place(dx: x, dy: y, numbers) }
    place-grid(puzzle, x, y)
  })
}
