// A cropped position with its puzzle's marks, and the signs that show one step.
//
// Nothing is ever scaled. Cells grow to fill the room, and where nine notes cannot keep their own
// places in a cell at the smallest type size, the notes close ranks and the rows grow taller.

#import "setup.typ": *
#import "drawing.typ": digit-mark
#import "grid.typ": numerals, outline-of, segment
#import "marks.typ": draw-marks, least-marked-cell
#import "rulings.typ": cell-ink, square-line

#let focus = tint(15%)
// Among grey marks, a second shade could be mistaken for one of them, so the focus is framed.
#let focus-frame(width) = (thickness: calc.max(hairline, 0.09 * width), paint: tint(52%), cap: "square")
#let label-size = calc.max(least, 0.9 * small)
// The least room for one note.
#let note-width = if settings.symbol_pictures == none { 0.7 } else { 1 } * least
#let note-height = 0.95 * least
// The least cell in which nine notes keep their own seats.
#let seated-cell = 3 * note-height + 5 * hairline
// Dots, bars and signs on the edges of a cell reach almost this share of the way in, and notes keep clear of them.
#let mark-reach = 0.14
// The least cell in which nine notes keep their seats within such a `rim`.
#let seated-within(rim) = calc.max(seated-cell, 3 * note-height / (1 - 2 * rim))
// The cell in which notes are comfortable, and the one in which digits alone are.
#let roomy-cell = calc.max(3.3 * normal, seated-cell)
#let plain-cell = calc.max(1.85 * normal, 1.4 * least) * if large-print { 0.9 } else { 1 }
// The same where outlines and their labels take up the edges of cells.
#let labelled-cell = calc.max(3.3 * normal, 4.4 * least)
// The least cell in which a block holds its sums.
#let least-block = least / 0.42

#let word-and-number = regex("(\p{L}) (\d)")
#let operator = regex(" [+−=] ")
#let number-range = regex("\d+–\d+")

// Plain text in which each number stays on the line of the word before it, and each range and sum stays whole.
#let tied(string) = {
  let bound = string.replace(word-and-number, found => found.captures.join("\u{a0}"))
  bound = bound.replace(operator, found => found.text.replace(" ", "\u{a0}"))
  if "–" in string { show number-range: box; bound } else { bound }
}

// `body`, centred on a point.
#let at(x, y, body) = place(top + left, dx: x - 60pt, dy: y - 40pt, box(width: 120pt, height: 80pt, align(center + horizon, body)))
#let trace(stroke, ..parts) = place(top + left, curve(stroke: stroke, ..parts))

// A link from one point to another, which stops `clear` short of each.
#let tie(kind, from, to, clear: 0pt) = {
  let (dx, dy) = to.zip(from).map(((to, from)) => (to - from).pt())
  let length = calc.sqrt(dx * dx + dy * dy)
  let beside((x, y), along, across) = (x + (along * dx - across * dy) / length, y + (along * dy + across * dx) / length)
  let (start, end) = (beside(from, clear, 0pt), beside(to, -clear, 0pt))
  let stroke = (thickness: if kind == "strong" { 3 } else { 2 } * hairline, paint: tint(50%), dash: if kind == "weak" { "dashed" })
  place(top + left, line(start: start, end: end, stroke: stroke))
  if kind == "forced" {
    place(top + left, polygon(fill: ink, end, ..(-1, 1).map(side => beside(end, -0.7 * least, side * 0.25 * least))))
  }
}

// A wedge in the bottom-right corner of a cell, which is at this point.
#let wedge(x, y, side) = place(top + left, polygon(fill: tint(60%), (x, y), (x - side, y), (x, y - side)))

