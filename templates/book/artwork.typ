// The user's frame or background, and their own pages. Preflight lets what has the label `artwork` into the margins.

#import "page.typ": *

#let artwork = json("data/artwork.json")
#let (page-width, page-height) = (sheet.width * 1pt, sheet.height * 1pt)

// `body`, in a page's background, this far from the top left corner of the cut page. Needs context.
#let on-page(x, y, body) = {
  let (inside, rest) = sheet.bleed
  place(top + left, dx: x + 1pt * if is-recto() { inside } else { rest }, dy: y + rest * 1pt, body)
}

// `draw(width, height)`, over the area within the margins and `beyond` them. Needs context.
#let around-text(beyond, draw) = {
  let (x, top, bottom) = beyond
  let left = 1pt * if is-recto() { sheet.inside } else { sheet.outside }
  let height = page-height - (sheet.top + sheet.bottom) * 1pt
  on-page(left - x, sheet.top * 1pt - top, draw(text-width + 2 * x, height + top + bottom))
}

#let filling(path) = place(top + left, [#box(image(path, width: 100%, height: 100%, fit: "cover"))<artwork>])

// What lies behind each page of a chapter.
#let backdrop = if artwork.frame != none {
  let beyond = sheet.frame.map(size => size * 1pt)
  context around-text(beyond, (width, height) => [#box(image(artwork.frame.path, width: width, height: height, fit: "stretch"))<artwork>])
} else if artwork.background != none {
  filling(artwork.background.path)
  if not artwork.background.is_pale {
    let edge = calc.min(1.2 * normal, 0.4 * calc.min(sheet.top, sheet.bottom, sheet.outside) * 1pt)
    context around-text((edge,) * 3, (width, height) => rect(width: width, height: height, radius: 0.7 * edge, fill: paper))
  }
}

// A picture as large as the page holds it, or smaller if its ink would then reach into the printer's margins.
#let whole(own) = context {
  let (size, blank) = (measure(image(own.path)), own.blank)
  let (spine, edge) = (sheet.least_inside * 1pt, sheet.least_margin * 1pt)
  let margins = if is-recto() { (spine, edge) } else { (edge, spine) }
  let zooms = (
    (page-width, size.width, blank.left, margins.first()),
    (page-width, size.width, blank.right, margins.last()),
    (page-height, size.height, blank.top, edge),
    (page-height, size.height, blank.bottom, edge),
  ).map(((room, length, blank, margin)) => calc.min(room / length, (room / 2 - margin) / (calc.max(0.01, 0.5 - blank) * length)))
  let (width, height) = (size.width, size.height).map(length => calc.min(..zooms) * length)
  on-page((page-width - width) / 2, (page-height - height) / 2, [#box(image(own.path, width: width, height: height))<artwork>])
}

#let own-pages(pages) = for own in pages {
  page(header: none, footer: none, background: if own.fills_page { filling(own.path) } else { whole(own) }, none)
}
