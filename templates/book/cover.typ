// The cover: back, spine and front on one sheet.

#import "setup.typ": *
#import "barcode.typ": barcode
#import "grid.typ": grid-drawer, segment

#let data = json("data/cover.json")
#let (bleed, spine) = (data.cover.bleed * 1pt, data.cover.spine * 1pt)
#let (width, height) = data.cover.panel.map(size => size * 1pt)
#let colours = data.colours.pairs().map(((name, paint)) => (
  name,
  if "rgb" in paint { rgb(..paint.rgb.map(part => part * 100%)) } else { cmyk(..paint.cmyk.map(part => part * 100%)) },
)).to-dict()

// Sizes are given for a 6 by 9 inch book, and follow the largest page of that shape that fits this one.
#let unit = calc.min(width, height * 6 / 9)
#let scaled(size) = calc.max(least, size * (unit / 6in))
#let margin = calc.max(0.5in, 0.095 * unit)
#let inner = width - 2 * margin

#show: base
#set page(width: data.cover.width * 1pt, height: data.cover.height * 1pt, margin: 0pt, fill: colours.ground)
#set text(fill: colours.lettering)

// `body` on the back or the front, inside the margins.
#let panel(x, body) = place(dx: x + margin, dy: bleed + margin, block(width: inner, height: height - 2 * margin, body))

// Faint squared paper behind the front.
#let pattern(x) = {
  let step = width / 9
  let (right, bottom) = (x + width + bleed, height + 2 * bleed)
  place(curve(
    stroke: 1pt + colours.pattern,
    ..for column in range(1, 9) { segment(x + column * step, 0pt, x + column * step, bottom) },
    ..for row in range(1, calc.ceil(height / step)) { segment(x, bleed + row * step, right, bleed + row * step) },
  ))
}

#let artwork() = if data.image != none {
  image(data.image, width: inner, height: 0.44 * height, fit: "contain")
} else {
  rotate(-4deg, reflow: true, block(fill: colours.card, inset: 0.035 * unit, radius: 0.02 * unit, {
    set text(fill: colours.grid)
    context grid-drawer(data.puzzle.variant, data.metrics, ink: colours.grid, shade: colours.shade)(data.puzzle)
  }))
}

#let front() = context {
  set align(center)
  set block(spacing: 0pt)
  let lesser(string, size, weight) = if string != none {
    block(inset: (top: scaled(18pt)), display(string, scaled(size), inner, 0.05 * height, weight: weight))
  }
  let subtitle = lesser(data.subtitle, 16pt, "regular")
  let picture = block(inset: (y: scaled(10pt)), artwork())
  let count = text(size: scaled(13.5pt), weight: "bold", fill: colours.on_accent, data.count)
  let foot = block(fill: colours.accent, inset: (x: scaled(15pt), y: scaled(9pt)), radius: scaled(16pt), count)
  foot += lesser(data.author, 18pt, "bold")
  // The title gives way to the rest.
  let room = height - 2 * margin - measure(block(spacing: 0pt, subtitle + picture + foot), width: inner).height
  v(0.3fr)
  block(display(data.title, scaled(62pt), inner, calc.min(0.16 * height, room))) + subtitle
  v(1fr) + picture + v(1fr) + foot
}

#let back() = context {
  let (barcode-left, barcode-top, ..) = data.cover.barcode.map(size => size * 1pt)
  let words(size) = text(size: size, {
    block(inset: (top: 0.03 * height), text(fill: colours.accent, display(data.title, 2.25 * size, inner, 0.12 * height)))
    block(above: 1.9em, if data.blurb != none { paragraphs(data.blurb) } else { par(data.count) })
    block(above: 2.2em, grid(
      columns: (auto, 1fr),
      gutter: 1em,
      ..for feature in data.features { (square(size: 0.72em, fill: colours.accent), strong(feature)) },
    ))
  })
  // A long blurb is set smaller, to end above the barcode.
  let size = 12pt * calc.sqrt(width / 6in * (height / 9in))
  let room = barcode-top - bleed - margin - 8pt
  while size > 9pt and measure(words(size), width: inner).height > room { size *= 0.96 }
  words(calc.max(size, least))
  if data.publisher != none {
    place(bottom + left, block(width: barcode-left - bleed - margin - 12pt, text(size: scaled(10pt), data.publisher)))
  }
}

// It reads from the top down, and is centred on the letters' ink. Its type shrinks until the title and the author
// both fit; failing that, the title has the spine to itself.
#let spine-text(largest) = place(dx: bleed + width, dy: bleed + margin, context {
  let length = height - 2 * margin
  let fitting(words) = largest * calc.min(1, 0.98 * length / measure(text(size: largest, words)).width)
  let title = data.title.replace("\n", " ")
  let words = strong(title) + if data.author != none { h(2em) + h(1fr) + data.author.replace("\n", " ") }
  if fitting(words) < least { words = strong(title) }
  let size = calc.max(least, fitting(words))
  if fitting(words) < least { words = strong(context shorten(title, length)) }
  rotate(90deg, reflow: true, block(width: length, height: spine, {
    align(horizon, text(size: size, top-edge: "bounds", bottom-edge: "bounds", words))
  }))
})

#let front-left = bleed + width + spine
#pattern(front-left)
#panel(bleed, back())
#if data.cover.spine_type != none { spine-text(data.cover.spine_type * 1pt) }
#panel(front-left, front())
#barcode(data.cover, colours.card)
