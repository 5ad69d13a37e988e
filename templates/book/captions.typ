// What stands around a grid. The layout has measured each part and says where it goes, and this draws it there.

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

// For each part of a caption, a function that sets it for a puzzle. It is given the `room` on its line, and has context.
#let part-setters(variant, caption, phrase, whereabouts) = {
  let note-size = caption.note_type * 1pt
  let note = text.with(size: note-size)
  let title(part) = text.with(weight: if part == caption.bold { "bold" } else { "regular" })
  let badge = badge-setter(caption.number_type * 1pt)
  let meters = range(5).map(filled => meter(filled, 0.8 * small))
  // The font would turn the x of 4x4 into a times sign.
  let id = note.with(fill: if large-print { ink } else { tint(60%) }, features: (calt: 0))
  let time = note(say("puzzle.time")) + h(0.5 * note-size) + box(line(length: 5 * note-size))
  let reference(words) = (puzzle, room) => {
    let (page, target) = whereabouts(puzzle)
    let body = note(words.replace("{page}", str(page)))
    if target != none and settings.interactive and caption.button == none { link(target, body) } else { body }
  }
  (
    number: (puzzle, room) => badge(puzzle.number),
    wording: (puzzle, room) => title("wording")(puzzle.title),
    date: (puzzle, room) => title("date")(puzzle.date.long),
    short-date: (puzzle, room) => note(puzzle.date.short),
    variant: (puzzle, room) => title("variant")(say("variant." + variant)),
    level: (puzzle, room) => title("level")(puzzle.level_name),
    dots: (puzzle, room) => meters.at(puzzle.difficulty),
    credit: (puzzle, room) => if caption.has_ids and puzzle.id != none { id(puzzle.id) } else if puzzle.setter != none {
      note(context shorten(say("puzzle.setter", name: puzzle.setter), room))
    },
    time: (puzzle, room) => time,
    qr-note: (puzzle, room) => if puzzle.qr != none { note(say("puzzle.scan")) },
    reference: reference(wording(phrase)),
    short-reference: reference("→\u{a0}{page}"),
  )
}

// The page and the location of the grid that is marked as this `kind` of a puzzle. Needs context.
#let marked(kind, puzzle) = {
  let target = locate(label(kind + "-" + str(puzzle.number)))
  (target.page(), target)
}

// A function that places the caption of a puzzle whose grid is at `x` and `y`. That function needs context.
// The caption refers with `phrase` to another grid, whose page and location `whereabouts(puzzle)` gives.
#let caption-placer(variant, layout, phrase, whereabouts) = {
  let (caption, band) = layout
  let setters = part-setters(variant, caption, phrase, whereabouts)
  let in-points(area) = (area.x + band, area.y + band, area.width, area.height).map(length => length * 1pt)
  let lines = caption.lines.map(line => (in-points(line), line.start.map(part => setters.at(part)), line.end.map(part => setters.at(part))))
  let (gap, module) = (h(0.7 * small), caption.qr_module * 1pt)

  (puzzle, x, y) => {
    // Typst hashes the arguments of every call, so the parts are spared the drawing, which is most of a puzzle.
    let (marks, aids, label_rows, grey_cells, givens, filled, ..puzzle) = puzzle
    for ((dx, dy, width, height), start, end) in lines {
      let words = for (index, parts) in (start, end).enumerate() {
        let row = ()
        for part in parts {
          let set-part = part(puzzle, width)
          if set-part != none { row.push(set-part) }
        }
        if index > 0 and parts != () { h(1fr) }
        row.join(gap)
      }
      place(dx: x + dx, dy: y + dy, block(width: width, height: height, breakable: false, align(bottom, words)))
    }
    if caption.side != none {
      let (dx, dy, width, height) = in-points(caption.side)
      // It is turned about the start of its line, which is at the bottom of the grid.
      let words = block(width: height, (setters.credit)(puzzle, height))
      place(dx: x + dx, dy: y + dy + height, rotate(-90deg, origin: top + left, words))
    }
    if caption.qr != none and puzzle.qr != none {
      let (dx, dy, ..) = in-points(caption.qr)
      place(dx: x + dx, dy: y + dy, qr-code(puzzle.qr, module))
    }
    if caption.button != none {
      let (part, area) = caption.button
      let (dx, dy, width, height) = in-points(area)
      let face = align(center + horizon, setters.at(part)(puzzle, width))
      let button = block(width: width, height: height, breakable: false, radius: 4pt, stroke: hairline + tint(40%), face)
      place(dx: x + dx, dy: y + dy, link(whereabouts(puzzle).last(), button))
    }
  }
}
