// The hints: where each puzzle begins, what to look for at its hardest point, and a digit that leads past that.

#import "page.typ": *
#import "diagram.typ": tied

#let what-and-where(parts) = [#strong(parts.technique), #tied(parts.place)]
#let digit-given(parts) = box[#parts.cell = #strong(parts.digit)]

// A row for each puzzle. The digits stand in the last column, where a hand can cover them.
#let hint-table(hints, badge, size) = grid(
  columns: (auto, auto, 1fr, auto),
  inset: (column, _) => (left: if column > 0 { 0.8 * size } else { 0pt }, y: 0.37 * size),
  stroke: (_, row) => if row == 0 { (bottom: hairline + ink) },
  grid.header(..("", say("hints.start"), say("hints.look"), say("hints.digit")).map(head => pad(bottom: 0.1 * size, strong(head)))),
  ..for hint in hints {
    let cell = grid.cell.with(breakable: false)
    (cell(align: right, badge(hint.number)),)
    if hint.parts == none { (cell(colspan: 3, hint.first),) } else {
      (hint.parts.start, what-and-where(hint.parts), digit-given(hint.parts)).map(cell)
    }
  },
)

// Large print has no room for columns.
#let hint-list(hints, badge, size) = for hint in hints {
  block(above: 1.2 * size, breakable: false, par({
    badge(hint.number) + h(0.5 * size)
    if hint.parts == none { hint.first } else [
      #say("hints.start") #hint.parts.start. #what-and-where(hint.parts). #digit-given(hint.parts)
    ]
  }))
}

#let hint-pages(hints) = {
  // On a 6×9 page, 25 hints of two lines each fit at this size.
  let size = calc.max(least, 0.75 * normal)
  heading(say("hints.title"))
  {
    set text(size: calc.max(least, 0.85 * normal))
    paragraphs((say("hints.intro"), hints.map(hint => hint.terms).dedup()).flatten().dedup().join(" "))
  }
  set text(size: size)
  set par(leading: if large-print { 0.6em } else { 0.42em })
  let listing = if large-print { hint-list } else { hint-table }
  listing(hints, badge-setter(size), size)
}
