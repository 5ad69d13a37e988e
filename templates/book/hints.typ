// The hints: where each puzzle begins, what to look for at its hardest point, and a digit that leads past that.

#import "slots.typ": *
#import "diagram.typ": tied
#import "flow.typ": with-ending, with-narrow-lines

// Typst keeps a record of each `strong`, and a book may have thousands of hints.
#let bold = text.with(weight: "bold")
#let what-and-where(parts) = [#bold(parts.technique), #tied(parts.place)]
#let digit-given(parts) = box[#parts.cell = #bold(parts.digit)]

// On a 6×9 page, 25 hints of two lines each fit at this size.
#let size = calc.max(least, 0.75 * normal)
#let gutter = 0.8 * size
#let badge = badge-setter(size)
// Large print and narrow pages have no room for columns.
#let has-columns = not large-print and text-width >= 28 * size
#let heads = ("", say("hints.start"), say("hints.look"), say("hints.digit")).map(bold)

#let in-small-type(body) = {
  set text(size: size)
  set par(leading: if large-print { 0.6em } else { 0.42em })
  body
}

// The different values that the hints have for one of their parts.
// Typst remembers every call of a function, so these thousands are gone through in a loop.
#let values-of(hints, part) = (() + for (parts,) in hints { if parts != none { (parts.at(part),) } }).dedup()

// The digits stand in the last column, where a hand can cover them. Needs context.
#let column-widths(hints) = {
  let width(body) = measure(body).width
  let widest(..cells) = calc.max(..cells.pos().map(width)) + 0.01pt
  let number = widest(..range(10).map(digit => badge(str(digit) * str(hints.last().number).len())))
  let start = widest(heads.at(1), ..values-of(hints, "start"))
  let (cells, digits) = ("cell", "digit").map(part => values-of(hints, part).sorted(key: width))
  let digit = widest(heads.at(3), ..if cells != () { (digit-given((cell: cells.last(), digit: digits.last())),) })
  (number, start, text-width - number - start - digit - 3 * gutter, digit)
}

// Typst lays out every cell of a grid anew, but a block that recurs only once. So each row is one cell.
#let in-columns(widths, first, ..others) = stack(dir: ltr, spacing: gutter, ..{
  widths.zip((align(right, first), ..others.pos())).map(((width, body)) => block(width: width, breakable: false, body))
})

// By its label, a row that `pieces.typ` has set is put in the place of an empty one of the same height.
#let row(body, height: auto) = [#block(width: text-width, height: height, above: 1.2 * size, breakable: false, body)<hint-row>]

// A row for each of these `hints`. Only in a table are there `widths`.
#let hint-rows(hints, widths) = hints.map(((number, parts)) => row(if widths == none {
  par(badge(number) + h(0.5 * size) + if parts == none { say("hints.nothing") } else [
    #say("hints.start") #parts.start. #what-and-where(parts). #digit-given(parts)
  ])
} else if parts == none {
  in-columns((widths.first(), text-width - widths.first() - gutter), badge(number), say("hints.nothing"))
} else { in-columns(widths, badge(number), parts.start, what-and-where(parts), digit-given(parts)) }))

#let hint-table(rows, widths, heights) = {
  // The last rows are one cell, so that they go to a new page together.
  let (last, inset) = (calc.max(0, rows.len() - 4), 0.37 * size)
  grid(
    columns: text-width,
    // Where the heights are known, Typst need not lay out each row three times to find them.
    rows: if heights == none { auto } else { (auto, ..heights.slice(0, last).map(height => height * 1pt + 2 * inset), auto) },
    inset: (y: inset),
    stroke: (_, row) => if row == 0 { (bottom: hairline + ink) },
    grid.header(pad(bottom: 0.1 * size, in-columns(widths, ..heads))),
    ..(..rows.slice(0, last), stack(spacing: 2 * inset, ..rows.slice(last))).map(grid.cell.with(breakable: false)),
  )
}

// A skeleton is given the `heights` of the rows in points, and leaves the rows empty.
#let hint-pages(hints, heights: none) = {
  with-narrow-lines(heading(say("hints.title")))
  {
    set text(size: calc.max(least, 0.85 * normal))
    paragraphs((say("hints.intro"), for (terms,) in hints { (terms,) }.dedup()).flatten().dedup().join(" "))
  }
  in-small-type(context {
    let widths = if has-columns { column-widths(hints) }
    let rows = if heights == none { hint-rows(hints, widths) } else { heights.map(height => row(none, height: height * 1pt)) }
    if has-columns { hint-table(rows, widths, heights) } else { with-ending(rows, gap: 1.2 * size) }
  })
}