// The shape of a cell of this width that holds up to `most` notes, in a grid of `size` digits. They keep off its
// `rim`, which is a share of its width.
#let cell-shape(width, most, size: 9, rim: 0) = {
  // Only nine notes have seats of their own, and a note may be twice as wide beyond them.
  let is-tight = most > 0 and (width < seated-within(rim) or size > 9)
  let pitch = if size > 9 { 2 * note-width } else { note-width }
  let across = calc.clamp(calc.floor((width - calc.max(1.5 * hairline, 2 * rim * width)) / pitch), 1, 3)
  let notes-top = calc.max(2.5 * hairline, rim * width)
  // Where notes are nearly as large as digits, they stay in the top of a tall cell, and the digits are bold.
  let down = if is-tight { calc.max(calc.ceil(most / across), 1.6) } else { 0 }
  (
    width: width,
    height: calc.max(width, down * note-height + 2 * notes-top),
    is-tight: is-tight,
    has-labels: false,
    across: across,
    pitch: if is-tight { pitch } else { calc.min(0.285, (1 - 2 * rim) / 3) * width },
    notes-top: notes-top,
    note: if size > 9 { least } else { calc.max(least, calc.min(0.29, (1 - 2 * rim) / 3) * width) },
    digit: calc.max(least, if size > 9 { 0.5 } else { 0.58 } * width, if is-tight { calc.min(1.3 * least, 0.8 * width) } else { 0pt }),
  )
}

// The same where cells have labels: notes close ranks within the outline and below the label, and a digit keeps clear of both.
#let labelled-shape(width, most) = {
  let (label, note) = (0.24, 0.23).map(share => calc.max(least, share * width))
  let across = calc.max(1, calc.floor(0.78 * width / (0.8 * note)))
  let notes-top = 0.12 * width + 0.8 * label
  (
    width: width,
    height: calc.max(width, notes-top + calc.ceil(most / across) * note + 0.14 * width),
    is-tight: false,
    has-labels: true,
    across: across,
    notes-top: notes-top,
    label: label,
    note: note,
    digit: calc.max(least, 0.4 * width),
  )
}

// The centre of a note, which is the one at `index` among `count`.
#let seat(note, index, count, shape) = if shape.has-labels {
  let columns = calc.ceil(count / calc.ceil(count / shape.across))
  (
    shape.width / 2 + (calc.rem(index, columns) - (columns - 1) / 2) * 0.8 * shape.note,
    shape.notes-top + (calc.quo(index, columns) + 0.5) * shape.note,
  )
} else if shape.is-tight {
  let columns = calc.min(shape.across, count)
  (
    shape.width / 2 + (calc.rem(index, columns) - (columns - 1) / 2) * shape.pitch,
    shape.notes-top + (calc.quo(index, columns) + 0.5) * note-height,
  )
} else {
  (calc.rem(note - 1, 3), calc.quo(note - 1, 3)).map(step => shape.width / 2 + (step - 1) * shape.pitch)
}

#let notes(square, shape) = for (index, note) in square.notes.enumerate() {
  let (x, y) = seat(note, index, square.notes.len(), shape)
  let weight = if square.emphasis == "witness" and not shape.is-tight and not shape.has-labels { "black" } else { "regular" }
  at(x, y, digit-mark(shape.note, weight, note))
  if note in square.struck {
    let (dx, dy) = (if shape.has-labels { 0.34 } else { 0.42 } * shape.note, 0.46 * shape.note)
    trace(1.15 * hairline + ink, ..segment(x - dx, y + dy, x + dx, y - dy))
  }
}

