// The page: its size and mirrored margins, running heads, page numbers and cross-references.

#import "setup.typ": *
#import "theme.typ": theme, themed

#let sheet = settings.sheet
#let text-width = (sheet.width - sheet.inside - sheet.outside) * 1pt
#let text-height = (sheet.height - 2 * (sheet.edge + sheet.furniture)) * 1pt
// Text needs more air under the running head than a grid, which is centred in its slot.
#let headroom = 0.9 * normal
#let prose-height = text-height - headroom

#let page-margins(headroom) = {
  let (inside, outside, edge, furniture) = (sheet.inside, sheet.outside, sheet.edge, sheet.furniture).map(size => size * 1pt)
  (
    margin: (inside: inside, outside: outside, top: edge + furniture + headroom, bottom: edge + furniture),
    header-ascent: furniture - small + headroom,
    footer-descent: furniture - small,
  )
}

#let paged(body) = {
  set page(width: sheet.width * 1pt, height: sheet.height * 1pt, ..page-margins(0pt))
  themed(body)
}

// Pages with a page number, and running heads: `title` towards the spine and `chapter` towards the edge.
// In a chapter of `prose`, the page that shows its heading has no running head.
#let furnished(title, chapter, body, prose: true) = {
  let (verso, recto) = (left, right).map(outward => text(size: small, {
    let room = text-width * if large-print { 0.9 } else { 0.45 }
    // Measuring on every page is slow, and no letter is much wider than its size.
    let fitted(words) = {
      let words = words.replace("\n", " ")
      if words.len() * small <= room { words } else { context shorten(words, room) }
    }
    place(bottom + outward, theme.chapter-head(fitted(chapter)))
    if not large-print { place(bottom + outward.inv(), theme.title-head(fitted(title))) }
  }))
  set page(
    header: context {
      let number = here().page()
      let opens = prose and query(heading.where(level: 1)).any(it => it.location().page() == number)
      if not opens { if calc.odd(number) { recto } else { verso } }
    },
    footer: context {
      let number = here().page()
      align(if calc.odd(number) { right } else { left }, text(size: small, theme.folio(str(number))))
    },
  )
  set page(..page-margins(headroom)) if prose
  body
}

// Starts a new page; in a bound book, a right-hand one. A page left empty for that carries nothing.
#let new-chapter() = pagebreak(weak: true, to: if settings.bound { "odd" })

// A function that gives the phrase `key` with the page of a marked puzzle or answer; on screen, as a link.
// That function needs context.
#let page-finder(kind, key) = {
  let phrase = settings.words.at(key)
  let linked = settings.interactive
  number => {
    let target = locate(label(kind + "-" + str(number)))
    let words = phrase.replace("{page}", str(target.page()))
    if linked { link(target, words) } else { words }
  }
}

// A function that sets a puzzle's number on a block of ink, so that it is never taken for a clue.
#let badge-setter(size) = theme.badge-setter(size)

// Fills pages with the puzzles of `run` in reading order. `draw(puzzle, x, y)` places one, and has context.
// Each is marked `<puzzle-7>` or `<answer-7>` by `kind`; the manifest's page columns are read from these marks.
// A run whose `start` is above 0 goes on from that slot of the page before it. A `banner` heads each page.
#let slots(run, kind, draw) = {
  let (columns, rows, per_page, width, height, gap, start) = run.layout
  let banner = run.at("banner", default: none)
  let reserved = if banner == none { 0pt } else { run.layout.banner.height * 1pt }
  let offsets(count, size, room) = {
    let spare = room - count * size * 1pt
    // The outer gaps are half as wide as the inner ones, but the inner ones never go under `gap`.
    let inner = calc.max(spare / count, gap * 1pt)
    range(count).map(index => (spare - (count - 1) * inner) / 2 + index * (size * 1pt + inner))
  }
  let corners = for y in offsets(rows, height, text-height - reserved) {
    for x in offsets(columns, width, text-width) { ((x, reserved + y),) }
  }
  let marks(puzzles) = for puzzle in puzzles [#metadata(none)#label(kind + "-" + str(puzzle.number))]
  // Drawing waits for the marks, so it happens once, and inside the block it runs on all threads.
  let drawn(puzzles, corners) = block(width: 100%, height: 100%, context {
    if banner != none { place(banner) }
    for (puzzle, (x, y)) in puzzles.zip(corners) { draw(puzzle, x, y) }
  })

  let joining = run.puzzles.slice(0, if start == 0 { 0 } else { calc.min(per_page - start, run.puzzles.len()) })
  if joining != () {
    marks(joining)
    place(top + left, drawn(joining, corners.slice(start)))
  }
  for puzzles in run.puzzles.slice(joining.len()).chunks(per_page) {
    pagebreak(weak: true)
    marks(puzzles)
    drawn(puzzles, corners)
  }
}
