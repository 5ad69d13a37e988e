// Pages of puzzles.

#import "page.typ": *
#import "edge-numbers.typ": edge-numbers
#import "grid.typ": grid-placer, outline-of

// Four dots, of which `filled` are solid.
#let meter(filled, size) = box(baseline: 0.05 * size, stack(dir: ltr, spacing: 0.3 * size, ..range(4).map(dot => circle(
  radius: 0.4 * size,
  fill: if dot < filled { ink },
  stroke: hairline + ink,
))))

// `code.runs` lists each stretch of dark modules as (row, column, length).
#let qr-code(code, module) = curve(
  fill: ink,
  stroke: none,
  ..for (row, column, length) in code.runs { outline-of(column * module, row * module, length * module, module) },
)

#let puzzle-pages(run, with-answers) = context {
  let (head, foot, band, width, height, credit_width, qr_module) = run.layout
  let place-grid = grid-placer(run.variant, run.layout)
  let numbers = edge-numbers(figures.at(run.variant), run.layout)
  let numeral = if large-print { 1.1 * small } else { 1.35 * small }
  let badge = badge-setter(numeral)
  let answer-page = page-finder("answer", "puzzle.answer-on")
  let caption = block.with(width: (width - band) * 1pt)
  let notes-top = (height - foot) * 1pt + 0.9 * small
  let between-notes = if run.layout.stacked_notes { linebreak() } else { h(1fr) }
  let levels = run.puzzles.map(puzzle => puzzle.level).dedup()
  let levels = levels.map(level => (level, h(0.9 * small) + text(weight: "bold", say("level." + level)) + h(1fr))).to-dict()
  // The font would turn the x of 4x4 into a times sign.
  let as-typed = if run.variant.contains(regex("\dx\d")) { text.with(features: (calt: 0)) } else { body => body }
  let meters = range(5).map(filled => h(0.6 * small) + meter(filled, small))

  set text(size: small)
  slots(run, "puzzle", (puzzle, x, y) => {
    let left = x + band * 1pt
    if numbers != none { place(dx: x, dy: y + head * 1pt, numbers) }
    place(dx: left, dy: y + 0.28 * numeral, caption[
      #badge(puzzle.number)#levels.at(puzzle.level)#if not settings.for_children [#str(puzzle.rating)#meters.at(puzzle.difficulty)]
    ])
    place-grid(puzzle, x, y + head * 1pt)
    place(dx: left, dy: y + notes-top, caption({
      if puzzle.qr != none { place(right, qr-code(puzzle.qr, qr_module * 1pt)) }
      as-typed[#puzzle.id]
      if puzzle.setter != none { shorten(say("puzzle.setter", name: puzzle.setter), credit_width * 1pt) }
      if with-answers { between-notes + answer-page(puzzle.number) }
    }))
  })
}
