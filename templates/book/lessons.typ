// A "How to solve" chapter: its lessons, the advice that follows them, and its tables of sums.

#import "diagram.typ": *
#import "fill.typ": fill-pages
#import "flow.typ": *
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
  at(x, y, text(fill: if filled { paper } else { accent }, numerals(if number > 9 { calc.max(least, 0.8 * size) } else { size }, "black", str(number))))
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
  let fits(body) = height-of(body) <= tallest-drawing
  let kept = block.with(width: 100%, breakable: false, above: 1.3 * normal)
  let below = whole(above: 1.3 * normal, words)
  let aside-width = if aside != none { measure(aside).width }
  let beside = pair(drawing, if aside == none { words } else { stack(spacing: gap, aside, words) })
  if spare >= least-caption and (aside == none or spare >= calc.max(1.3 * least-caption, aside-width)) and fits(beside) {
    kept(beside)
  } else if aside == none {
    kept(sticky: true, align(center, drawing)) + below
  } else if spare >= aside-width {
    kept(sticky: true, pair(drawing, aside)) + below
  } else if text-width - aside-width - gap >= least-caption and fits(pair(aside, words)) {
    kept(align(center, drawing)) + kept(pair(aside, words))
  } else {
    kept(align(center, drawing)) + kept(aside) + below
  }
}

#let lesson(number, (title, text, map, example), figure, zoom, sketch: false) = {
  let words = subheading(title, number: number) + for paragraph in text.split("\n\n") { long-paragraph(paragraph, style: tied) }
  whole(words)
  // As far as it can, a drawing leaves room on its page for the words, and for a caption that cannot stand beside it.
  let tallest(caption) = {
    let below = if text-width < 0.6 * prose-height + gap + least-caption { height-of(caption) + gap } else { 0pt }
    calc.max(0.55 * prose-height, tallest-drawing - height-of(words) - gap - below)
  }
  if map != none { illustrated(plan(figure, map, text-width, tallest(map.caption), zoom: zoom), map.caption) }
  if example != none {
    let draw(diagram, sketch: sketch) = position(diagram, text-width, tallest: tallest(example.caption), zoom: zoom, sketch: sketch)
    // Where even the smallest type leaves it taller than a page, it goes on over the page.
    let rows = example.diagram.window.bottom - example.diagram.window.top
    let fits(count) = count == rows or bands(example.diagram, count).all(band => measure(draw(band, sketch: true)).height <= tallest-drawing)
    let (..upper, last) = bands(example.diagram, range(1, rows + 1).find(fits)).map(draw)
    for band in upper { block(width: 100%, breakable: false, above: 1.3 * normal, align(center, band)) }
    illustrated(last, example.caption, aside: allowances(example.diagram))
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
  let items = advice.items.enumerate().map(((index, item)) => {
    let lead = item.match(regex("(?s)^.*?(\\. |$)")).text
    whole(spacing: 1.05 * normal, grid(
      columns: (2 * normal, 1fr),
      if advice.numbered { badge(index + 1, calc.max(least, 0.9 * normal), filled: false) } else { dot },
      strong(lead.trim()) + " " + tied(item.slice(lead.len())),
    ))
  })
  context with-ending(items, gap: 1.05 * normal)
}

#let lesson-chapter(chapter) = context {
  let figure = figure-of(chapter.variant)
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
    with-ending(table.groups.map(group => whole(grouped-table(..group))))
  }
}

#let lesson-pages(chapter) = with-narrow-lines(lesson-chapter(chapter))
