// The cover: back, spine and front on one sheet, or for a screen the front alone.
// `cover-NAME.typ` gives each theme's parts.

#import "cover-setup.typ": *
#import "barcode.typ": barcode
#import "cover-back.typ": back
#import "cover-finished.typ": finished-sides
#import "cover-front.typ": front
#import "cover-spine.typ": spine-text
#import "theme.typ": theme
#import "cover-" + settings.theme + ".typ" as design

#show: base
#set page(width: sheet-width, height: sheet-height, margin: 0pt, fill: colours.ground)
#set text(fill: colours.lettering)

// `body` on the back or the front, inside the margins.
#let panel(x, body) = place(dx: x + margin, dy: bleed + margin, block(width: inner, height: height - 2 * margin, body))

// Whether the art is nearer in shape to the whole sheet than to the front. Needs context.
#let art-wraps() = data.art != none and {
  let size = measure(image(data.art))
  size.width / size.height > 1.5 * width / height
}

#context {
  let wraps = art-wraps()
  if data.front == none or (has-back and data.back == none) { design.ground() }
  if data.front == none {
    let front-size = (width: sheet-width - front-fold, height: sheet-height)
    place(dx: front-fold, block(..front-size, theme.cover-backdrop(..front-size.values(), colours)))
  }
  if data.art != none and (wraps or data.front == none) {
    // The front has the right-hand end of art that wraps, on a screen too.
    let size = (width: if not wraps { sheet-width - front-fold } else if has-back { sheet-width } else { 2 * width }, height: sheet-height)
    place(dx: sheet-width - size.width, box(..size, image(data.art, ..size, fit: "cover")))
  }
  // Words on the spine need a plain ground.
  if wraps and data.cover.spine_type != none {
    place(dx: spine-left, rect(width: spine, height: sheet-height, fill: colours.ground))
  }
  finished-sides()
  if has-back and data.back == none { panel(bleed, back(design, on-art: wraps)) }
  if data.cover.spine_type != none { spine-text(design, data.cover.spine_type * 1pt) }
  if data.front == none { panel(front-left, front(design)) }
}
#if has-back { barcode(data.cover, colours.card) }
