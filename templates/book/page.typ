// The page: its size and mirrored margins, running heads and page numbers.

#import "setup.typ": *
#import "theme.typ": theme, themed

#let sheet = settings.sheet
#let text-width = (sheet.width - sheet.inside - sheet.outside) * 1pt
#let text-height = (sheet.height - sheet.top - sheet.head - sheet.foot - sheet.bottom) * 1pt
// Text needs more air under the running head than a grid, which is centred in its slot.
#let headroom = 0.9 * normal
#let prose-height = text-height - headroom

#let page-margins(headroom) = {
  let (inside, outside, top, bottom, head, foot) = (sheet.inside, sheet.outside, sheet.top, sheet.bottom, sheet.head, sheet.foot).map(size => size * 1pt)
  (
    margin: (inside: inside, outside: outside, top: top + head + headroom, bottom: bottom + foot),
    header-ascent: head - small + headroom,
    footer-descent: foot - small,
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
