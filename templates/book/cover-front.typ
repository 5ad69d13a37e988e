// The front of the cover: names above, a puzzle or a picture in the middle, and the count and the author below.

#import "cover-setup.typ": *
#import "cover-title.typ": front-title

// What stands `above` the picture and `below` it, at this `zoom`. Over art, each stands on a solid plate, so that it
// can be read on any picture. Needs context.
#let names(design, zoom) = {
  let sized(size) = calc.max(least, zoom * scaled(size))
  let padding = if data.art != none { sized(18pt) } else { 0pt }
  let line-width = inner - 2 * padding
  let plated(..parts) = {
    let body = stack(spacing: sized(17pt), ..parts.pos().filter(part => part != none))
    if data.art == none { body } else { design.plate(pad(padding, body)) }
  }
  let title = front-title(design, line-width, zoom)

  // A name, and perhaps a `mark`: beside it, or below if only that keeps the name on one line.
  let lesser(string, size, style, mark: none) = if string == none { mark } else {
    let (size, gap) = (calc.max(least, calc.min(sized(size), 0.7 * title.size)), sized(12pt))
    let room = line-width - if mark != none { measure(mark).width + gap } else { 0pt }
    let name(room) = block({
      show text: style
      display(string, size, room, lesser-height, weight: "regular")
    })
    let length = measure({ show text: style; text(size: size, string) }).width
    if mark == none { balanced(name(room), room) } else if room < length and length <= line-width {
      stack(spacing: 0.8 * gap, name(line-width), mark)
    } else { grid(columns: 2, column-gutter: gap, align: horizon, name(room), mark) }
  }

  let flash = if data.large_print and say("cover.large-print") != "" {
    block(inset: (bottom: sized(16pt)), design.flash(say("cover.large-print"), sized))
  }
  let volume = if data.volume != none { design.volume(data.volume, sized) }
  let imprint = if data.logo != none { logo(front-logo-height, design.corner) }
  let head = plated(
    lesser(data.series, 15pt, design.series, mark: volume),
    design.adorned(title.body, zoom * 0.017 * unit),
    lesser(data.subtitle, 16pt, design.subtitle),
  )
  (
    above: flash + v(if data.art == none { 0.3fr } else { 0pt }) + head,
    below: plated(design.count(data.count, sized), lesser(data.author, 18pt, design.author, mark: imprint)),
  )
}

#let front(design) = context {
  set align(center)
  set block(spacing: 0pt)
  context {
    let picture(metrics) = block(inset: (y: scaled(12pt)), if metrics == none {} else if data.image != none {
      image(data.image, width: inner, height: 0.44 * height * metrics.cell / sizes.first().cell, fit: "contain")
    } else { design.front-card(inked(data.puzzle, metrics)) })
    // The first of these zooms at which the names leave room for a picture, and the largest picture that then fits.
    let fitting(zooms, choices) = for zoom in zooms {
      let (above, below) = names(design, zoom)
      let room = height - 2 * margin - measure(above + below, width: inner).height
      for metrics in choices {
        // A puzzle of many columns may reach into the margins, since it cannot be read any smaller.
        let is-narrow = data.image != none or measure(picture(metrics)).width <= width - 2 * (0.375in + safety)
        if is-narrow and measure(picture(metrics), width: inner).height <= room { return (zoom, metrics) }
      }
    }

    // The picture gives way to the names, and when it can shrink no more they all shrink together. Failing that, it goes.
    let has-picture = data.has_puzzle or data.image != none
    let chosen = if has-picture { fitting((1, 0.92, 0.84, 0.76, 0.68, 0.6), sizes) }
    if chosen == none {
      if has-picture [#metadata(none)<crowded-front>]
      chosen = fitting((1, 0.9, 0.8, 0.7, 0.6, 0.5), (none,))
    }
    let (zoom, metrics) = if chosen == none { (0.4, none) } else { chosen }
    let (above, below) = names(design, zoom)
    above + v(1fr) + picture(metrics) + v(1fr) + below
  }
}
