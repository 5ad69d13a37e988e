// The killer rule by example: two boxes, and the digits of a cage that lies in both.

#import "example.typ": *
#import "marks.typ": window-marks
#import "rulings.typ": cell-ink

#let cage-example(figure, compact) = {
  let (marks, digits) = settings.examples.cage.at(str(figure.size))
  let (rows, box-width) = figure.box_size
  let columns = 2 * box-width
  let cell = calc.min((text-width - 4pt) / columns, calc.max(if compact { 0pt } else { 34pt }, 3.4 * least))
  let widths = line-widths(figure, cell)
  let at(line) = line * cell
  let drawing = block(width: at(columns), height: at(rows), {
    set align(top + left)
    place(curve(fill: shade, stroke: none, ..for (row, column, _) in digits { outline-of(at(column), at(row), cell, cell) }))
    place(curve(
      stroke: widths.thin + cell-ink(ink),
      ..for row in range(1, rows) { segment(0pt, at(row), at(columns), at(row)) },
      ..for column in range(1, columns) { segment(at(column), 0pt, at(column), at(rows)) },
    ))
    place(curve(stroke: widths.thick + ink, ..for column in (0, box-width) { outline-of(at(column), 0pt, at(box-width), at(rows)) }))
    window-marks(marks, (top: 0, left: 0, bottom: rows, right: columns), at, at, calc.max(least, cell / 4))
    for (row, column, digit) in digits { in-cell(row, column, cell, numerals(0.48 * cell, "regular", str(digit))) }
  })
  let (first, corner, last) = digits.map(array.last)
  let listed(..digits) = say("list.and", others: digits.pos().slice(0, -1).map(str).join(", "), last: digits.pos().last())
  let twin = calc.quo(first + last, 2)
  (drawing, say("rules.cage-example", sum: first + corner + last, digits: listed(first, corner, last), repeated: listed(twin, corner, twin)))
}
