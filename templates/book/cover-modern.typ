// The modern cover: white on a deep colour, with a puzzle dropped on squared paper.

#import "cover-setup.typ": *
#import "drawing.typ": segment

// What lies behind the words, and under any art. It is placed from the sheet's corner.
#let ground() = {
  let step = width / 9
  place(curve(
    stroke: 1pt + colours.pattern,
    ..for column in range(1, 9) { segment(front-left + column * step, 0pt, front-left + column * step, sheet-height) },
    ..for row in range(1, calc.ceil(height / step)) { segment(front-left, bleed + row * step, sheet-width, bleed + row * step) },
  ))
}

// The radius of small things' corners, and the room that the back leaves above the barcode.
#let corner = 0.012 * unit
#let above-barcode = 14pt
// A solid ground for words that stand on art.
#let plate = block.with(width: 100%, fill: colours.ground, radius: 0.02 * unit)

// The title, within this much room.
#let title(string, width, height) = display(string, scaled(62pt), width, height)
#let back-title(string, size, width, height) = text(fill: colours.accent, display(string, size, width, height))
#let spine-title = strong

// The styles of the other names.
#let series = text.with(weight: "bold", fill: colours.accent)
#let subtitle = text.with(weight: "regular")
#let author = text.with(weight: "bold")
#let imprint = subtitle

// Which volume it is, how many puzzles there are, and that the print is large.
#let volume(words) = block(stroke: 1.2pt + colours.accent, inset: (x: scaled(11pt), y: scaled(7pt)), radius: corner, {
  series(size: scaled(15pt), words)
})
#let count(words) = block(fill: colours.accent, inset: (x: scaled(15pt), y: scaled(9pt)), radius: scaled(16pt), {
  text(size: scaled(13.5pt), weight: "bold", fill: colours.on_accent, words)
})
#let flash(words) = block(fill: colours.accent, inset: (x: scaled(20pt), y: scaled(11pt)), radius: corner, {
  text(size: scaled(26pt), weight: "black", fill: colours.on_accent, words)
})

// What a puzzle stands on.
#let back-card = block.with(fill: colours.paper, inset: 0.022 * unit, radius: 0.016 * unit)
#let front-card(puzzle) = rotate(-4deg, reflow: true, back-card(inset: 0.035 * unit, radius: 0.02 * unit, puzzle))

// The mark before the claim at `index` on the back.
#let bullet(index) = square(size: 0.72em, fill: colours.accent)
