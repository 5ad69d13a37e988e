// The barcode on the back cover, or a white box for the printer's own.

#import "drawing.typ": *

// The narrowest bar: 96% of the standard's, at which the full height fits the box.
#let module = 0.9pt

// An EAN-13 `symbol`, in the middle of its box. The box is wide enough for the quiet zones: 11 modules, and 7.
#let ean-13(symbol) = {
  // A scanner needs one ink on bare paper, whatever the cover's colours.
  let black = cmyk(0%, 0%, 0%, 100%)
  let (bars-top, bars-height, guard) = (10 * module, 69 * module, 5 * module)
  let is-guard(start) = start < 3 or (45 <= start and start < 50) or start >= 92
  // The first digit stands in the quiet zone, and each other under its own seven modules.
  let digit-starts = (-8,) + range(3, 45, step: 7) + range(50, 92, step: 7)

  set text(font: settings.digit_font, size: 8pt, weight: "regular", style: "normal", tracking: 0pt, fill: black)
  set text(number-type: "lining", top-edge: "cap-height", bottom-edge: "baseline")
  place(center + horizon, box(width: 95 * module, height: bars-top + bars-height + 8 * module, {
    place(top + center, box(width: 150 * module, align(center, "ISBN " + symbol.isbn)))
    place(top + left, dy: bars-top, curve(fill: black, stroke: none, ..for (start, width) in symbol.bars {
      outline-of(start * module, 0pt, width * module, bars-height + if is-guard(start) { guard } else { 0pt })
    }))
    for (digit, start) in symbol.digits.clusters().zip(digit-starts) {
      place(bottom + left, dx: start * module, box(width: 7 * module, align(center, digit)))
    }
  }))
}

// `cover` is that of `data/cover.json`. It is placed from the sheet's top left corner.
#let barcode(cover, white) = {
  let (x, y, width, height) = cover.barcode.map(size => size * 1pt)
  if cover.symbol != none {
    // Preflight lets only the text in a box of this label stand here.
    place(dx: x, dy: y)[#box(width: width, height: height, fill: cmyk(0%, 0%, 0%, 0%), ean-13(cover.symbol))<barcode>]
  } else if cover.printer_adds_barcode {
    place(dx: x, dy: y, rect(width: width, height: height, fill: white))
  }
}
