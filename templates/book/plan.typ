// The grids by name, and a bar along each of the rows that make up one visible line. Needs context.

#import "diagram.typ": *

#let box-lines(figure, square) = trace(hairline + tint(35%), ..for (row, column) in figure.grids {
  for box in range(9) { square(row + 3 * calc.quo(box, 3), column + 3 * calc.rem(box, 3), 3) }
})

// The figure in small, once for each grid, with that grid picked out.
#let grid-plans(figure, labels, room) = {
  let cell = calc.min(0.4 * normal, (room / labels.len() - normal) / figure.side)
  let square(row, column, side) = outline-of(column * cell, row * cell, side * cell, side * cell)
  let small-plan((row, column)) = box(width: figure.side * cell, height: figure.side * cell, {
    trace(none, fill: tint(30%), ..square(row, column, 9))
    box-lines(figure, square)
    trace(2 * hairline + ink, ..square(row, column, 9))
  })
  grid(
    columns: (room / labels.len(),) * labels.len(),
    align: center,
    row-gutter: 0.6 * normal,
    ..figure.grids.map(small-plan),
    ..labels.map(text.with(size: calc.max(least, small), weight: "bold")),
  )
}

#let whole-plan(figure, map, room, zoom) = {
  let margin = 1.9 * label-size
  let cell = calc.min(zoom * 1.25 * normal, (room - margin - 2 * hairline) / figure.side)
  let (x, y) = (column => margin + column * cell, row => 1.35 * label-size + row * cell)
  let square(row, column, side) = outline-of(x(column), y(row), side * cell, side * cell)
  let bar(column, height) = {
    let ends = (x(column + 0.6), x(column + 8.4))
    trace(0.17 * cell + ink, ..segment(ends.first(), height, ends.last(), height))
    for end in ends { at(end, height, circle(radius: 0.27 * cell, fill: ink, stroke: none)) }
  }
  block(width: x(figure.side) + 2 * hairline, height: y(figure.side) + 2 * hairline, {
    if not map.crowded { trace(none, fill: focus, ..for (row, column) in figure.shared_boxes { square(row, column, 3) }) }
    box-lines(figure, square)
    trace(2.6 * hairline + ink, ..for (row, column) in figure.grids { square(row, column, 9) })
    for ((row, column), label) in figure.grids.zip(map.labels) {
      if map.crowded { break }
      let name = text(size: calc.max(least, calc.min(small, 0.7 * cell)), weight: "bold", label)
      let is-on-bar = map.row == row + 4
      // A name that is wider than a box moves outwards, clear of the middle grid's border.
      let spare = 3 * cell - measure(name).width - 0.4 * cell
      let outward = if spare < 0pt { calc.clamp(2 * column + 9 - figure.side, -1, 1) * -spare / 2 } else { 0pt }
      let (across, down) = (x(column + 4.5) + outward, y(row + if is-on-bar { 5.2 } else { 4.5 }))
      at(across, down, box(fill: paper, outset: (y: 0.2 * cell), name))
    }
    // Bars that overlap take turns in height, and in a crowded figure they all overlap.
    for (index, column) in map.bars.enumerate() {
      bar(column, y(map.row + if map.crowded { 0.8 * index - 0.3 } else if calc.odd(index) { 0.15 } else { 0.75 }))
    }
    for line in range(1, figure.side, step: 3) {
      column-numbers(line, line + 1, x, 0.45 * label-size)
      row-numbers(line, line + 1, 0.75 * label-size, y)
    }
  })
}

// It is no wider than `room`, and no taller than `tallest`.
#let plan(figure, map, room, tallest, zoom: 1) = if map.crowded {
  let (small-plans, gap) = (grid-plans(figure, map.labels, room), 1.2 * normal)
  let side = calc.min(room, tallest - measure(small-plans).height - gap)
  stack(spacing: gap, small-plans, align(center, whole-plan(figure, map, side, 0.8 * zoom)))
} else { whole-plan(figure, map, calc.min(room, tallest), zoom) }
