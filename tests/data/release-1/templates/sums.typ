// The table of the digit sets that make each sandwich clue.

#import "page.typ": *

// `sums` has, for each clue from 0, its sets in order of size.
#let sums-table(sums) = {
  let size = calc.max(least, 0.85 * normal)
  let rows = sums.enumerate().filter(((clue, sets)) => sets != ()).map(((clue, sets)) => (
    text(weight: "black", str(clue)),
    if clue == 0 { say("sums.none") } else { text(spacing: 0.8em, sets.map(digits => digits.map(str).join()).join(" ")) },
  ))
  // Where there is room the table is folded in two, so that each clue faces the one that it leaves outside.
  let halves = if text-width >= 29 * size { 2 } else { 1 }
  if halves == 2 { rows = rows.zip(rows.rev()).slice(0, calc.quo(rows.len(), 2)) }
  block(sticky: true, paragraphs(say("sums.intro") + if halves == 2 { " " + say("sums.facing") }))
  set text(size: size, number-width: "tabular")
  set par(leading: 0.45em)
  set table.cell(breakable: false)
  table(
    columns: (auto, 4fr, auto, 5fr).slice(0, 2 * halves),
    align: (right, left),
    inset: (x: 0.5em, y: 0.55em),
    stroke: (x, y) => (bottom: if y in (0, rows.len()) { hairline + ink }, left: if x == 2 { hairline + ink }),
    fill: (x, y) => if y > 0 and calc.even(y) { shade },
    table.header(..(strong(say("sums.clue")), strong(say("sums.sets"))) * halves),
    ..rows.flatten(),
  )
}
