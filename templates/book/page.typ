// The page: its size, its bleed and its mirrored margins.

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
    header-ascent: calc.max(0pt, head - small) + headroom,
    footer-descent: 0pt,
  )
}

#let paged(body) = {
  let (inside, rest) = sheet.bleed
  set page(width: sheet.width * 1pt, height: sheet.height * 1pt, ..page-margins(0pt))
  set page(bleed: (inside: inside * 1pt, outside: rest * 1pt, y: rest * 1pt)) if rest > 0
  themed(body)
}

// Whether this page's spine is on its left. On a screen, every page is laid out as if it were. Needs context.
#let is-recto() = sheet.is_screen or calc.odd(here().page())

// Starts a new page; in a bound book, a right-hand one. A page left empty for that carries nothing.
#let new-chapter() = pagebreak(weak: true, to: if settings.bound { "odd" })
