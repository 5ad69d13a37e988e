// What stands around a puzzle: its title, its notes and its QR code, each across the grid or in a column beside it.

#import "slots.typ": *

// Four dots, of which `filled` are solid.
#let meter(filled, size) = box(baseline: 0.05 * size, stack(dir: ltr, spacing: 0.3 * size, ..range(4).map(dot => circle(
  radius: 0.4 * size,
  fill: if dot < filled { ink },
  stroke: hairline + ink,
))))

// The strokes from which every QR code of this size is drawn. Sharing them keeps a large book small in memory.
#let qr-strokes(modules, module) = (
  starts: range(modules).map(row => range(modules).map(column => curve.move((column * module, (row + 0.5) * module)))),
  lengths: range(modules + 1).map(length => curve.line((length * module, 0pt), relative: true)),
)

// `code.runs` lists each stretch of dark modules as (row, column, length).
#let qr-code(code, module) = {
  let (starts, lengths) = qr-strokes(code.modules, module)
  let strokes = for (row, column, length) in code.runs { (starts.at(row).at(column), lengths.at(length)) }
  block(width: code.modules * module, height: code.modules * module, place(curve(stroke: module + ink, ..strokes)))
}

// Typst would not break an id before its seed, in Spanish it would repeat the hyphen on the next line, and the font
// would turn the x of 4x4 into a times sign.
#let id-setter(variant, breakable) = {
  let as-typed = if variant.contains(regex("\dx\d")) { text.with(features: (calt: 0)) } else { text }
  if not breakable { return as-typed }
  id => {
    let (..words, seed) = id.split("-")
    as-typed(lang: "en", words.join("-") + "-") + box(seed)
  }
}

// A function that gives the parts of a puzzle's title: `number`, `date`, `kind` (variant and level) and `rating`.
#let title-parts(variant, shown, numeral) = {
  let badge = badge-setter(numeral)
  let meters = range(5).map(filled => h(0.6 * small) + meter(filled, small))
  let variant = if shown.variant { (say("variant." + variant),) } else { () }
  puzzle => (
    number: badge(puzzle.number),
    date: if puzzle.date != none { text(weight: "bold", puzzle.date.long) },
    kind: variant + (text(weight: if puzzle.date == none { "bold" } else { "regular" }, say("level." + puzzle.level)),),
    rating: if shown.rating [#str(puzzle.rating)#meters.at(puzzle.difficulty)],
  )
}

// A function that gives a puzzle's notes. That function needs context.
#let note-list(variant, layout, shown) = {
  let set-id = id-setter(variant, layout.stacked_notes)
  let answer-page = page-finder("answer", "puzzle.answer-on")
  let fit(words) = shorten(words, layout.credit_width * 1pt)
  // A column has room for the whole name, on several lines.
  let set-name = if layout.notes_beside { name => name.split(" ").map(fit).join(" ") } else { fit }
  puzzle => {
    // A puzzle with no credit keeps its place, so that the page of its answer stays to the right.
    if shown.id and puzzle.id != none { (set-id(puzzle.id),) } else if puzzle.setter != none {
      (set-name(say("puzzle.setter", name: puzzle.setter)),)
    } else if not layout.stacked_notes { (none,) }
    if shown.answer_line { (answer-page(puzzle.number),) }
    if shown.qr_note and puzzle.qr != none { (say("puzzle.scan"),) }
    ()
  }
}

// A function that places the captions of a puzzle whose slot is at `x` and `y`. That function needs context.
#let caption-placer(variant, layout, shown) = {
  let (head, foot, band, height) = (layout.head, layout.foot, layout.band, layout.height).map(size => size * 1pt)
  let side = figures.at(variant).side * layout.cell * 1pt
  let numeral = if large-print { 1.1 * small } else { 1.35 * small }
  let (title-of, notes-of) = (title-parts(variant, shown, numeral), note-list(variant, layout, shown))
  let between-notes = if layout.stacked_notes { linebreak() } else { h(1fr) }
  let (gap, module) = (h(0.9 * small), layout.qr_module * 1pt)
  let column = block.with(width: layout.column.width * 1pt, height: side, breakable: false)
  let column-x = band + side + (layout.far_band + layout.column.gutter) * 1pt

  let title-above((number, date, kind, rating)) = {
    let words = [#number#gap#if date != none [#date#linebreak()]#kind.join[ · ]#h(1fr)#if rating != none { box(rating) }]
    block(width: side, height: head - 0.34 * small - 6pt, breakable: false, align(bottom, words))
  }
  let title-beside((number, date, kind, rating)) = {
    block(inset: (top: 0.28 * numeral), below: 0.28 * numeral + 0.75 * small, number)
    (date, ..kind, rating).filter(line => line != none).join(linebreak())
  }

  (puzzle, x, y) => {
    let (title, notes) = (title-of(puzzle), notes-of(puzzle).join(between-notes))
    let qr = if puzzle.qr != none { qr-code(puzzle.qr, module) }
    if not layout.title_beside { place(dx: x + band, dy: y, title-above(title)) }
    if layout.column.width > 0 {
      place(dx: x + column-x, dy: y + head + band, column({
        if layout.title_beside { title-beside(title) }
        place(bottom, stack(spacing: calc.max(4 * module, 0.8 * small), ..(
          if layout.qr_beside { qr },
          if layout.notes_beside { notes },
        ).filter(part => part != none)))
      }))
    }
    if foot > 0pt {
      let qr = if not layout.qr_beside { qr }
      let taken = if qr != none { (puzzle.qr.modules + 4) * module } else { 0pt }
      let top = y + height - foot + 0.9 * small
      place(dx: x + band, dy: top, block(width: side - taken, notes))
      if qr != none { place(dx: x + band + side - puzzle.qr.modules * module, dy: top, qr) }
    }
  }
}
