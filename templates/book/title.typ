// The title page.

#import "page.typ": *
#import "book-data.typ": book-data
#import "emblem.typ": emblem
#import "shapes.typ": fitted-image
#import "theme.typ": theme

#let (variants, examples) = book-data

#let title-page(book) = page(header: none, footer: none, context {
  let inset = if theme.is-framed { 26pt } else { 0pt }
  let (width, height) = (text-width - 2 * inset, text-height - 2 * inset)
  set align(center)
  let names(zoom) = {
    let sized(size) = calc.max(least, zoom * size)
    let gap = zoom * normal
    let kicker(words) = text(size: sized(1.3 * normal), theme.kicker(words))
    if book.series != none { block(below: 2.4 * gap, kicker(book.series)) }
    balanced(theme.lettering(book.title, sized(calc.min(54pt, text-width / 8)), width, zoom * 0.36 * height), width)
    if book.subtitle != none { block(above: 2.2 * gap, balanced(text(size: sized(1.4 * normal), theme.aside(book.subtitle)), width)) }
    if book.volume != none { block(above: 2.2 * gap, kicker(say("cover.volume", number: book.volume))) }
    // It is the first to give way to long names.
    if zoom > 0.5 { block(above: 3.4 * gap, emblem(variants, examples)) }
    if book.author != none { block(above: 3.4 * gap, text(size: sized(1.5 * normal), theme.kicker(book.author))) }
  }
  let imprint(zoom) = {
    if settings.logo != none {
      block(below: normal, fitted-image(settings.logo, 0.4 * width, zoom * 48pt))
    }
    if book.publisher != none { block(inset: (bottom: 0.3em), text(size: calc.max(least, zoom * normal), book.publisher)) }
  }
  // Long names shrink together. What still does not fit runs into the margin, where preflight refuses it.
  let (zoom, room) = (1, height - 2 * normal)
  while zoom > 0.25 and measure(names(zoom) + imprint(zoom), width: width).height > room { zoom *= 0.9 }
  // Decoration would get in the way of names that fill the page, but is worth somewhat smaller ones.
  let depth = theme.backdrop-depth * height
  let spare(zoom) = height - measure(names(zoom), width: width).height
  let foot(zoom) = measure(imprint(zoom), width: width).height
  let clears(zoom) = spare(zoom) >= depth + calc.max(depth, foot(zoom) + 2 * normal)
  let adorned = if zoom == 1 { (1, 0.9, 0.8).find(clears) }
  if adorned != none { zoom = adorned }
  if adorned != none or theme.is-framed { theme.title-backdrop(text-width, text-height) }
  let above = calc.max(0.4 * (spare(zoom) - foot(zoom)), if adorned != none { depth } else { 0pt })
  block(width: 100%, height: 100%, inset: inset, breakable: false, v(above) + names(zoom) + v(1fr) + imprint(zoom))
})
