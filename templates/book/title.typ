// The title page.

#import "page.typ": *
#import "drawing.typ": digit-text

// A strip of cells, like a row of a grid, with `digits` in it. The first is shaded, and the last is white on black.
#let ornament(digits, cell) = grid(
  columns: (cell,) * digits.len(),
  rows: cell,
  align: center + horizon,
  stroke: 1.6 * hairline + ink,
  fill: (column, _) => if column == digits.len() - 1 { ink } else if column == 0 { shade },
  ..digits.map(digit => text(size: 0.6 * cell, weight: "bold", fill: if digit == digits.last() { paper } else { ink }, digit)),
)

// Every grid has the first three digits.
#let ornament-digits = if settings.for_children or settings.symbols != none { (1, 2, 3) } else { (1, 5, 9) }

#let title-page(book) = page(header: none, footer: none, context {
  set align(center)
  let names(zoom) = {
    let sized(size) = calc.max(least, zoom * size)
    let gap = zoom * normal
    block(display(book.title, sized(calc.min(54pt, text-width / 8)), text-width, zoom * 0.36 * text-height))
    if book.subtitle != none { block(above: 2.2 * gap, balanced(text(size: sized(1.4 * normal), book.subtitle), text-width)) }
    block(above: 3.4 * gap, ornament(ornament-digits.map(digit-text).intersperse(""), calc.max(28pt, least / 0.6)))
    if book.author != none { block(above: 3.4 * gap, text(size: sized(1.5 * normal), weight: "bold", book.author)) }
  }
  let imprint(zoom) = if book.publisher != none {
    block(inset: (bottom: 0.3em), text(size: calc.max(least, zoom * normal), book.publisher))
  }
  // Long names shrink together. What still does not fit runs into the margin, where preflight refuses it.
  let (zoom, room) = (1, text-height - 2 * normal)
  while zoom > 0.25 and measure(names(zoom) + imprint(zoom), width: text-width).height > room { zoom *= 0.9 }
  block(width: 100%, height: 100%, breakable: false, v(2fr) + names(zoom) + v(3fr) + imprint(zoom))
})
