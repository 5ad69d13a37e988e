// The cover: back, spine and front on one sheet.

#import "setup.typ": *
#import "grid.typ": grid-drawer, segment

#let data = json("data/cover.json")
#let (bleed, spine) = (data.cover.bleed * 1pt, data.cover.spine * 1pt)
#let (width, height) = data.cover.panel.map(size => size * 1pt)
#let colours = data.colours.pairs().map(((name, paint)) => (
  name,
  if "rgb" in paint { rgb(..paint.rgb.map(part => part * 100%)) } else { cmyk(..paint.cmyk.map(part => part * 100%)) },
)).to-dict()

#let margin = calc.max(0.5in, 0.095 * width)
#let inner = width - 2 * margin
// Sizes are given for a 6 by 9 inch book, and grow with the smaller side of the page.
#let scaled(size) = calc.max(least, size * calc.min(width / 6in, height / 9in))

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
  rotate(-4deg, block(fill: colours.card, inset: 0.035 * width, radius: 0.02 * width, {
    set text(fill: colours.grid)
    context grid-drawer(data.puzzle.variant, data.metrics, ink: colours.grid, shade: colours.shade)(data.puzzle)
  }))
}

#let front() = {
  set align(center)
  set block(spacing: 0pt)
  v(0.3fr)
  block(display(data.title, scaled(62pt), inner, 0.16 * height))
  if data.subtitle != none { block(above: scaled(19pt), display(data.subtitle, scaled(16pt), inner, 0.05 * height, weight: "regular")) }
  v(1fr)
  artwork()
  v(1fr)
  block(fill: colours.accent, inset: (x: scaled(15pt), y: scaled(9pt)), radius: scaled(16pt), text(
    size: scaled(13.5pt),
    weight: "bold",
    fill: colours.ground,
    data.count,
  ))
  if data.author != none { block(above: scaled(16pt), display(data.author, scaled(18pt), inner, 0.05 * height, weight: "bold")) }
}

#let back() = {
  set text(size: scaled(12pt))
  v(0.03 * height)
  block(text(fill: colours.accent, display(data.title, scaled(27pt), inner, 0.12 * height)))
  block(above: 1.9em, if data.blurb != none { paragraphs(data.blurb) } else { par(data.count) })
  block(above: 2.2em, grid(
    columns: (auto, 1fr),
    gutter: 1em,
    ..for feature in data.features { (square(size: 0.72em, fill: colours.accent), strong(feature)) },
  ))
  let (barcode-left, ..) = data.cover.barcode
  if data.publisher != none {
    place(bottom + left, block(width: barcode-left * 1pt - bleed - margin - 12pt, text(size: scaled(10pt), data.publisher)))
  }
}

// It reads from the top down, and is centred on the letters' ink.
#let spine-text(size) = place(dx: bleed + width, dy: bleed + margin, rotate(90deg, reflow: true, block(
  width: height - 2 * margin,
  height: spine,
  align(horizon, text(size: size, top-edge: "bounds", bottom-edge: "bounds", context {
    let length = height - 2 * margin
    let author = if data.author != none { shorten(data.author, 0.4 * length) }
    let room = length - measure(author).width - 2 * size
    strong(context shorten(data.title, room)) + h(1fr) + author
  })),
)))

#let front-left = bleed + width + spine
#pattern(front-left)
#panel(bleed, back())
#if data.cover.spine_type != none { spine-text(data.cover.spine_type * 1pt) }
#panel(front-left, front())
#{
  let (x, y, width, height) = data.cover.barcode.map(size => size * 1pt)
  place(dx: x, dy: y, rect(width: width, height: height, fill: colours.card))
}
