// The playful cover: bright colours, waves, stickers and tumbling tiles. `cover-modern.typ` describes the names.

#import "cover-setup.typ": *
#import "shapes.typ": ripples, tiles
#import "theme-playful.typ": kicker, lettering

#let brights = (colours.accent, colours.second, colours.third)

// A band of this `paint` from the edge of the sheet at `y` to a wavy line at `shore`.
#let waves(y, shore, paint, shift) = {
  let length = unit / 7
  let count = calc.ceil(sheet-width / length) + 1
  let start = -shift * length
  place(block(width: sheet-width, height: sheet-height, clip: true, place(curve(
    fill: paint,
    curve.move((start, y)),
    curve.line((start, shore)),
    ..ripples(start, shore, count, length),
    curve.line((start + count * length, y)),
    curve.close(mode: "straight"),
  ))))
}

#let back-ground() = for (reach, paint, shift) in ((0.62, colours.second, 0.5), (0.36, colours.accent, 0)) {
  waves(0pt, bleed + reach * margin - 0.012 * unit, paint, shift)
  waves(sheet-height, sheet-height - bleed - reach * margin + 0.012 * unit, paint, shift)
}

// The tiles keep to the side margins, where no word is.
#let front-ground() = {
  let spots = ((0, 0.03, 0.52, -18), (1, 0.3, 0.36, 20), (0, 0.5, 0.66, 14), (1, 0.7, 0.42, -26), (0.3, 0.93, 0.5, 28))
  let strip(x, spots, paints) = place(dx: x, dy: bleed + 1.2 * margin, tiles(spots, 0.95 * margin, height - 2.4 * margin, paints))
  strip(front-left + 0.08 * margin, spots, (..brights, colours.card))
  strip(front-left + width - 1.03 * margin, spots.map(((across, down, ..rest)) => (1 - across, 1 - down, ..rest)), (colours.card, ..brights.rev()))
}

#let corner = 0.02 * unit
#let above-barcode = 14pt
#let plate = block.with(width: 100%, fill: colours.ground, radius: 0.05 * unit)

#let title(string, width, height) = lettering(string, scaled(64pt), width, height)
#let back-title = lettering
#let spine-title = kicker

#let series = kicker
#let subtitle = text.with(weight: "bold")
#let author = kicker
#let imprint = subtitle

#let sticker(words, size, angle, fill, paint) = rotate(angle, reflow: true, block(
  fill: fill,
  stroke: 0.12 * size + colours.grid,
  inset: (x: 0.9 * size, y: 0.55 * size),
  radius: size,
  text(size: size, fill: paint, kicker(words)),
))
#let volume = kicker
#let count(words) = sticker(words, scaled(17pt), -2deg, colours.accent, colours.on_accent)
#let flash(words) = sticker(words, scaled(26pt), -3deg, colours.card, colours.grid)

// A card with a bold outline, which casts a shadow of solid colour.
#let card(puzzle, inset, shadow) = context {
  let face = block.with(radius: 1.3 * inset, stroke: 0.16 * inset + colours.grid)
  let body = face(fill: colours.paper, inset: inset, puzzle)
  let drop = 0.6 * inset
  pad(right: drop, bottom: drop, place(dx: drop, dy: drop, face(..measure(body), fill: shadow)) + body)
}
#let front-card(puzzle) = rotate(3deg, reflow: true, card(puzzle, 0.035 * unit, colours.second))
#let back-card(puzzle) = card(puzzle, 0.022 * unit, colours.accent)

#let bullet(index) = rotate(if calc.even(index) { -14deg } else { 12deg }, {
  square(size: 0.8em, radius: 0.2em, fill: brights.at(calc.rem(index, 3)))
})
