// The hints: where each puzzle begins, what to look for at its hardest point, and a digit that leads past that.

#import "slots.typ": *
#import "diagram.typ": tied
#import "flow.typ": with-ending, with-narrow-lines

// Typst keeps a record of each `strong`, and a book may have thousands of hints.
#let bold = text.with(weight: "bold")
#let what-and-where(parts) = [#bold(parts.technique), #tied(parts.place)]
#let digit-given(parts) = box[#parts.cell = #bold(parts.digit)]

// A row for each puzzle. The digits stand in the last column, where a hand can cover them.
#let hint-table(hints, badge, size) = context {
  let heads = ("", say("hints.start"), say("hints.look"), say("hints.digit")).map(bold)
  let (gutter, told) = (0.8 * size, hints.map(hint => hint.parts).filter(parts => parts != none))
  let widest(..cells) = calc.max(..cells.pos().map(cell => measure(cell).width)) + 0.01pt
  let number-width = widest(..range(10).map(digit => badge(str(digit) * str(hints.last().number).len())))
  let start = widest(heads.at(1), ..told.map(parts => parts.start).dedup())
  let digit = widest(heads.at(3), ..told.dedup(key: parts => parts.cell + parts.digit).map(digit-given))
  let widths = (number-width, start, text-width - number-width - start - digit - 3 * gutter, digit)
  // Typst lays out every cell of a grid anew, but a block that recurs only once. So each row is one cell.
  let row(widths, first, ..others) = stack(dir: ltr, spacing: gutter, ..{
    widths.zip((align(right, first), ..others.pos())).map(((width, body)) => block(width: width, breakable: false, body))
  })
  let rows = hints.map(((number, parts)) => if parts == none {
    row((number-width, text-width - number-width - gutter), badge(number), say("hints.nothing"))
  } else { row(widths, badge(number), parts.start, what-and-where(parts), digit-given(parts)) })
  // The last rows are one cell, so that they go to a new page together.
  let last = calc.max(0, rows.len() - 4)
  grid(
    columns: text-width,
    inset: (y: 0.37 * size),
    stroke: (_, row) => if row == 0 { (bottom: hairline + ink) },
    grid.header(pad(bottom: 0.1 * size, row(widths, ..heads))),
    ..(..rows.slice(0, last), stack(spacing: 0.74 * size, ..rows.slice(last))).map(grid.cell.with(breakable: false)),
  )
}

// Large print and narrow pages have no room for columns.
#let hint-list(hints, badge, size) = context with-ending(gap: 1.2 * size, hints.map(hint => {
  block(above: 1.2 * size, breakable: false, par({
    badge(hint.number) + h(0.5 * size)
    if hint.parts == none { say("hints.nothing") } else [
      #say("hints.start") #hint.parts.start. #what-and-where(hint.parts). #digit-given(hint.parts)
    ]
  }))
}))

#let hint-pages(hints) = {
  // On a 6×9 page, 25 hints of two lines each fit at this size.
  let size = calc.max(least, 0.75 * normal)
  with-narrow-lines(heading(say("hints.title")))
  {
    set text(size: calc.max(least, 0.85 * normal))
    paragraphs((say("hints.intro"), hints.map(hint => hint.terms).dedup()).flatten().dedup().join(" "))
  }
  set text(size: size)
  set par(leading: if large-print { 0.6em } else { 0.42em })
  let listing = if large-print or text-width < 28 * size { hint-list } else { hint-table }
  listing(hints, badge-setter(size), size)
}