// What stands in one cell, from its top-left corner. `backing` fills a frame or a ring, and would hide a mark under it.
#let contents(square, shape, backing: paper) = {
  let (x, y) = (shape.width / 2, shape.height / 2)
  // Among labels a digit stands a little low, and its ring or patch is small, to leave the label in sight.
  let (low, radius) = if shape.has-labels { (y + 0.08 * shape.width, 0.24 * shape.width) } else {
    (y, calc.max(0.4 * shape.width, 0.55 * shape.digit))
  }
  let digit(weight) = at(x, low, digit-mark(shape.digit, weight, square.digit))
  let frame(inset, ..style) = at(x, y, rect(width: shape.width - 2 * inset, height: shape.height - 2 * inset, ..style))
  if square.wedged { wedge(shape.width, shape.height, 0.3 * shape.width) }
  if square.emphasis == "target" {
    if square.digit == none {
      frame(1.5 * hairline, fill: backing, stroke: 3 * hairline + ink)
      at(x, y, numerals(shape.digit, "black", "?"))
    } else {
      if shape.has-labels { at(x, low, rect(width: 2 * radius, height: 2 * radius, fill: ink, stroke: none)) } else {
        // A small patch leaves the edge of a grey mark in sight.
        frame(if backing == none { calc.max(0pt, (shape.width - 0.92 * shape.digit) / 2) } else { 0pt }, fill: ink, stroke: none)
      }
      text(fill: paper, digit("black"))
    }
  } else if square.emphasis == "blocked" {
    let arm = 0.15 * shape.width
    trace(1.5 * hairline + ink, ..segment(x - arm, y - arm, x + arm, y + arm), ..segment(x - arm, y + arm, x + arm, y - arm))
  } else if square.digit == none {
    if square.emphasis == "witness" { frame(1.6 * hairline, radius: 0.16 * shape.width, fill: backing, stroke: 1.3 * hairline + ink) }
    notes(square, shape)
  } else if square.emphasis == "witness" {
    at(x, low, circle(radius: radius, fill: backing, stroke: 1.3 * hairline + ink))
    digit("bold")
  } else { digit(if shape.is-tight { "bold" } else { "regular" }) }
}

#let bare-square = (digit: none, notes: (), struck: (), shaded: false, framed: false, wedged: false, emphasis: none)

// A frame just inside the edge of the cells at `spots`.
#let frame-of(spots, x, y, width) = {
  let stroke = focus-frame(width)
  let edges = for (row, column) in spots {
    let inset(down, across) = if (row + down, column + across) in spots { 0pt } else { stroke.thickness / 2 }
    let (left, right) = (x(column) + inset(0, -1), x(column + 1) - inset(0, 1))
    let (top, bottom) = (y(row) + inset(-1, 0), y(row + 1) - inset(1, 0))
    if inset(-1, 0) > 0pt { segment(left, top, right, top) }
    if inset(1, 0) > 0pt { segment(left, bottom, right, bottom) }
    if inset(0, -1) > 0pt { segment(left, top, left, bottom) }
    if inset(0, 1) > 0pt { segment(right, top, right, bottom) }
  }
  if edges != none { trace(stroke, ..edges) }
}

// One cell by itself.
#let lone-cell(shape, ..fields) = {
  let square = bare-square + fields.named()
  box(width: shape.width + hairline, height: shape.height + hairline, inset: hairline / 2, {
    place(top + left, rect(width: shape.width, height: shape.height, fill: if square.shaded { focus }, stroke: hairline + ink))
    if square.framed { place(top + left, frame-of(((0, 0),), column => column * shape.width, row => row * shape.height, shape.width)) }
    contents(square, shape)
  })
}

// The lines of each grid, as far as they lie within the window.
#let window-rulings(diagram, x, y) = {
  let (window, grids, grid_size: (rows, columns), box_size: (box-height, box-width)) = diagram
  // From 0 to 2: a line between cells, between boxes, or round the grid.
  let rank(step, size, box-side) = if step in (0, size) { 2 } else if diagram.has_boxes and calc.rem(step, box-side) == 0 { 1 } else { 0 }
  let lines(wanted) = for (row, column) in grids {
    let (top, bottom) = (calc.max(row, window.top), calc.min(row + rows, window.bottom))
    let (left, right) = (calc.max(column, window.left), calc.min(column + columns, window.right))
    if top >= bottom or left >= right { continue }
    for step in range(calc.max(rows, columns) + 1) {
      let (across, down) = (row + step, column + step)
      if rank(step, rows, box-height) == wanted and top <= across and across <= bottom {
        segment(x(left), y(across), x(right), y(across))
      }
      if rank(step, columns, box-width) == wanted and left <= down and down <= right {
        segment(x(down), y(top), x(down), y(bottom))
      }
    }
  }
  for (wanted, weight) in (1, 1.9, if grids.len() > 1 { 3.6 } else { 2.4 }).enumerate() {
    let parts = lines(wanted)
    let paint = if wanted == 0 { cell-ink(ink, has-blocks: diagram.has_blocks) } else { ink }
    if parts != none { trace((thickness: weight * hairline, paint: paint, cap: "square"), ..parts) }
  }
}

