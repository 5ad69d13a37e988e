// The cover: back, spine and front on one sheet. `cover-NAME.typ` gives each theme's parts.

#import "cover-setup.typ": *
#import "barcode.typ": barcode
#import "cover-back.typ": back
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
  design.ground()
  let front-size = (width: sheet-width - front-left, height: sheet-height)
  place(dx: front-left, block(..front-size, theme.cover-backdrop(..front-size.values(), colours)))
  if data.art != none {
    let left = if wraps { 0pt } else { front-left }
    place(dx: left, image(data.art, width: sheet-width - left, height: sheet-height, fit: "cover"))
  }
  panel(bleed, back(design, on-art: wraps))
  if data.cover.spine_type != none { spine-text(design, data.cover.spine_type * 1pt, on-art: wraps) }
  panel(front-left, front(design))
}
#barcode(data.cover, colours.card)
