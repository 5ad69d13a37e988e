// The table of the digit sets that make each sum of a killer cage.

#import "page.typ": *

// The sums of the cages with this many `cells`, in as many columns as the longest line allows.
#let cage-sums-table((cells, sums)) = {
  let size = calc.max(least, 0.76 * normal)
  let entries = sums.map(((sum, sets)) => (
    text(weight: "black", str(sum)),
    text(spacing: 0.5em, weight: if sets.len() == 1 { "bold" } else { "regular" }, sets.map(digits => digits.map(str).join()).join(" ")),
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
    table.header(table.cell(colspan: 2 * across, align: left, strong(say("cage-sums.cells", count: cells)))),
    ..for row in range(down) { for column in range(across) { entries.at(column * down + row, default: (none, none)) } },
  )
}