// The numbers of the columns from `first` up to `last`; where they would touch, only the first of each box.
#let column-numbers(first, last, x, y) = {
  let step = if last > 9 and x(1) - x(0) < 1.6 * label-size { 3 } else { 1 }
  for column in range(first, last, step: step) { at(x(column + 0.5), y, numerals(label-size, "regular", str(column + 1))) }
}

#let row-numbers(first, last, x, y) = for row in range(first, last) {
  at(x, y(row + 0.5), numerals(label-size, "regular", str(row + 1)))
}

// A bracket that opens towards the line: `point` turns a distance along it and one away from it into a point.
#let bracket(from, to, depth, point) = trace(
  1.5 * hairline + ink,
  curve.move(point(from, depth - 0.55 * least)),
  ..((from, depth), (to, depth), (to, depth - 0.55 * least)).map(corner => curve.line(point(..corner))),
)

#let labels-of(diagram) = diagram.marks.filter(mark => mark.shape == "label")

// The sides on which the rows and the columns are numbered. Labels stand where a puzzle has them, and push the numbers
// to the other side.
#let numbered-sides(diagram) = {
  let taken = labels-of(diagram).map(label => label.side)
  (if "left" in taken { "right" } else { "left" }, if "top" in taken { "bottom" } else { "top" })
}

// The room on each side of the cells.
#let margins(diagram, clue-size, is-numbered) = {
  let brackets = diagram.brackets.len() * 0.9 * least + 2 * hairline
  let margin = (left: 2 * hairline, top: 2 * hairline, right: brackets, bottom: brackets)
  if is-numbered {
    let (beside, above) = numbered-sides(diagram)
    margin.at(beside) = (if diagram.window.bottom > 9 { 1.9 } else { 1.25 }) * label-size
    margin.at(above) = 1.35 * label-size
  }
  for (side,) in labels-of(diagram) { margin.at(side) = (if side in ("left", "right") { 1.75 } else { 1.35 }) * clue-size }
  margin
}

