// Tables of sums, each with the sets of digits that make it.

#import "flow.typ": *

#let written(sets) = sets.map(digits => digits.map(str).join()).join(" ")

// One short list.
#let folded-table((intro, facing, heads, empty_set, sums)) = {
  let size = calc.max(least, 0.85 * normal)
  let rows = sums.map(((sum, sets)) => (
    text(weight: "black", str(sum)),
    if sum == 0 { empty_set } else { text(spacing: 0.8em, written(sets)) },
  ))
  // Where there is room the table is folded in two, so that the least sum faces the greatest.
  let halves = if text-width >= 29 * size { 2 } else { 1 }
  if halves == 2 { rows = rows.zip(rows.rev()).slice(0, calc.quo(rows.len(), 2)) }
  block(sticky: true, paragraphs(intro + if halves == 2 { " " + facing }))
  set text(size: size, number-width: "tabular")
  set par(leading: 0.45em)
  set table.cell(breakable: false)
  // In a last column of no width, one cell spans the last rows, so that they go to a new page together.
  let last = rows.len() - 4
  let spanning(index) = if index < last { (none,) } else if index == last { (table.cell(rowspan: 4, none),) }
  table(
    columns: (..(auto, 4fr, auto, 5fr).slice(0, 2 * halves), 0pt),
    align: (right, left),
    inset: (x: 0.5em, y: 0.55em),
    stroke: (x, y) => (bottom: if y in (0, rows.len()) { hairline + ink }, left: if x == 2 and halves == 2 { hairline + ink }),
    fill: (x, y) => if y > 0 and calc.even(y) { shade },
    table.header(..heads.map(strong) * halves, none),
    ..rows.enumerate().map(((index, row)) => row + spanning(index)).flatten(),
  )
}

// One of several lists, whose sets are all of one size. It runs down columns that hold a few sets a line, so that the
// many sums with one or two sets leave little of a line empty.
#let grouped-table(head, sums) = {
  let size = calc.max(least, 0.76 * normal)
  let (sum-width, set-width) = (2.9 * size, (0.62 * sums.first().last().first().len() + 0.55) * size)
  let most = calc.max(..sums.map(((_, sets)) => sets.len()))
  let across = calc.clamp(calc.floor(text-width / (sum-width + calc.min(most, 4) * set-width)), 1, 4)
  let per-line = calc.max(1, calc.floor((text-width / across - sum-width) / set-width))
  let lines = sums.map(((_, sets)) => calc.ceil(sets.len() / per-line))
  // A sum goes into the column in which its middle would lie, were all lines shared out evenly.
  let column-of(index) = calc.floor(across * (lines.slice(0, index).sum(default: 0) + lines.at(index) / 2) / lines.sum())
  let column(number) = grid(
    columns: (1.9 * size, 1fr),
    align: (right, left),
    inset: (x: 0.3em, y: 0.26em),
    fill: (_, y) => if calc.odd(y) { shade },
    ..for (index, (sum, sets)) in sums.enumerate().filter(((index, _)) => column-of(index) == number) {
      (text(weight: "black", str(sum)), text(spacing: 0.5em, weight: if sets.len() == 1 { "bold" } else { "regular" }, written(sets)))
    },
  )
  set text(size: size, number-width: "tabular")
  set par(leading: 0.52em)
  set grid.cell(breakable: false)
  table(
    columns: (1fr,) * across,
    column-gutter: 0.6em,
    inset: 0pt,
    stroke: none,
    table.header(table.cell(colspan: across, inset: 0.3em, stroke: (bottom: hairline + ink), strong(head))),
    ..range(across).map(column),
  )
}
