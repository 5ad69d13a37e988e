// The title page.

#import "page.typ": *

// A strip of cells, like a row of a grid, with `digits` in it.
#let ornament(digits, cell) = grid(
  columns: (cell,) * digits.len(),
  rows: cell,
  align: center + horizon,
  stroke: 1.6 * hairline + ink,
  fill: (column, _) => if digits.at(column) == "9" { ink } else if digits.at(column) == "1" { shade },
  ..digits.map(digit => text(size: 0.6 * cell, weight: "bold", fill: if digit == "9" { paper } else { ink }, digit)),
)

#let title-page(book) = page(header: none, footer: none, {
  set align(center)
  v(2fr)
  block(display(book.title, calc.min(54pt, text-width / 8), text-width, 0.36 * text-height))
  if book.subtitle != none { block(above: 2.2 * normal, balanced(text(size: 1.4 * normal, book.subtitle), text-width)) }
  block(above: 3.4 * normal, ornament(("1", "", "5", "", "9"), calc.max(28pt, least / 0.6)))
  if book.author != none { block(above: 3.4 * normal, text(size: 1.5 * normal, weight: "bold", book.author)) }
  v(3fr)
  if book.publisher != none { block(inset: (bottom: 0.3em), book.publisher) }
})
