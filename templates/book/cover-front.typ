// The front of the cover: names above, a puzzle or a picture in the middle, and the count and the author below.

#import "cover-setup.typ": *

// Over art, the names above and below each stand on a solid plate, so that they can be read on any picture.
#let front(design) = context {
  set align(center)
  set block(spacing: 0pt)
  let padding = if data.art != none { scaled(18pt) } else { 0pt }
  let line-width = inner - 2 * padding
  let plated(..parts) = {
    let body = stack(spacing: scaled(17pt), ..parts.pos().filter(part => part != none))
    if data.art == none { body } else { design.plate(pad(padding, body)) }
  }
  // A name, and perhaps a `mark`: beside it, or below if only that keeps the name on one line.
  let lesser(string, size, style, mark: none) = if string == none { mark } else {
    let gap = scaled(12pt)
    let room = line-width - if mark != none { measure(mark).width + gap } else { 0pt }
    let name(room) = block({
      show text: style
      display(string, scaled(size), room, 0.05 * height, weight: "regular")
    })
    let length = measure({ show text: style; text(size: scaled(size), string) }).width
    if mark == none { name(room) } else if room < length and length <= line-width {
      stack(spacing: 0.8 * gap, name(line-width), mark)
    } else { grid(columns: 2, column-gutter: gap, align: horizon, name(room), mark) }
  }

  let volume = if data.volume != none { design.volume(data.volume) }
  let series = lesser(data.series, 15pt, design.series, mark: volume)
  let head(title) = plated(series, title, lesser(data.subtitle, 16pt, design.subtitle))
  let imprint = if data.logo != none { logo(scaled(30pt), design.corner) }
  let foot = plated(design.count(data.count), lesser(data.author, 18pt, design.author, mark: imprint))
  let flash = if data.large_print and say("cover.large-print") != "" {
    block(inset: (bottom: scaled(16pt)), design.flash(say("cover.large-print")))
  }
  let picture(metrics) = block(inset: (y: scaled(10pt)), if data.image != none {
    image(data.image, width: inner, height: 0.44 * height * metrics.cell / sizes.first().cell, fit: "contain")
  } else if data.has_puzzle { design.front-card(inked(data.puzzle, metrics)) })

  // The picture gives way to the title, and when it can shrink no more, the title gives way to the rest.
  let tallest = 0.18 * height
  let title(room) = block(design.title(data.title, line-width, calc.min(tallest, room)))
  let room(metrics) = height - 2 * margin - measure(flash + head(block()) + picture(metrics) + foot, width: inner).height
  let wanted = measure(title(tallest), width: line-width).height + scaled(12pt)
  let metrics = (..sizes.filter(metrics => room(metrics) >= wanted), sizes.last()).first()
  flash + v(if data.art == none { 0.3fr } else { 0pt }) + head(title(room(metrics)))
  v(1fr) + picture(metrics) + v(1fr) + foot
}
