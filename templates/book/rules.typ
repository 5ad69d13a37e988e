// The rules of each variant, with a drawn example.

#import "book-data.typ": book-data
#import "diagram.typ": position
#import "flow.typ": *
#import "grid.typ": grid-drawer, grid-size, in-cell, outline-of
#import "grid-plans.typ": grid-plans
#import "rulings.typ": areas, corner-radius

#let (examples: grid-examples, rule_examples, shown, pages, has_qr_codes) = book-data

#let shaded(row, column, rows, columns, cell) = place(curve(
  fill: shade,
  stroke: none,
  ..outline-of(column * cell, row * cell, columns * cell, rows * cell),
))

#let captioned(drawing, caption) = whole(above: 1.6em, {
  block(width: 100%, sticky: true, align(center, drawing))
  block(above: 1.2em, caption)
})

// The side of the largest square drawing, which leaves room for a caption.
#let largest-side = calc.min(text-width - 4pt, 0.8 * prose-height)

// With more variants than this the rules are compact: each example is small, and stands beside its words.
#let few-variants = 5
#let compact-side = 11 * normal

// One grid, with a few of its units filled.
#let classic-example(variant: "classic", compact: false) = {
  let (size, rulings, ..) = figure-of(variant)
  let example = grid-examples.at(variant)
  // This is the share of a cell that its square takes, which is less than all where the squares stand apart.
  let square = 1 - 2 * rulings.inset
  let share = square * if size > 9 { 0.52 } else { 0.6 }
  let wanted = if compact { compact-side / calc.max(size, 6) } else if size <= 6 { 30pt } else { calc.min(text-width / 10.5, 20pt) }
  let cell = calc.min(calc.max(wanted, least * if size > 9 { 1 / 0.6 } else { 1.5 } / square), largest-side / size)
  let metrics = (cell: cell.pt(), digit: calc.max(least, share * cell).pt(), clue: 0, band: 0)
  block(..grid-size(variant, metrics), breakable: false, {
    set align(top + left)
    let squares = for (row, column) in example.highlighted {
      let corners = ((0, 0), (square, 0), (square, square), (0, square)).map(((x, y)) => (column + x, row + y))
      areas((corners,), if square < 1 { corner-radius(figure-of(variant)) } else { 0 }, cell)
    }
    if squares != none { place(curve(fill: shade, stroke: none, ..squares)) }
    context grid-drawer(example.variant, metrics)(example, solved: true)
  })
}

// Overlapping grids, however many, as a map with their names.
#let five-grid-example(figure, compact: false) = {
  let (size, box_size: (box-height, box-width)) = figure
  // Even a compact map leaves a box wide enough for a name.
  let side = if large-print { 21 * least } else if compact { 26 * least } else { 230pt + 2 * normal }
  let cell = calc.min(largest-side, side) / figure.side
  let area(row, column, rows, columns) = outline-of(column * cell, row * cell, columns * cell, rows * cell)
  block(width: figure.side * cell, height: figure.side * cell, breakable: false, {
    set align(top + left)
    for (row, column) in figure.shared_boxes { shaded(row, column, box-height, box-width, cell) }
    for (row, column) in figure.grids {
      place(curve(stroke: hairline + ink, ..for down in range(0, size, step: box-height) {
        for across in range(0, size, step: box-width) { area(row + down, column + across, box-height, box-width) }
      }))
    }
    for (row, column) in figure.grids {
      place(curve(stroke: if compact { 2.4 } else { 3.6 } * hairline + ink, ..area(row, column, size, size)))
    }
    for ((row, column), name) in figure.grids.zip(figure.grid_names) {
      // The name stands on the grid's middle band, clear of the boxes that it shares.
      let own = range(column, column + size, step: box-width).filter(start => (row + box-height, start) not in figure.shared_boxes)
      let middle = own.sum() / own.len() + box-width / 2
      let label = text(size: if compact { least } else { small }, weight: "bold", say("grid-label." + name).replace(" ", "\n"))
      let label = box(fill: paper, outset: (y: 0.3 * least), par(leading: 0.4em, label))
      in-cell(row / size, middle / size - 0.5, size * cell, label)
    }
  })
}

#let plans-example(figure, compact) = {
  let columns = if compact { calc.ceil(figure.grids.len() / 2) } else { figure.grids.len() }
  let width = if compact { compact-side } else { calc.min(text-width - 4pt, 34 * normal) }
  let side = (width + normal) / columns - normal
  grid(columns: columns, gutter: normal, ..grid-plans(figure, side))
}

