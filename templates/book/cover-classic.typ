// The classic cover: a cloth binding, with gilt frames and lettering. `cover-modern.typ` describes the names.

#import "cover-setup.typ": *
#import "shapes.typ": diamond, diamond-rule, double-frame
#import "theme-classic.typ": aside, kicker

#let gap = 0.0095 * unit
#let frame-inset = margin - 0.068 * unit
#let frame(x, bottom) = place(dx: x + frame-inset, dy: bleed + frame-inset, {
  double-frame(width - 2 * frame-inset, bottom - bleed - frame-inset, gap, colours.accent)
})

#let ground() = {
  frame(front-left, bleed + height - frame-inset)
  if has-back { frame(bleed, barcode-top - 12pt) }
  // Bands across the spine, as a binder tools them. On a thin one, a fold that wanders would cut them.
  if spine > 0.3in {
    for y in (bleed + frame-inset, bleed + height - frame-inset - 1.25 * gap) {
      for down in (0pt, 1.25 * gap) { place(dx: spine-left, dy: y + down, line(length: spine, stroke: 1.2pt + colours.accent)) }
    }
  }
}

#let corner = 0pt
#let above-barcode = 12pt + 0.055 * unit
#let plate(body) = block(width: 100%, fill: colours.ground, {
  place(dx: gap, dy: gap, context rect(
    width: inner - 2 * gap,
    height: measure(body, width: inner).height - 2 * gap,
    stroke: hairline + colours.accent,
  ))
  body
})

#let lettering = text.with(weight: "semibold", number-type: "lining")
#let title-size = 56pt
#let title-share = 0.15
#let adorned(title, size) = align(center, stack(spacing: 2.4 * size, title, diamond-rule(19 * size, size, colours.accent)))
#let back-title-colour = colours.lettering
#let spine-title = text.with(font: settings.display_fonts, weight: "semibold", number-type: "lining")

// A large-print book has no runs of capitals, on its cover either.
#let capitals = if data.large_print { text.with(weight: "bold") } else { kicker }
#let series = capitals.with(fill: colours.accent)
#let subtitle = aside
#let author = capitals
#let imprint = capitals

#let volume(words, sized) = block(stroke: hairline + colours.accent, inset: (x: sized(8pt), y: sized(6pt)), {
  series(size: sized(15pt), words)
})
#let count(words, sized) = text(size: sized(15pt), fill: colours.accent, aside(words))
#let flash(words, sized) = block(fill: colours.accent, inset: (x: sized(22pt), y: sized(10pt)), {
  text(size: sized(24pt), weight: "bold", fill: colours.on_accent, words)
})

#let back-card = block.with(fill: colours.paper, inset: 0.022 * unit)
#let front-card(puzzle) = block(stroke: hairline + colours.accent, inset: gap, back-card(inset: 0.03 * unit, puzzle))

#let bullet(index) = pad(top: 0.05em, diamond(0.6em, colours.accent))
