// What every part of the cover needs: its data, measurements and colours.

#import "setup.typ": *
#import "grid.typ": grid-drawer
#import "shapes.typ": fitted-image
#import "theme.typ": theme

#let data = json("data/cover.json")
#let (sheet-width, sheet-height) = (data.cover.width * 1pt, data.cover.height * 1pt)
#let (bleed, spine) = (data.cover.bleed * 1pt, data.cover.spine * 1pt)
#let has-back = data.cover.has_back
// The face of the back or the front. On a hardcover, the hinge lies between that and the spine.
#let hinge = data.cover.hinge * 1pt
#let (width, height) = (data.cover.panel.first() * 1pt - hinge, data.cover.panel.last() * 1pt)
#let front-fold = data.cover.front_left * 1pt
#let (spine-left, front-left) = (front-fold - spine, front-fold + hinge)
#let (barcode-left, barcode-top, ..) = if has-back { data.cover.barcode.map(size => size * 1pt) } else { (none, none) }
#let colours = data.colours.pairs().map(((name, paint)) => (name, colour-of(paint))).to-dict()

// Sizes are given for a 6 by 9 inch book, and follow the largest page of that shape that fits this one.
#let unit = calc.min(width, height * 6 / 9)
#let scaled(size) = calc.max(least, size * (unit / 6in))
// An accent or an italic can reach past the edge of its line, so where the printer's safe margin is wide, ours grows too.
#let safety = calc.max(0pt, data.cover.safe_margin * 1pt - 0.375in)
#let margin = calc.max(if has-back { 0.5in } else { 0.2in }, 0.095 * unit) + safety + if theme.is-framed { 0.035 * unit } else { 0pt }
#let inner = width - 2 * margin

// Those of the sizes for a puzzle in which its digits are not cramped, largest first.
#let sizes = (data.metrics, ..data.sizes.filter(metrics => metrics.digit <= 0.68 * metrics.cell)).dedup()

// A puzzle in the cover's inks, for a theme's `card`.
#let inked(puzzle, metrics) = {
  set text(fill: colours.grid)
  context grid-drawer(puzzle.variant, metrics, ink: colours.grid, shade: colours.shade)(puzzle)
}

// The most room that a name other than the title takes on the front, and the logo's there.
#let lesser-height = 0.05 * height
#let front-logo-height = scaled(30pt)
// A see-through logo has been flattened onto the plain colour, so a pattern on the front ends this far down the sheet.
#let pattern-end = if data.is_logo_clear { bleed + height - margin - calc.max(lesser-height, front-logo-height) - scaled(6pt) }

// A logo with a background of its own stands on the white that it was made for. Needs context.
#let logo(height, radius) = if data.is_logo_clear { block(fitted-image(data.logo, 2.66 * height, height)) } else {
  block(fill: colours.card, inset: 0.13 * height, radius: radius, fitted-image(data.logo, 2.4 * height, 0.74 * height))
}
