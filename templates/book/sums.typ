// Tables of sums, each with the sets of digits that make it.

#import "page.typ": *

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
  table(
    columns: (auto, 4fr, auto, 5fr).slice(0, 2 * halves),
    align: (right, left),
    inset: (x: 0.5em, y: 0.55em),
    stroke: (x, y) => (bottom: if y in (0, rows.len()) { hairline + ink }, left: if x == 2 { hairline + ink }),
    fill: (x, y) => if y > 0 and calc.even(y) { shade },
    table.header(..heads.map(strong) * halves),
    ..rows.flatten(),
  )
}

// One of several lists, whose sets are all of one size, in as many columns as the longest line allows.
#let grouped-table(head, sums) = {
  let cells = sums.first().last().first().len()
  let size = calc.max(least, 0.76 * normal)
  let entries = sums.map(((sum, sets)) => (
    text(weight: "black", str(sum)),
    text(spacing: 0.5em, weight: if sets.len() == 1 { "bold" } else { "regular" }, written(sets)),
  ))
  let longest = (calc.max(..sums.map(((_, sets)) => sets.len())) * (0.62 * cells + 0.55) + 2.2) * size
  let across = calc.clamp(calc.floor(text-width / longest), 1, 3)
  let down = calc.ceil(entries.len() / across)
  set text(size: size, number-width: "tabular")
  set par(leading: 0.45em)
  set table.cell(breakable: false)
  table(
    columns: (auto, 1fr) * across,
    align: (right, left),
    inset: (x: 0.3em, y: 0.26em),
    stroke: (x, y) => (bottom: if y in (0, down) { hairline + ink }),
    fill: (x, y) => if y > 0 and calc.even(y) { shade },
    table.header(table.cell(colspan: 2 * across, align: left, strong(head))),
    ..for row in range(down) { for column in range(across) { entries.at(column * down + row, default: (none, none)) } },
  )
}
