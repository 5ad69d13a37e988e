// Pages of puzzles.

#import "page.typ": *
#import "grid.typ": grid-drawer, outline-of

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
  let (head, foot, band, width, stacked_notes, qr_module) = run.layout
  let draw = grid-drawer(run.variant, run.layout)
  let numeral = if large-print { 1.1 * small } else { 1.35 * small }
  let meters = range(5).map(filled => meter(filled, small))
  slots(run, puzzle => {
    let number = puzzle.number
    set text(size: small)
    place(dx: band * 1pt, dy: 0.28 * numeral, block(width: (width - band) * 1pt, {
      mark("puzzle", number)
      badge(number, numeral)
      h(0.9 * small) + strong(say("level." + puzzle.level)) + h(1fr)
      str(puzzle.rating) + h(0.6 * small) + meters.at(puzzle.difficulty)
    }))
    place(dy: head * 1pt, draw(puzzle))
    place(bottom, dx: band * 1pt, block(width: (width - band) * 1pt, height: foot * 1pt, inset: (top: 0.9 * small), {
      set align(top)
      if puzzle.qr != none { place(right, qr-code(puzzle.qr, qr_module * 1pt)) }
      if puzzle.id != none { puzzle.id } else if puzzle.setter != none {
        let (credit, room) = (say("puzzle.setter", name: puzzle.setter), run.layout.credit_width * 1pt)
        context shorten(credit, room)
      }
      if with-answers {
        if stacked_notes { linebreak() } else { h(1fr) }
        page-of("answer", number, "puzzle.answer-on")
      }
    }))
  })
}
