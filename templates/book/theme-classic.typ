// The classic theme: serifs, small capitals, fine rules, and everything centred.

#import "setup.typ": *
#import "shapes.typ": diamond-rule, double-frame

#let lettering(string, size, width, height) = text(
  font: settings.display_fonts,
  number-type: "lining",
  accented(display(string, size, width, height, weight: "semibold")),
)
// Large print has no runs of capitals.
#let kicker = if large-print { text.with(weight: "bold") } else { text.with(features: ("smcp", "c2sc"), tracking: 0.12em) }
#let aside = text.with(style: if settings.italics { "italic" } else { "normal" })

#let chapter-head = if large-print { kicker } else { aside }
#let title-head = kicker.with(tracking: 0.04em)
#let folio(body) = body

#let badge-setter(size) = {
  let ground = box.with(stroke: hairline + accent, inset: (x: 0.4 * size), outset: (y: 0.28 * size - hairline / 2))
  let figures = text.with(size: size, weight: "bold", fill: accent)
  number => ground(figures(str(number)))
}

#let ruling = (cell-ink: 50%, border: 1.5, corner: 0)
#let divider = diamond-rule(9 * normal, 0.55 * normal, accent)

#let opener-align = if large-print { left } else { center }
#let is-framed = true
#let title-backdrop(width, height) = double-frame(width, height, 4pt, accent)
#let opener-backdrop(width, height) = none
#let backdrop-depth = 0

#let styles(body) = {
  show heading.where(level: 1): set text(font: settings.display_fonts, weight: "semibold", number-type: "lining", tracking: 0em)
  show heading.where(level: 1): set align(opener-align)
  show heading.where(level: 1): it => block(width: 100%, stack(spacing: 1.2 * normal, it.body, divider))
  body
}
