// The modern cover: white on a deep colour, with a puzzle dropped on squared paper.

#import "cover-setup.typ": *
#import "drawing.typ": segment

// What lies behind the words, and under any art. It is placed from the sheet's corner.
#let ground() = {
  let step = width / 9
  let rows = range(1, calc.ceil(height / step)).map(row => bleed + row * step).filter(y => pattern-end == none or y < pattern-end)
  let end = if pattern-end == none { sheet-height } else { rows.last() }
  let columns = range(if hinge > 0pt { 0 } else { 1 }, 9).map(column => front-left + column * step)
  place(curve(
    stroke: 1pt + colours.pattern,
    ..for x in columns { segment(x, 0pt, x, end) },
    ..for y in rows { segment(front-left, y, sheet-width, y) },
  ))
}

// The radius of small things' corners, and the room that the back leaves above the barcode.
#let corner = 0.012 * unit
#let above-barcode = 14pt
// A solid ground for words that stand on art.
#let plate = block.with(width: 100%, fill: colours.ground, radius: 0.02 * unit)

// The title's letters, their largest size, and the share of the front's height that they take as a rule.
#let lettering = text.with(font: settings.display_fonts, weight: "black")
#let title-size = 62pt
#let title-share = 0.18
// A title with its ornament, if it has one, of this `size`; and its colour on the back.
#let adorned(title, size) = title
#let back-title-colour = colours.accent
#let spine-title = text.with(font: settings.display_fonts, weight: "bold")

// The styles of the other names.
#let series = text.with(weight: "bold", fill: colours.accent)
#let subtitle = text.with(weight: "regular")
#let author = text.with(weight: "bold")
#let imprint = subtitle

// Which volume it is, how many puzzles there are, and that the print is large. `sized` fits a size to the front.
#let volume(words, sized) = block(stroke: 1.2pt + colours.accent, inset: (x: sized(11pt), y: sized(7pt)), radius: corner, {
  series(size: sized(15pt), words)
})
#let count(words, sized) = block(fill: colours.accent, inset: (x: sized(15pt), y: sized(9pt)), radius: sized(16pt), {
  text(size: sized(13.5pt), weight: "bold", fill: colours.on_accent, words)
})
#let flash(words, sized) = block(fill: colours.accent, inset: (x: sized(20pt), y: sized(11pt)), radius: corner, {
  text(size: sized(26pt), weight: "black", fill: colours.on_accent, words)
})

// What a puzzle stands on.
#let back-card = block.with(fill: colours.paper, inset: 0.022 * unit, radius: 0.016 * unit)
#let front-card(puzzle) = rotate(-4deg, reflow: true, back-card(inset: 0.035 * unit, radius: 0.02 * unit, puzzle))

// The mark before the claim at `index` on the back.
#let bullet(index) = square(size: 0.72em, fill: colours.accent)
