// One box of a puzzle corner. The layout has measured each item and says where it goes, and this draws it there.

#import "setup.typ": *
#import "grid.typ": grid-placer
#import "theme.typ": theme

#let (layout, words, grids) = json("data/corner.json")

#show: base
#set page(width: layout.width * 1pt, height: layout.height * 1pt, margin: 0pt, fill: paper)

// The frame lies wholly on the page.
#place(dx: hairline / 2, dy: hairline / 2, rect(width: 100% - hairline, height: 100% - hairline, stroke: hairline + ink))

#for item in layout.items {
  let (x, y, width, height) = (item.x, item.y, item.width, item.height).map(length => length * 1pt)
  if item.kind == "line" {
    place(dx: x, dy: y, line(end: (width, height), stroke: if item.is_heavy { 2 * hairline + ornament } else { hairline + ink }))
  } else if item.kind == "grid" {
    let puzzle = grids.at(item.index)
    context grid-placer(puzzle.variant, item.metrics, is-bare: item.is_bare)(puzzle, x, y, solved: item.is_solved)
  } else {
    let (string, size) = (words.at(item.says).at(item.index), item.size * 1pt)
    set text(size: size, top-edge: 1em, bottom-edge: (1 - layout.line_height) * 1em)
    set par(leading: 0pt)
    let body = if item.says == "title" {
      // A theme's lettering may be wider than the bold type that was measured, and then it shrinks.
      align(bottom, theme.lettering(string, size, width, height + 0.01pt))
    } else {
      align(if item.is_flush_right { right } else { left }, text(weight: if item.is_bold { "bold" } else { "regular" }, string))
    }
    place(dx: x, dy: y, block(width: width, height: height, breakable: false, body))
  }
}
