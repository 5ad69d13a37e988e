// The page: its size and mirrored margins, running heads, page numbers and cross-references.

#import "setup.typ": *

#let sheet = settings.sheet
#let text-width = (sheet.width - sheet.inside - sheet.outside) * 1pt
#let text-height = (sheet.height - 2 * (sheet.edge + sheet.furniture)) * 1pt

#let paged(body) = {
  set page(
    width: sheet.width * 1pt,
    height: sheet.height * 1pt,
    margin: (inside: sheet.inside * 1pt, outside: sheet.outside * 1pt, y: (sheet.edge + sheet.furniture) * 1pt),
    header-ascent: sheet.furniture * 1pt - small,
    footer-descent: sheet.furniture * 1pt - small,
  )
  body
}

// Pages with a page number, and running heads: `title` towards the spine and `chapter` towards the edge.
// With `opens-bare`, the page that shows the chapter's heading has no running head.
#let furnished(title, chapter, body, opens-bare: true) = {
  let outward() = if calc.odd(here().page()) { right } else { left }
  set page(
    header: context if not (opens-bare and query(heading.where(level: 1)).any(it => it.location().page() == here().page())) {
      set text(size: small)
      set align(bottom)
      let share = if large-print { 1 } else { 0.48 }
      place(bottom + outward(), context strong(shorten(chapter, 0.9 * share * text-width)))
      if not large-print { place(bottom + outward().inv(), context shorten(title, share * text-width)) }
    },
    footer: context align(outward(), text(size: small, weight: "bold", str(here().page()))),
  )
  body
}

// Starts a new page; in a bound book, a right-hand one. A page left empty for that carries nothing.
#let new-chapter() = pagebreak(weak: true, to: if settings.bound { "odd" })

// Marks the page of a puzzle or an answer. The manifest's page columns are read from these marks.
#let mark(kind, number) = [#metadata(number)#label(kind + "-" + str(number))]

// The phrase `key`, with the page of a mark. On screen it is a link.
#let page-of(kind, number, key) = context {
  let target = locate(label(kind + "-" + str(number)))
  let phrase = say(key, page: target.page())
  if settings.interactive { link(target, phrase) } else { phrase }
}

// A puzzle's number, on a block of ink so that it is never taken for a clue.
#let badge(number, size) = box(
  fill: ink,
  inset: (x: 0.4 * size),
  outset: (y: 0.28 * size),
  text(size: size, weight: "bold", fill: paper, str(number)),
)

// Fills pages with the items of `run`, each drawn by `draw` in its own slot, in reading order.
#let slots(run, draw) = {
  let (columns, rows, per_page, width, height) = run.layout
  let offset(index, count, size, room) = {
    let spare = room - count * size * 1pt
    // The outer gaps are half as wide as the inner ones, but the inner ones never go under `gap`.
    let inner = calc.max(spare / count, run.layout.gap * 1pt)
    (spare - (count - 1) * inner) / 2 + index * (size * 1pt + inner)
  }
  for items in run.puzzles.chunks(per_page) {
    pagebreak(weak: true)
    for (index, item) in items.enumerate() {
      place(
        top + left,
        dx: offset(calc.rem(index, columns), columns, width, text-width),
        dy: offset(calc.quo(index, columns), rows, height, text-height),
        block(width: width * 1pt, height: height * 1pt, draw(item)),
      )
    }
  }
}
