// The lines of an empty figure, in the book's theme.

#import "drawing.typ": *
#import "theme.typ": theme

// No printer takes a thinner line.
#let least-line = 0.75pt
// Half of a border lies outside its figure, where margins and captions leave room for no more than this.
#let widest-border = 6pt

#let is-sudoku(figure) = "box" in figure.units or "region" in figure.units
// Its labels stand in the corners of walled cages, and may be nearly as wide as a cell.
#let has-targets(figure) = figure.has_corner_labels and not is-sudoku(figure)

// The width of a cell's own square, which is less than the cell's where they stand apart.
#let square-side(figure, cell) = (1 - 2 * figure.rulings.inset) * cell

// The width and the height of a figure, from border to border.
#let extent(figure, cell) = (figure.width, figure.height).map(cells => (cells - 2 * figure.rulings.inset) * cell)

// The width of the line round a square of this `side` that stands apart. It leaves room for a sign in the gap.
#let square-line(side, weight: 1) = calc.max(
  calc.min(hairline, calc.max(least-line, weight * hairline)),
  calc.min(weight * calc.min(0.042 * side, 2.2 * hairline), 0.085 * side),
)

// The widest line that leaves room in a cell for a digit of the least size, and for a label and its outline.
#let widest-line(figure, cell) = calc.min(
  widest-border,
  if figure.has_corner_labels or figure.has_blocks { 0.12 } else { 0.2 } * cell,
  cell - if figure.size > 9 or settings.symbols != none { 1.45 } else { 1.1 } * least,
)

// The widths of the lines between cells, between boxes and around each grid. A book's `line_weight` changes them
// together, as far as the printer and the cell allow.
#let line-widths(figure, cell) = {
  let (line_weight, line_ink, ..) = settings.grid_style
  if figure.rulings.inset > 0 {
    let width = square-line(square-side(figure, cell), weight: line_weight)
    return (thin: width, thick: width, border: width)
  }
  // Among dark cell lines, only its width tells a box's line.
  let contrast = if line_ink != none and line_ink > 0.7 { 2.4 } else { 1.8 }
  let thick = calc.clamp(cell / 15pt, 1.8, 2.6) * hairline
  // Where boxes are not the familiar three by three, the eye needs more weight to find them.
  if not figure.has_blocks and ("box" not in figure.units or figure.size != 9) { thick *= 1.35 }
  thick = calc.max(thick, contrast * hairline)
  let border = if figure.grids.len() > 1 { 1.9 } else { theme.ruling.border }
  let weight = calc.min(line_weight, calc.max(1, widest-line(figure, cell) / (border * thick)))
  let thin = calc.max(least-line, weight * hairline)
  thick = calc.max(weight * thick, contrast * thin)
  (thin: thin, thick: thick, border: thick * border)
}

// The lines between cells are a tint of the `ink`, so that boxes stand out even where all lines must be fine. Among
// blocks there are no heavier lines, and a tint would be lost in their grey.
#let cell-ink(ink, has-blocks: false) = {
  let stated = settings.grid_style.line_ink
  ink.lighten(100% - if stated != none { stated * 100% } else if has-blocks { 100% } else if large-print { 70% } else { theme.ruling.cell-ink })
}

#let segments(lines, cell) = for ends in lines { segment(..ends.flatten().map(length => length * cell)) }

// Curves on top of each other, taking no room. Typst lays out anew whatever holds a `place`, but these only once a book.
// Each is given as a function, and gets a last move that makes it `height` tall.
#let layers(height, ..shapes) = align(top + left, stack(..for shape in shapes.pos().filter(shape => shape != none) {
  (shape(curve.move((0pt, height))), -height)
}))

// In cells. A round corner would cut into a label, into a block, or into the grid that overlaps it.
#let corner-radius(figure) = if figure.grids.len() > 1 or figure.has_corner_labels or figure.has_blocks { 0 } else {
  square-side(figure, theme.ruling.corner)
}

#let areas(all, radius, cell) = for corners in all { polygon-of(corners.map(((x, y)) => (x * cell, y * cell)), radius * cell) }

// The shading of the boxes that grids share, if there are any. It goes under everything else.
#let shared-boxes(figure, cell, shade: shade) = if figure.rulings.shaded != () {
  curve(fill: shade, stroke: none, ..areas(figure.rulings.shaded, 0, cell))
}

// The lines of the empty figure. The heaviest shows where each grid ends.
#let rulings(figure, cell, ink: ink) = {
  let widths = line-widths(figure, cell)
  let (thin, heavy, borders) = figure.rulings
  let join = if theme.ruling.corner > 0 { "round" } else { "miter" }
  layers(
    figure.height * cell,
    if thin != () { curve.with(stroke: widths.thin + cell-ink(ink, has-blocks: figure.has_blocks), ..segments(thin, cell)) },
    if heavy != () { curve.with(stroke: widths.thick + ink, ..segments(heavy, cell)) },
    curve.with(stroke: (thickness: widths.border, paint: ink, join: join), ..areas(borders, corner-radius(figure), cell)),
  )
}
