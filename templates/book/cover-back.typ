// The back of the cover: the blurb, what the book holds, a puzzle to try, and the publisher.

#import "cover-setup.typ": *
#import "cover-title.typ": title-lines, title-size

#let features(design) = grid(
  columns: (auto, 1fr),
  column-gutter: 0.7em,
  row-gutter: 1.1em,
  ..for (index, feature) in data.features.enumerate() { (design.bullet(index), par(leading: 0.5em, strong(feature))) },
)

// How many puzzles there are of each level or variant. Only a long list takes two `columns`.
#let inside(design, columns: 1) = if data.inside.len() > 1 {
  let rows = data.inside.map(((name, count)) => block(
    width: 100%,
    inset: (y: 0.5em),
    stroke: (top: hairline + colours.accent),
    grid(columns: (1fr, auto), column-gutter: 0.6em, name, strong(str(count))),
  ))
  stack(spacing: 0.7em, design.series(say("cover.inside")), grid(columns: (1fr,) * columns, column-gutter: 1.5em, ..rows))
}

#let sample(design, metrics) = context {
  let card = design.back-card(inked(data.sample.puzzle, metrics))
  let caption = text(size: calc.max(least, 0.85 * text.size), design.subtitle(data.sample.caption))
  block(width: measure(card).width, stack(spacing: 0.8em, card, align(center, caption)))
}

// The rule of the puzzle to try, if the reader needs it.
#let sample-rule(size) = if data.sample.rule != none {
  set text(size: calc.max(least, 0.85 * size))
  set par(spacing: 1em)
  block(strong(data.sample.rule.name) + paragraphs(data.sample.rule.text))
}

// What can stand under the blurb in type of this `size`, the fullest first. Needs context.
#let arrangements(design, size, room) = {
  let column(..parts) = stack(spacing: 1.7em, ..parts.pos().filter(part => part != none))
  let pair(left, right, columns) = grid(columns: columns, column-gutter: 1.6em, left, right)
  let (claims, table) = (features(design), inside(design))
  let lists = if table == none { claims } else if data.inside.len() > 6 { column(claims, inside(design, columns: 2)) } else {
    pair(claims, table, (1fr, 1fr))
  }
  let with-sample = for metrics in if data.sample == none { () } else { sizes } {
    let puzzle = sample(design, metrics)
    if room - measure(puzzle).width >= 11.5 * size { (column(pair(column(claims, table), puzzle, (1fr, auto)), sample-rule(size)),) }
    if data.sample.rule != none and room - measure(puzzle).width >= 11.5 * size {
      (column(lists, pair(sample-rule(size), puzzle, (1fr, auto))),)
    }
    if measure(puzzle).width <= room { (column(lists, align(center, puzzle), sample-rule(size)),) }
  }
  (with-sample: with-sample + (), lists: (lists,), claims: (claims,))
}

#let back(design, on-art: false) = context {
  set block(spacing: 0pt)
  set par(leading: 0.66em, spacing: 1.5em)
  let padding = if on-art { scaled(18pt) } else { 0pt }
  let line-width = inner - 2 * padding
  let room = barcode-top - bleed - margin - design.above-barcode - 2 * padding
  let blurb = if data.blurb != none { data.blurb } else { data.default_blurb }
  let heading(size) = {
    let size = title-size(design, (data.title,), size, line-width, 0.12 * height)
    design.adorned(text(fill: design.back-title-colour, title-lines(design, size, data.title, line-width)), 0.2 * size)
  }
  let parts(size, lower) = (
    heading(2.25 * size),
    paragraphs(blurb),
    lower,
  ).map(part => text(size: size, block(width: line-width, part)))
  let fits((size, lower)) = parts(size, lower).map(part => measure(part).height).sum() + 3.6 * size <= room

  // A puzzle to try is worth somewhat smaller type. With none, the type grows to fill the back, or shrinks to end
  // above the barcode.
  let usual = 12pt * calc.sqrt(width / 6in * (height / 9in))
  let choices(zooms, pick) = for size in zooms.map(zoom => calc.max(9pt, zoom * usual)) {
    pick(arrangements(design, size, line-width)).map(lower => (size, lower))
  }
  let all = (
    choices((0.96, 0.88, 0.8), found => found.with-sample)
      + choices((1.25, 1.16, 1.08, 1, 0.92, 0.84), found => found.lists)
      + choices((1, 0.9, 0.8, 0.7, 0), found => found.claims)
  )
  // What never fits runs over the barcode, where preflight refuses it.
  let chosen = all.find(fits)
  let (size, lower) = if chosen == none { all.last() } else { chosen }
  let (title, words, lower) = parts(size, lower)
  let body = block(height: room, breakable: false, {
    v(0.4fr) + title + v(1.6 * size) + v(0.3fr) + words + v(2 * size) + v(0.8fr) + lower + v(0.5fr)
  })
  place(if on-art { design.plate(pad(padding, body)) } else { body })

  let beside-barcode = barcode-left - bleed - margin - 12pt
  let imprint = (
    if data.logo != none { logo(calc.min(scaled(40pt), beside-barcode / 2.7), design.corner) },
    if data.publisher != none { text(size: scaled(10pt), design.imprint(data.publisher)) },
  ).filter(part => part != none)
  if imprint != () {
    let body = grid(columns: imprint.len(), column-gutter: 0.9em, align: left + horizon, ..imprint)
    if on-art { body = block(fill: colours.ground, radius: design.corner, inset: 0.7em, body) }
    place(bottom + left, block(width: beside-barcode, body))
  }
}
