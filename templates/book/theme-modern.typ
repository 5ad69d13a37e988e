// The modern theme: heavy sans titles, square corners, and plenty of white.

#import "setup.typ": *

// Styles for the pages, over those of `base`.
#let styles(body) = {
  show heading: set text(font: settings.display_fonts)
  body
}

// A title, as large as `size` if it fits `width` and `height`.
#let lettering(string, size, width, height) = text(font: settings.display_fonts, accented(display(string, size, width, height)))
// A short line that stands by a title, such as its series.
#let kicker = text.with(weight: "bold")
// A longer one, such as a subtitle.
#let aside(body) = body

// The running heads, and the page number.
#let chapter-head = text.with(weight: "bold")
#let title-head(body) = body
#let folio = text.with(weight: "bold")

// A function that sets a puzzle's number on a block of ink, so that it is never taken for a clue.
#let badge-setter(size) = {
  let ground = box.with(fill: accent, inset: (x: 0.4 * size), outset: (y: 0.28 * size))
  let figures = text.with(size: size, weight: "bold", fill: paper)
  number => ground(figures(str(number)))
}

// The share of the ink in the lines between cells; the border's width, in box lines; its corners' radius, in cells.
#let ruling = (cell-ink: 55%, border: 1.15, corner: 0)

// What divides one passage from the next.
#let divider = line(length: 7 * normal, stroke: 3pt + ornament)

// How the openers are aligned, and whether the title page and the cover have a frame, which their words stay inside.
#let opener-align = left
#let is-framed = false
// What lies behind the words of the title page and of an opener, given the size of the text area.
#let title-backdrop(width, height) = none
#let opener-backdrop(width, height) = none
// The share of the title page's height, at its top and at its bottom, that the names leave to its backdrop.
#let backdrop-depth = 0