// The excerpts that show one rule, each with its caption.
#let rule-examples(examples, compact) = for (diagram, caption) in if compact { examples.slice(0, calc.min(2, examples.len())) } else { examples } {
  let zoom = if diagram.has_corner_labels { if compact { 0.8 } else { 1.08 } } else if compact { 0.8 } else { 1 }
  ((pad(bottom: -0.3em, position(diagram, text-width, tallest: tallest-drawing, zoom: zoom, excerpt: true)), caption),)
}

// Each is a drawing and its caption. The figure's comes first, as its sentences do.
#let examples(variant, compact) = {
  let figure = figure-of(variant)
  let with-caption(drawing) = ((drawing, say("rules." + variant + "-example")),)
  if figure.has_plan {
    with-caption(plans-example(figure, compact))
  } else if figure.grids.len() > 1 {
    with-caption(five-grid-example(figure, compact: compact))
  } else if variant in grid-examples {
    with-caption(classic-example(variant: variant, compact: compact))
  }
  for examples in rule_examples.at(variant) { rule-examples(examples, compact) }
}

// All that a variant's rules say and show. Several variants may have the same.
#let statement(variant) = repr((say("rules." + variant), rule_examples.at(variant).flatten().map(example => example.caption)))

// Children get larger type.
#let for-readers(body) = {
  set text(size: calc.max(normal, 13pt)) if settings.for_children
  show heading.where(level: 2): set text(size: calc.max(1.25 * normal, 16pt)) if settings.for_children
  body
}

// The blocks of one variant's rule and its examples, under this `title`. Needs context.
#let rule-blocks(variant, compact, title: none) = {
  let words = paragraphs(say("rules." + variant))
  let examples = examples(variant, compact)
  let (drawing, caption) = examples.first()
  if compact and examples.len() == 1 and text-width - measure(drawing).width >= 14 * normal {
    let beside = grid(columns: (1fr, auto), column-gutter: 1.5em, words + par(caption), pad(right: 2pt, drawing))
    if height-of(title + beside) < tallest-drawing { return (block(above: 2.2em, breakable: false, title + beside),) }
  }
  let shown = examples.map(example => captioned(..example))
  // The words stay with their examples, if a page can hold them all.
  let is-short = height-of(title + words + shown.join()) < 0.8 * prose-height
  let leading = block.with(width: 100%, sticky: is-short, breakable: not is-short)
  (leading(above: 2.2em, title + words), ..shown.slice(0, -1).map(leading.with(above: 1.6em)), shown.last())
}

// One variant's rule and its examples, with no heading, to stand under the title of a part.
#let variant-rules(variant, compact: true) = for-readers(with-narrow-lines({
  set align(left)
  context with-ending(rule-blocks(variant, compact), gap: 1.6em)
}))

// What a puzzle's captions mean, as far as the book prints them.
#let reading(has-ids) = {
  let sentences = (
    if shown.rating or settings.for_children { say("rules.reading") } else { say("rules.reading-unrated") },
    if has-ids and shown.id and not settings.for_children { say("rules.reading-id") },
    if shown.answer_line { say("rules.reading-answer-line") } else if pages.answers { say("rules.reading-answers") },
    if has_qr_codes { say("rules.reading-qr") },
  )
  sentences.filter(sentence => sentence != none).join(" ").split("\n\n").map(long-paragraph).join()
}

// The whole chapter, with the rules of all `variants`.
#let rules-pages(variants, has-ids) = for-readers(context {
  let names(variant) = variants.filter(other => statement(other) == statement(variant)).map(other => say("variant." + other)).dedup()
  let blocks(compact) = (
    heading(say("rules.title")),
    ..for variant in variants.dedup(key: statement) { rule-blocks(variant, compact, title: heading(level: 2, names(variant).join(", "))) },
    whole(above: 2.2em, heading(level: 2, say("rules.reading-title")) + reading(has-ids)),
  )
  // Smaller examples are better than a second page for a few lines, or than a rule that is parted from its example.
  let overflow(compact) = height-of(blocks(compact).join()) - prose-height
  let saves-page() = 0pt < overflow(false) and overflow(false) < 1.5 * least-ending and overflow(true) < 0pt
  let fills-page(variant) = height-of(rule-blocks(variant, false).join()) > prose-height - least-ending
  flow(blocks(variants.len() > few-variants or saves-page() or variants.any(fills-page)), gap: 1.6em)
})

// What a book says once at its front. `variants` are those that have no part of their own to carry their rules.
#let general-rules(variants, has-ids) = if variants != () { rules-pages(variants, has-ids) } else {
  for-readers(flow((heading(say("rules.reading-title")), reading(has-ids))))
}
