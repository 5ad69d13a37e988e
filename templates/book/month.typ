// The heading of a month of dated puzzles. It takes the place of the month's first puzzle.

#import "page.typ": *
#import "opener.typ": unseen-heading
#import "theme.typ": theme

#let month-heading(section) = block(width: 100%, height: 100%, {
  let (month, month_area) = section
  let (x, y, width, height) = (month_area.x, month_area.y, month_area.width, month_area.height).map(length => length * 1pt)
  unseen-heading(section.title)
  place(dx: x, dy: y, block(width: width, height: height, breakable: false, align(center + horizon, {
    set block(spacing: 1.4 * normal)
    if month.section != none { block(context shorten(month.section.replace("\n", " "), width)) }
    block(theme.lettering(month.name, 44pt, width, 0.3 * height))
    theme.divider
    block(text(size: 1.5 * normal, weight: "bold", str(month.year)))
  })))
})