// The position, as large as is comfortable but no wider than `room`. `zoom` scales what is comfortable.
// Its cells shrink until it is no taller than `tallest`, or as far as they can.
// A `sketch` is an empty block of the same size, which is far quicker to measure.
// An `excerpt` stands by itself, with a border all round and no numbers of rows and columns.
#let position(diagram, room, tallest: none, zoom: 1, sketch: false, excerpt: false) = {
  let (window, squares) = diagram
  let (columns, rows) = (window.right - window.left, window.bottom - window.top)
  let most = calc.max(0, ..squares.map(square => square.notes.len()))
  let clue-size = calc.max(least, 1.1 * normal * calc.min(zoom, 1))
  let margin = margins(diagram, clue-size, not excerpt)
  let has-labels = diagram.has_corner_labels
  let (size, is-framed) = (diagram.box_size.product(), diagram.is_framed)
  // The space between squares that stand apart, as a share of their width. All else here is sized by the square.
  let gap = 2 * diagram.inset / (1 - 2 * diagram.inset)
  let is-apart = gap > 0
  let rim = if not is-apart and diagram.marks.any(mark => mark.role == "clue" and mark.layer == "over") { mark-reach } else { 0 }
  let comfortable = if has-labels { calc.max(least-marked-cell, zoom * labelled-cell * if most > 0 { 1.15 } else { 0.9 }) } else if most > 0 { calc.max(zoom * roomy-cell * if is-apart { 0.85 } else { 1 + rim }, seated-within(rim)) } else {
    calc.max(1.3 * least, zoom * plain-cell * if is-apart { 1.15 } else if diagram.has_blocks { 1.35 } else if size < 9 { 1.5 } else if rows <= 3 { 1.3 } else if rows > 9 { 0.82 } else { 1 })
  }
  let shape-at(width) = (if has-labels { labelled-shape } else { cell-shape.with(size: size, rim: rim) })(width, most)
  // Only the rows that have notes grow taller.
  let noted = squares.filter(square => square.notes != ()).map(square => square.at.first()).dedup()
  let height-at(shape) = margin.top + (rows - noted.len() + (rows - 1) * gap) * shape.width + noted.len() * shape.height + margin.bottom
  let least-cell = if has-labels { least-marked-cell } else if diagram.has_blocks { least-block } else if size > 9 or most > 0 { 1.5 * least } else { 1.15 * least }
  if diagram.has_blocks { comfortable = calc.max(comfortable, least-block) }
  let shape = shape-at(calc.min(comfortable, (room - margin.left - margin.right) / (columns + (columns - 1) * gap)))
  // Narrower cells hold fewer notes abreast, so the narrowest need not make the lowest diagram.
  let narrower = shape
  while tallest != none and height-at(shape) > tallest and narrower.width > least-cell {
    narrower = shape-at(calc.max(least-cell, 0.96 * narrower.width))
    if height-at(narrower) < height-at(shape) { shape = narrower }
  }
  let shape-of(row) = if row in noted { shape } else { (..shape, height: shape.width) }
  // These give the lines between cells, which run down the middle of any gaps.
  let (pitch, inset) = ((1 + gap) * shape.width, gap * shape.width / 2)
  let x(column) = margin.left - inset + (column - window.left) * pitch
  let y(row) = margin.top - inset + (row - window.top) * pitch + noted.map(
    tall => calc.clamp(row - tall, 0, 1) * (shape.height - shape.width),
  ).sum(default: 0pt)
  let (width, height) = (x(window.right) - inset + margin.right, y(window.bottom) - inset + margin.bottom)

  block(width: width, height: height, breakable: false, if not sketch {
    let outlines(squares) = for (at: (row, column)) in squares {
      outline-of(x(column) + inset, y(row) + inset, shape.width, shape-of(row).height)
    }
    let paint(fill, test) = if squares.any(test) { trace(none, fill: fill, ..outlines(squares.filter(test))) }
    let draw = draw-marks.with(window: window, x: x, y: y, label-size: shape.at("label", default: calc.max(least, 0.32 * shape.width)))
    draw(diagram.marks.filter(mark => mark.role == "unit"), "under", pitch)
    if not is-framed { paint(focus, square => square.shaded) }
    if diagram.rays != () {
      let ends(ray) = ray.map(((row, column)) => (x(column + 0.5), y(row + 0.5))).flatten()
      trace((thickness: 0.2 * shape.width, paint: tint(38%), cap: "round"), ..for ray in diagram.rays { segment(..ends(ray)) })
      // A ray passes behind the digits in its way, which would otherwise look struck out.
      let is-bystander(square) = square.digit != none and square.emphasis == none
      paint(paper, is-bystander)
      paint(shade, square => square.tinted and is-bystander(square))
      if not is-framed { paint(focus, square => square.shaded and is-bystander(square)) }
    }
    draw(diagram.marks.filter(mark => mark.role != "unit"), "under", pitch)
    if is-framed { frame-of(squares.filter(square => square.shaded).map(square => square.at), x, y, shape.width) }
    if is-apart { trace(square-line(shape.width) + ink, ..outlines(squares)) } else { window-rulings(diagram, x, y) }
    if excerpt and not is-apart { trace(2.4 * hairline + ink, ..outline-of(x(window.left), y(window.top), columns * shape.width, rows * shape.width)) }
    let fill-in(squares) = for square in squares {
      let (row, column) = square.at
      place(top + left, dx: x(column) + inset, dy: y(row) + inset, contents(square, shape-of(row), backing: if not is-framed { paper }))
    }
    // A link passes over the notes that it joins, and behind the digits in its way.
    fill-in(squares.filter(square => square.digit == none and (square.emphasis != none or square.notes != () or square.wedged)))
    for (ends, kind) in diagram.ties {
      let points = ends.map((((row, column), note)) => {
        let (notes,) = squares.find(square => square.at == (row, column))
        let (dx, dy) = seat(note, notes.position(other => other == note), notes.len(), shape-of(row))
        (x(column) + inset + dx, y(row) + inset + dy)
      })
      tie(kind, ..points, clear: 0.6 * shape.note)
    }
    fill-in(squares.filter(square => square.digit != none))
    draw(diagram.marks.filter(mark => mark.shape != "label"), "over", pitch)

    // Labels are heavier here than in a puzzle, to tell them from the numbers of rows and columns.
    for (side, index, text) in labels-of(diagram) {
      let across = (left: 0.72 * clue-size, right: width - 0.72 * clue-size).at(side, default: x(index + 0.5))
      let down = (top: 0.45 * clue-size, bottom: height - 0.45 * clue-size).at(side, default: y(index + 0.5))
      at(across, down, numerals(clue-size, "black", text))
    }
    if not excerpt {
      let (beside, above) = numbered-sides(diagram)
      row-numbers(window.top, window.bottom, if beside == "left" { margin.left / 2 - 0.2 * label-size } else { width - 0.45 * label-size }, y)
      column-numbers(window.left, window.right, x, if above == "top" { 0.45 * label-size } else { height - 0.45 * label-size })
    }

    for (index, ((row, column), (last-row, last-column))) in diagram.brackets.enumerate() {
      let depth = (index + 1) * 0.9 * least
      if row == last-row {
        bracket(x(column + 0.5), x(last-column + 0.5), depth, (along, away) => (along, y(window.bottom) - inset + away))
      } else { bracket(y(row + 0.5), y(last-row + 0.5), depth, (along, away) => (x(window.right) - inset + away, along)) }
    }
  })
}

