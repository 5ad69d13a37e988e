// A "How to solve" chapter: its lessons, the advice that follows them, and its tables of sums.

#import "page.typ": *
#import "diagram.typ": *
#import "fill.typ": fill-pages
#import "legend.typ": legend
#import "plan.typ": plan
#import "sums.typ": folded-table, grouped-table

#let gap = 1.4 * normal
#let caption-size = calc.max(least, 0.92 * normal)
// A caption stands beside its drawing if it gets at least this much room.
#let least-caption = 12.5 * normal

#let badge(number, size, filled: true) = box(width: 1.5 * size, height: 0.727 * size, {
  let (x, y) = (0.75 * size, 0.36 * size)
  at(x, y, circle(radius: x - hairline / 2, fill: if filled { accent }, stroke: hairline + accent))
  at(x, y, text(fill: if filled { paper } else { accent }, numerals(size, "black", str(number))))
})

#let subheading(title, number: none) = heading(depth: 2, outlined: false, bookmarked: false, if number == none { title } else {
  grid(columns: 2, column-gutter: 0.7 * normal, badge(number, 1.25 * normal), title)
})

// A drawing with its caption, beside it where there is room. `aside` is a second, narrow drawing. Needs context.
#let illustrated(drawing, caption, aside: none) = {
  let words = block(
    stroke: (left: 2.5 * hairline + tint(45%)),
    outset: (left: -1.25 * hairline, y: 0.15 * normal),
    inset: (left: 0.85 * normal),
    text(size: caption-size, par(leading: 0.62em, tied(caption))),
  )
  let spare = text-width - measure(drawing).width - gap
  let pair(first, second) = grid(columns: (auto, 1fr), column-gutter: gap, align: horizon, first, second)
  let whole = block.with(width: 100%, breakable: false, above: 1.3 * normal)
  let below = block(above: 1.3 * normal, breakable: large-print, words)
  let aside-width = if aside != none { measure(aside).width }
  if spare >= least-caption and (aside == none or spare >= calc.max(1.3 * least-caption, aside-width)) {
    whole(pair(drawing, if aside == none { words } else { stack(spacing: gap, aside, words) }))
  } else if aside == none {
    whole(sticky: true, align(center, drawing)) + below
  } else if spare >= aside-width {
    whole(sticky: true, pair(drawing, aside)) + below
  } else if text-width - aside-width - gap >= least-caption {
    whole(align(center, drawing)) + whole(pair(aside, words))
  } else {
    whole(align(center, drawing)) + whole(aside) + below
  }
}

#let lesson(number, (title, text, map, example), figure, zoom, sketch: false) = {
  subheading(title, number: number)
  for paragraph in text.split("\n\n") { par(tied(paragraph)) }
  if map != none { illustrated(plan(figure, map, text-width, zoom: zoom), map.caption) }
  if example != none {
    let drawing = position(example.diagram, text-width, zoom: zoom, sketch: sketch)
    illustrated(drawing, example.caption, aside: allowances(example.diagram))
  }
}

// The first sentence of each item is bold.
#let advice-list(advice) = {
  let dot = box(width: 1.3 * normal, height: 0.727 * normal, {
    at(0.65 * normal, 0.4 * normal, circle(radius: 0.19 * normal, fill: ink, stroke: none))
  })
  subheading(advice.title)
  set text(size: caption-size)
  set par(leading: 0.62em)
  for (index, item) in advice.items.enumerate() {
    let lead = item.match(regex("(?s)^.*?(\\. |$)")).text
    block(spacing: 1.05 * normal, breakable: large-print, grid(
      columns: (2 * normal, 1fr),
      if advice.numbered { badge(index + 1, calc.max(least, 0.9 * normal), filled: false) } else { dot },
      strong(lead.trim()) + " " + tied(item.slice(lead.len())),
    ))
  }
}

#let lesson-chapter(chapter) = context {
  let figure = figures.at(chapter.variant)
  let diagrams = chapter.lessons.filter(lesson => lesson.example != none).map(lesson => lesson.example.diagram)
  let parts = chapter.lessons.enumerate(start: 1).map(((number, data)) => lesson.with(number, data, figure))
  // The legend comes just before the first diagram that needs it, unless large print would leave the title alone.
  let key = legend(diagrams, text-width, intro: chapter.legend_intro)
  if diagrams != () { parts.insert(if large-print { 0 } else { chapter.lessons.position(lesson => lesson.example != none) }, (..) => key) }
  parts.insert(0, (..) => heading(chapter.title) + if chapter.intro != none { paragraphs(chapter.intro) })
  parts += chapter.advice.map(advice => (..) => advice-list(advice))
  for table in chapter.tables.filter(table => table.layout == "folded") { parts.push((..) => subheading(table.title) + folded-table(table)) }
  fill-pages(parts)
  // These tables are too long to keep whole without leaving gaps, so they run on from page to page.
  for table in chapter.tables.filter(table => table.layout == "grouped") {
    subheading(table.title)
    block(sticky: true, paragraphs(table.intro))
    for (head, sums) in table.groups { grouped-table(head, sums) }
  }
}

// The chapter, whose heading has this `level`: 1, or 2 within a part.
#let lesson-pages(chapter, level: 1) = {
  set heading(offset: level - 1)
  show heading.where(level: 2): set text(size: calc.max(18pt, 1.4 * normal), weight: "black") if level == 2
  show heading.where(level: 3): set text(size: 1.25 * normal, weight: "bold")
  show heading.where(level: 3): set block(above: 2.2 * normal, below: normal)
  lesson-chapter(chapter)
}
