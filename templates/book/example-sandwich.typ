// The sandwich rule by example.

#import "example.typ": *
#import "rulings.typ": cell-ink

// A full line, with its clue worked out from its digits.
#let sandwich-line(digits) = {
  let cell = example-cell
  let (first, last) = (digits.position(digit => digit == 1), digits.position(digit => digit == 9)).sorted()
  let filling = digits.slice(first + 1, last)
  let clue = filling.sum(default: 0)
  let widths = line-widths(figures.sandwich, cell)
  block(breakable: false, above: 1.6em, {
    block(width: 10.2 * cell, height: cell, inset: (left: 1.2 * cell), below: 0.9em, {
      in-cell(0, -1.2, cell, numerals(example-digit, "bold", str(clue)))
      if filling != () { shaded(0, first + 1, 1, filling.len(), cell) }
      place(curve(stroke: widths.thin + cell-ink(ink), ..for step in range(1, 9) { segment(step * cell, 0pt, step * cell, cell) }))
      place(curve(stroke: widths.thick + ink, ..for step in (0, 3, 6) { outline-of(step * cell, 0pt, 3 * cell, cell) }))
      for (column, digit) in digits.enumerate() {
        let is-crust = column in (first, last)
        if is-crust { in-cell(0, column, cell, circle(radius: 0.39 * cell, stroke: hairline + ink)) }
        in-cell(0, column, cell, numerals(example-digit, if is-crust { "bold" } else { "regular" }, str(digit)))
      }
    })
    pad(left: if large-print { 0pt } else { 1.2 * cell }, say("rules.sandwich-" + str(clue)))
  })
}

// Each line has a caption of its own.
#let sandwich-example(figure, compact) = {
  let lines = ((4, 7, 1, 2, 3, 9, 6, 8, 5), (6, 3, 8, 5, 9, 1, 2, 7, 4), (9, 5, 2, 8, 4, 7, 3, 6, 1))
  (lines.slice(0, if compact { 2 } else { 3 }).map(sandwich-line).join(), none)
}