// A diagram cut into `count` bands of rows, each of which is a diagram. Lines from one band to another are left out.
#let bands(diagram, count) = range(count).map(index => {
  let (top, bottom, ..) = diagram.window
  let (first, end) = (index, index + 1).map(cut => top + calc.quo(cut * (bottom - top), count))
  let is-shown((row, ..)) = first <= row and row < end
  (
    ..diagram,
    window: (..diagram.window, top: first, bottom: end),
    squares: diagram.squares.filter(square => is-shown(square.at)),
    marks: diagram.marks.filter(mark => mark.shape != "label" or mark.side in ("top", "bottom") or is-shown((mark.index,))),
    rays: diagram.rays.filter(ends => ends.all(is-shown)),
    brackets: diagram.brackets.filter(ends => ends.all(is-shown)),
    ties: diagram.ties.filter(tie => tie.ends.map(array.first).all(is-shown)),
  )
})

// A shared cell enlarged three times: as each grid sees it, and as both do.
#let allowances(diagram) = if diagram.allowances != () {
  let shape = cell-shape(roomy-cell, 9)
  let (first, second) = diagram.allowances.map(allowance => allowance.digits)
  let both = first.filter(digit => digit in second)
  let cells = diagram.allowances.map(((digits, in_grid)) => (
    lone-cell(shape, notes: digits, struck: digits.filter(digit => digit not in both)),
    in_grid,
  ))
  set text(size: small)
  set par(leading: 0.45em)
  grid(
    columns: 2,
    column-gutter: 0.7em,
    row-gutter: 0.8em,
    align: left + horizon,
    ..cells.flatten(),
    lone-cell(shape, notes: both, emphasis: "witness"), strong(say("legend.both")),
  )
}
