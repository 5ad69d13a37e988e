// What every part of the cover needs: its data, measurements and colours.

#import "setup.typ": *
#import "grid.typ": grid-drawer
#import "shapes.typ": fitted-image
#import "theme.typ": theme

#let data = json("data/cover.json")
#let (sheet-width, sheet-height) = (data.cover.width * 1pt, data.cover.height * 1pt)
#let (bleed, spine) = (data.cover.bleed * 1pt, data.cover.spine * 1pt)
#let (width, height) = data.cover.panel.map(size => size * 1pt)
#let front-left = bleed + width + spine
#let (barcode-left, barcode-top, ..) = data.cover.barcode.map(size => size * 1pt)
#let colours = data.colours.pairs().map(((name, paint)) => (
  name,
  if "rgb" in paint { rgb(..paint.rgb.map(part => part * 100%)) } else { cmyk(..paint.cmyk.map(part => part * 100%)) },
)).to-dict()

// Sizes are given for a 6 by 9 inch book, and follow the largest page of that shape that fits this one.
#let unit = calc.min(width, height * 6 / 9)
#let scaled(size) = calc.max(least, size * (unit / 6in))
// An accent or an italic can reach past the edge of its line, so where the printer's safe margin is wide, ours grows too.
#let safety = calc.max(0pt, data.cover.safe_margin * 1pt - 0.375in)
#let margin = calc.max(0.5in, 0.095 * unit) + safety + if theme.is-framed { 0.035 * unit } else { 0pt }
#let inner = width - 2 * margin

// Those of the sizes for a puzzle in which its digits are not cramped, largest first.
#let sizes = (data.metrics, ..data.sizes.filter(metrics => metrics.digit <= 0.68 * metrics.cell)).dedup()

// A puzzle in the cover's inks, for a theme's `card`.
#let inked(puzzle, metrics) = {
  set text(fill: colours.grid)
  context grid-drawer(puzzle.variant, metrics, ink: colours.grid, shade: colours.shade)(puzzle)
}

// The logo, on the white that it was made for. Needs context.
#let logo(height, radius) = block(fill: colours.card, inset: 0.13 * height, radius: radius, {
  fitted-image(data.logo, 2.4 * height, 0.74 * height)
})
