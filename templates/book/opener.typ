// The page that opens a section or the answer key.

#import "page.typ": *
#import "theme.typ": theme

#let opener(title, above: none, below: ()) = page(header: none, footer: none, context {
  set align(theme.opener-align)
  let lettering = block(inset: 0pt, below: 1.6 * normal, {
    set block(inset: 0pt)
    theme.lettering(title, 44pt, text-width, 0.3 * text-height)
  })
  let words(title) = {
    if above != none { block(below: 1.6 * normal, above) }
    title
    theme.divider
    block(above: 1.8 * normal, width: if large-print { 100% } else { calc.min(text-width, 34 * normal) }, below.map(par).join())
  }
  // The space above gives way to a long title, and so does the decoration.
  let spare = text-height - measure(words(lettering), width: text-width).height
  if spare > 0.45 * text-height { theme.opener-backdrop(text-width, text-height) }
  v(calc.max(0pt, calc.min(spare - normal, 0.26 * text-height)))
  show heading: lettering
  words(heading(title))
})

// Where there is no such page, the contents and the bookmarks still need a heading to point at.
#let unseen-heading(title) = {
  show heading: none
  heading(title)
}
