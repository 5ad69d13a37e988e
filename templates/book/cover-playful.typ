// The playful cover: bright colours, waves, stickers and tumbling tiles. `cover-modern.typ` describes the names.

#import "cover-setup.typ": *
#import "shapes.typ": ripples, tiles
#import "theme-playful.typ": kicker

#let brights = (colours.accent, colours.second, colours.third)

// A band of this `paint` from the edge of the sheet at `y` to a wavy line at `shore`.
#let waves(y, shore, paint) = {
  let count = calc.ceil(sheet-width / (unit / 13))
  place(curve(
    fill: paint,
    curve.move((0pt, y)),
    curve.line((0pt, shore)),
    ..ripples(0pt, shore, count, sheet-width / count),
    curve.line((sheet-width, y)),
    curve.close(mode: "straight"),
  ))
}

#let borders() = for (reach, paint) in ((0.52, colours.card), (0.38, colours.accent)) {
  waves(0pt, bleed + reach * margin, paint)
  waves(sheet-height, sheet-height - bleed - reach * margin, paint)
}

// Rays from behind the puzzle.
#let sunburst() = place(dx: front-fold, block(width: sheet-width - front-fold, height: sheet-height, clip: true, {
  let (x, y, count) = (hinge + width / 2, 0.6 * sheet-height, 36)
  let tip(index) = (x + sheet-width * calc.cos(index * 360deg / count), y + sheet-width * calc.sin(index * 360deg / count))
  place(curve(fill: colours.pattern, ..for ray in range(0, count, step: 2) {
    (curve.move((x, y)), curve.line(tip(ray + 0.5)), curve.line(tip(ray + 1.5)), curve.close(mode: "straight"))
  }))
}))

// The tiles keep to the side margins, well clear of the words.
#let confetti() = {
  let spots = ((0, 0.04, 0.6, -18), (1, 0.27, 0.42, 20), (0, 0.52, 0.7, 14), (1, 0.7, 0.5, -26), (0.3, 0.94, 0.64, 28))
  let strip(x, spots, paints) = place(dx: x, dy: bleed + 1.2 * margin, tiles(spots, 0.66 * margin, height - 2.4 * margin, paints))
  let turned = spots.map(((across, down, ..rest)) => (1 - across, 1 - down, ..rest))
  strip(front-left + 0.1 * margin, spots, brights)
  strip(front-left + width - 0.76 * margin, turned, brights.rev())
}

#let ground() = {
  // The user's image has been flattened onto the plain colour.
  if data.image == none { sunburst() }
  if pattern-end != none { waves(sheet-height, pattern-end - 0.012 * unit, colours.ground) }
  confetti()
  borders()
}

#let corner = 0.02 * unit
#let above-barcode = 14pt
#let plate = block.with(width: 100%, fill: colours.ground, radius: 0.05 * unit)

#let lettering = text.with(weight: "semibold")
#let title-size = 70pt
#let title-share = 0.18
#let adorned(title, size) = title
#let back-title-colour = colours.lettering
#let spine-title = kicker

#let series = kicker.with(tracking: 0.02em)
#let subtitle = text.with(weight: "bold", tracking: 0em)
#let author = kicker
#let imprint = subtitle

#let sticker(words, size, angle, fill, paint) = rotate(angle, reflow: true, block(
  fill: fill,
  stroke: 0.12 * size + colours.grid,
  inset: (x: 0.9 * size, y: 0.55 * size),
  radius: size,
  text(size: size, fill: paint, kicker(words)),
))
#let volume(words, sized) = sticker(words, sized(15pt), 3deg, colours.card, colours.grid)
#let count(words, sized) = sticker(words, sized(17pt), -2deg, colours.accent, colours.on_accent)
#let flash(words, sized) = sticker(words, sized(26pt), -3deg, colours.card, colours.grid)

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
