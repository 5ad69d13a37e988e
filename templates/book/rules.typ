// The rules of each variant, with a drawn example.

#import "example.typ": *
#import "example-cage.typ": cage-example
#import "example-sandwich.typ": sandwich-example, sandwich-line

#let rule-examples = (sandwich: sandwich-example, cage: cage-example)
// A filled grid of each size.
#let example-solutions = ("9": "379426815654718293281359476815274639426193758937865142562947381143582967798631524")

// A full row, column and box.
#let classic-example(figure: figures.classic) = {
  let (size, box_size: (box-height, box-width)) = figure
  let cell = calc.min(example-cell, calc.max(20pt, 1.5 * least), (text-width - 4pt) / size)
  let (full-row, full-column, box-top) = (1, size - box-width, size - box-height)
  let is-shown(row, column) = row == full-row or column == full-column or (row >= box-top and column < box-width)
  block(width: size * cell, height: size * cell, {
    set align(top + left)
    shaded(full-row, 0, 1, size, cell)
    shaded(0, full-column, size, 1, cell)
    shaded(box-top, 0, box-height, box-width, cell)
    rulings(figure, cell)
    for (index, digit) in example-solutions.at(str(size)).clusters().enumerate() {
      let (row, column) = (calc.quo(index, size), calc.rem(index, size))
      if is-shown(row, column) { in-cell(row, column, cell, numerals(calc.max(least, 0.6 * cell), "regular", digit)) }
    }
  })
}

// Overlapping grids, however many, as a map with their names.
#let five-grid-example(figure) = {
  let (size, box_size: (box-height, box-width)) = figure
  let cell = calc.min(text-width - 4pt, 230pt + 2 * normal) / figure.side
  let area(row, column, rows, columns) = outline-of(column * cell, row * cell, columns * cell, rows * cell)
  block(width: figure.side * cell, height: figure.side * cell, {
    set align(top + left)
    for (row, column) in figure.shared_boxes { shaded(row, column, box-height, box-width, cell) }
    for (row, column) in figure.grids {
      place(curve(stroke: hairline + ink, ..for down in range(0, size, step: box-height) {
        for across in range(0, size, step: box-width) { area(row + down, column + across, box-height, box-width) }
      }))
    }
    for (index, (row, column)) in figure.grids.enumerate() {
      place(curve(stroke: 3.6 * hairline + ink, ..area(row, column, size, size)))
      in-cell(row / size, column / size, size * cell, text(size: 1.5 * normal, weight: "black", numbering("A", index + 1)))
    }
  })
}

#let variant-rules(variant) = {
  let figure = figures.at(variant)
  heading(level: 2, say("variant." + variant))
  paragraphs(say("rules." + variant))
  for rule in figure.rules { rule-examples.at(rule)() }
  if figure.grids.len() > 1 {
    captioned(five-grid-example(figure), say("rules." + variant + "-example"))
  } else if figure.rules == () {
    captioned(classic-example(figure: figure), say("rules." + variant + "-example"))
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
