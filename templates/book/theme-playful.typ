// The playful theme: round letters, round corners, waves, and tiles that tumble.

#import "setup.typ": *
#import "shapes.typ": tiles, wave

#let lettering(string, size, width, height) = text(
  font: settings.display_fonts,
  accented(display(string, 1.1 * size, width, height, weight: "semibold")),
)
#let kicker = text.with(font: settings.display_fonts, weight: "semibold")
#let aside(body) = body

// The paints of decorations, from pale to strong.
#let tones = if in-colour { (shade, ornament, accent) } else { (tint(15%), tint(38%), tint(75%)) }

#let chapter-head = kicker
#let title-head(body) = body
#let folio(body) = box(fill: tones.first(), radius: 1em, inset: (x: 0.5em), outset: (y: 0.22em), kicker(body))

#let badge-setter(size) = {
  let ground = box.with(fill: accent, radius: size, inset: (x: 0.4 * size), outset: (y: 0.28 * size))
  let figures = text.with(size: size, weight: "bold", fill: paper)
  number => ground(figures(str(number)))
}

#let ruling = (cell-ink: 45%, border: 1.4, corner: 0.18)
#let divider = wave(6, 1.3 * normal, 0.26 * normal + if in-colour { ornament } else { tint(45%) })

#let opener-align = if large-print { left } else { center }
#let is-framed = false

// Each is (across, down, side, angle); see `tiles`.
#let upper-tiles = ((0.06, 0.05, 0.13, -14), (0.23, 0.02, 0.07, 22), (0.02, 0.16, 0.05, 31), (0.94, 0.03, 0.09, 17), (0.8, 0.01, 0.045, -25))
#let lower-tiles = ((0.95, 0.95, 0.14, 12), (0.99, 0.83, 0.06, -20), (0.79, 0.99, 0.07, -28), (0.03, 0.98, 0.08, 24))
#let title-backdrop(width, height) = tiles(upper-tiles + lower-tiles, width, height, tones)
#let opener-backdrop = title-backdrop
#let backdrop-depth = 0.25

#let styles(body) = {
  show heading: set text(font: settings.display_fonts, weight: "semibold")
  show heading.where(level: 1): set text(size: calc.max(28pt, 1.8 * normal), tracking: 0em)
  show heading.where(level: 1): it => block(width: 100%, stack(spacing: 1.1 * normal, it.body, divider, 0.3 * normal))
  show heading.where(level: 2): set text(size: 1.4 * normal)
  body
}
