// The marks that only some diagrams have: the links of a chain, and the cells without a crust.

#import "setup.typ": *

// A link from one point to another, which stops `clear` short of each.
#let tie(kind, from, to, clear: 0pt) = {
  let (dx, dy) = to.zip(from).map(((to, from)) => (to - from).pt())
  let length = calc.sqrt(dx * dx + dy * dy)
  let beside((x, y), along, across) = (x + (along * dx - across * dy) / length, y + (along * dy + across * dx) / length)
  let (start, end) = (beside(from, clear, 0pt), beside(to, -clear, 0pt))
  let stroke = (thickness: if kind == "strong" { 3 } else { 2 } * hairline, paint: tint(50%), dash: if kind == "weak" { "dashed" })
  place(top + left, line(start: start, end: end, stroke: stroke))
  if kind == "forced" {
    place(top + left, polygon(fill: ink, end, ..(-1, 1).map(side => beside(end, -0.7 * least, side * 0.25 * least))))
  }
}

// A wedge in the corner where a note 9 would sit, of a cell whose bottom-right corner is at this point.
#let crustless-mark(x, y, side) = place(top + left, polygon(fill: tint(60%), (x, y), (x - side, y), (x, y - side)))
