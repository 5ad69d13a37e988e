// The rules of each variant, with a drawn example.

#import "page.typ": *
#import "grid.typ": in-cell, line-widths, numerals, outline-of, rulings, segment

#let example-cell = calc.min(text-width / 10.5, calc.max(24pt, 1.9 * least))
#let example-digit = calc.max(least, 0.58 * example-cell)
#let shaded(row, column, rows, columns, cell) = place(curve(
  fill: shade,
  stroke: none,
  ..outline-of(column * cell, row * cell, columns * cell, rows * cell),
))

// A full row, column and box.
#let classic-example() = {
  let cell = calc.min(example-cell, calc.max(20pt, 1.5 * least))
  let solution = "379426815654718293281359476815274639426193758937865142562947381143582967798631524"
  let is-shown(row, column) = row == 1 or column == 6 or (row >= 6 and column < 3)
  block(width: 9 * cell, height: 9 * cell, {
    set align(top + left)
    shaded(1, 0, 1, 9, cell)
    shaded(0, 6, 9, 1, cell)
    shaded(6, 0, 3, 3, cell)
    rulings(figures.classic, cell)
    for (index, digit) in solution.clusters().enumerate() {
      let (row, column) = (calc.quo(index, 9), calc.rem(index, 9))
      if is-shown(row, column) { in-cell(row, column, cell, numerals(calc.max(least, 0.6 * cell), "regular", digit)) }
    }
  })
}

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
      place(curve(stroke: widths.thin + ink, ..for step in range(1, 9) { segment(step * cell, 0pt, step * cell, cell) }))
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

// The five grids as a map, with their names.
#let five-grid-example(figure) = {
  let cell = calc.min(text-width - 4pt, 230pt + 2 * normal) / figure.side
  let square(row, column, side) = outline-of(column * cell, row * cell, side * cell, side * cell)
  block(width: figure.side * cell, height: figure.side * cell, {
    set align(top + left)
    for (row, column) in figure.shared_boxes { shaded(row, column, 3, 3, cell) }
    for (row, column) in figure.grids {
      place(curve(stroke: hairline + ink, ..for box in range(9) {
        square(row + 3 * calc.quo(box, 3), column + 3 * calc.rem(box, 3), 3)
      }))
    }
    for (index, (row, column)) in figure.grids.enumerate() {
      place(curve(stroke: 3.6 * hairline + ink, ..square(row, column, 9)))
      in-cell(row / 3 + 1, column / 3 + 1, 3 * cell, text(size: 1.5 * normal, weight: "black", "ABCDE".at(index)))
    }
  })
}

#let captioned(drawing, caption) = block(breakable: false, above: 1.6em, width: 100%, {
  align(center, drawing)
  block(above: 1.2em, caption)
})

#let variant-rules(variant) = {
  let figure = figures.at(variant)
  heading(level: 2, say("variant." + variant))
  paragraphs(say("rules." + variant))
  if figure.has_clues {
    sandwich-line((4, 7, 1, 2, 3, 9, 6, 8, 5))
    sandwich-line((6, 3, 8, 5, 9, 1, 2, 7, 4))
    sandwich-line((9, 5, 2, 8, 4, 7, 3, 6, 1))
  } else if figure.grids.len() > 1 {
    captioned(five-grid-example(figure), say("rules." + variant + "-example"))
  } else {
    captioned(classic-example(), say("rules.classic-example"))
  }
}

#let rules-pages(variants, with-ids) = {
  heading(say("rules.title"))
  for rules in variants.map(variant-rules) {
    // A variant's words stay with its example, if a page can hold both.
    context block(width: 100%, above: 2.2em, breakable: measure(rules, width: text-width).height > 0.8 * prose-height, rules)
  }
  heading(level: 2, say("rules.reading-title"))
  paragraphs(say("rules.reading") + if with-ids { " " + say("rules.reading-id") })
}
