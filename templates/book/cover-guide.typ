// A blank sheet of the cover's size, to design on: its edges, its folds, where text may stand, and the barcode's place.

#import "setup.typ": base

#let (cover, text_areas, purpose, sizes, dpi) = json("data/guide.json")
#let points(..lengths) = lengths.pos().map(length => length * 1pt)
#let (sheet-width, sheet-height, bleed, spine, hinge, front-left) = points(
  cover.width, cover.height, cover.bleed, cover.spine, cover.hinge, cover.front_left,
)
#let (width, height) = points(..cover.panel)
#let is-case = hinge > 0pt

#let styles = (
  bleed: (fill: rgb("#f9d3d3"), stroke: none),
  trim: (fill: none, stroke: 0.75pt + black),
  unsafe: (fill: rgb("#fff1c7"), stroke: none),
  hinge: (fill: rgb("#d5e4f7"), stroke: none),
  fold: (fill: none, stroke: (paint: rgb("#1b5fb0"), thickness: 0.75pt, dash: "dashed")),
  safe: (fill: white, stroke: none),
  barcode: (fill: luma(82%), stroke: none),
)
#let meanings = (
  bleed: if is-case { "The wrap is folded in behind the boards. Let your art fill it." } else if bleed > 0pt {
    "The bleed is cut off. Let your art fill it."
  },
  trim: if is-case { "The edge of the boards" } else { "The trim" },
  fold: if cover.has_back { "The folds, on each side of the spine" },
  hinge: if is-case { "The hinge bends. Keep words out of it." },
  unsafe: "Too near an edge or a fold for words",
  safe: "The safe area, for words",
  barcode: if cover.has_back { "The barcode covers this. Leave it empty." },
)

#show: base
#set page(width: sheet-width, height: sheet-height, margin: 0pt, fill: styles.bleed.fill)
#set text(font: "Inter", size: calc.max(7pt, calc.min(width, 0.8 * height) / 45), fill: black, features: (calt: 0))

#let area(style, x, y, width, height) = place(dx: x, dy: y, rect(width: width, height: height, ..style))
#let trimmed = (bleed, bleed, sheet-width - 2 * bleed, height)
#area(styles.unsafe, ..trimmed)
#if is-case { for x in (bleed + width - hinge, front-left) { area(styles.hinge, x, bleed, hinge, height) } }
#for safe in text_areas { area(styles.safe, ..points(..safe)) }
#if cover.has_back {
  area(styles.barcode, ..points(..cover.barcode))
  for x in (bleed + width, front-left) { place(dx: x, line(angle: 90deg, length: sheet-height, stroke: styles.fold.stroke)) }
}
#area(styles.trim, ..trimmed)

#let panel(safe, name, body) = {
  let (x, y, width, height) = points(..safe)
  place(dx: x, dy: y, block(width: width, height: height, inset: 2em, text(size: 2em, strong(name)) + parbreak() + body))
}
#let legend = grid(columns: 2, gutter: 0.8em, align: horizon, ..for (name, meaning) in meanings {
  let (fill, stroke) = styles.at(name)
  let swatch = if fill == none { line(length: 2em, stroke: stroke) } else { rect(width: 2em, height: 1em, fill: fill, stroke: 0.5pt + gray) }
  if meaning != none { (swatch, meaning) }
})
#panel(text_areas.first(), "Front", {
  par(purpose + ". Pixels are at " + str(dpi) + " dpi.")
  for (name, units) in sizes { par(strong(name) + linebreak() + units.map(box).join(" · ")) }
  if not cover.has_back { legend }
})
#if cover.has_back {
  panel(text_areas.at(1), "Back", legend + par(
    "Make the front and the back as two files, and name them as front and back under [cover]. gridpress adds the spine "
      + "and the barcode, so they fit any page count. A design for the whole sheet fits this count alone.",
  ))
}
