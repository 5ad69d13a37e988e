// A table from a Markdown file. No column is ever narrower than its longest word.

#import "page.typ": *

#let words-of(node) = if node.kind == "text" { node.text.split() } else if node.kind == "footnote" { () } else {
  node.children.map(words-of).flatten()
}

#let has-picture(node) = node.kind == "picture" or node.children.any(has-picture)

// Each of the `rows` is an array of the nodes of its cells, and each of those has its drawn `body` too.
#let ruled-table(rows) = block(width: 100%, spacing: 1.6em, layout(room => {
  let count = calc.max(..rows.map(row => row.len()))
  let blank = (kind: "cell", children: (), body: [], is_heading: false, side: "left")
  let rows = rows.map(row => row + (blank,) * (count - row.len()))
  let has-headings = rows.len() > 1 and rows.first().any(cell => cell.is_heading) and rows.first().all(cell => cell.is_heading or cell.children == ())
  let (heavy, fine, gap) = (1.5 * hairline + ink, hairline + tint(45%), 1.1 * normal)
  let body(cell) = if cell.is_heading { text(weight: "bold", cell.body) } else { cell.body }

  let columns = range(count).map(column => rows.map(row => row.at(column)))
  let narrowest = columns.map(cells => calc.max(
    measure(text(weight: "bold", cells.map(words-of).flatten().dedup().join("\n"))).width,
    if cells.any(has-picture) { 6 * normal } else { 0pt },
  ) + 1pt)
  let widest = columns.zip(narrowest).map(((cells, least)) => calc.max(least, ..cells.map(cell => measure(body(cell)).width + 1pt)))
  let spare = room.width - (count - 1) * gap - narrowest.sum()

  if spare < 0pt {
    // The columns cannot stand side by side, as in large print, so each row has its cells one under another.
    let (labels, rows) = if has-headings { (rows.first(), rows.slice(1)) } else { ((blank,) * count, rows) }
    let entry((label, cell)) = block(spacing: 0.8em, if label.children != () { body(label) + h(0.6em) } + body(cell))
    grid(columns: 100%, inset: (y: 0.6em), stroke: (y: fine), ..rows.map(row => labels.zip(row).map(entry).join()))
  } else {
    let wanted = widest.sum() - narrowest.sum()
    let share = if wanted <= spare { 1 } else { spare / wanted }
    let cells(row) = row.map(cell => grid.cell(align: (left: left, center: center, right: right).at(cell.side), body(cell)))
    grid(
      columns: narrowest.zip(widest).enumerate().map(((x, (least, most))) => (
        least + share * (most - least) + gap * ((x > 0, x < count - 1).filter(it => it).len() / 2)
      )),
      inset: (x, _) => (y: 0.55em, left: if x > 0 { gap / 2 } else { 0pt }, right: if x < count - 1 { gap / 2 } else { 0pt }),
      stroke: (_, y) => (
        top: if y <= int(has-headings) { heavy } else { fine },
        bottom: if y == rows.len() - 1 or y == 0 and has-headings { heavy } else { fine },
      ),
      ..if has-headings { (grid.header(..cells(rows.first())),) },
      ..rows.slice(int(has-headings)).map(cells).flatten(),
    )
  }
}))
