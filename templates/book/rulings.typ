// The lines of an empty figure, in the book's theme.

#import "drawing.typ": *
#import "theme.typ": theme

// The widths of the lines between cells, between boxes and around each grid.
#let line-widths(figure, cell) = {
  let thick = calc.clamp(cell / 15pt, 1.8, 2.6) * hairline
  // Where boxes are not the familiar three by three, the eye needs more weight to find them.
  if "region" in figure.units or figure.size != 9 { thick *= 1.35 }
  (thin: hairline, thick: thick, border: thick * if figure.grids.len() > 1 { 1.9 } else { theme.ruling.border })
}

// The lines between cells are a tint of the `ink`, so that boxes stand out even where all lines must be fine.
#let cell-ink(ink) = ink.lighten(100% - if large-print { 70% } else { theme.ruling.cell-ink })

#let segments(lines, cell) = for ends in lines { segment(..ends.flatten().map(length => length * cell)) }

// Curves on top of each other, taking no room. Typst lays out anew whatever holds a `place`, but these only once a book.
// Each is given as a function, and gets a last move that makes it `height` tall.
#let layers(height, ..shapes) = align(top + left, stack(..for shape in shapes.pos().filter(shape => shape != none) {
  (shape(curve.move((0pt, height))), -height)
}))

// In cells. A round corner would cut into a label, or into the grid that overlaps it.
#let corner-radius(figure) = if figure.grids.len() > 1 or figure.has_corner_labels { 0 } else { theme.ruling.corner }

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
    figure.side * cell,
    curve.with(stroke: widths.thin + cell-ink(ink), ..segments(thin, cell)),
    if heavy != () { curve.with(stroke: widths.thick + ink, ..segments(heavy, cell)) },
    curve.with(stroke: (thickness: widths.border, paint: ink, join: join), ..areas(borders, corner-radius(figure), cell)),
  )
}
