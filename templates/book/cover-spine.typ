// The words on the spine.

#import "cover-setup.typ": *

// They read from the top down, and are centred on the letters' ink. The type shrinks until all the names fit; failing
// that, the author gives way, then the series, and last the end of the title.
#let spine-text(design, largest, on-art: false) = context {
  let length = height - 2 * margin
  let (title, series, volume, author) = (data.title, data.series, data.volume, data.author).map(name => {
    if name != none { name.replace("\n", " ") }
  })
  let line(title, series, author) = {
    let place-in-series = (series, volume).filter(part => part != none).join(" · ")
    let others = ((place-in-series, design.series), (author, design.imprint))
    design.spine-title(title) + for (words, style) in others { if words != none { h(1.6em) + h(1fr) + style(words) } }
  }
  let fitting(words) = largest * calc.min(1, 0.98 * length / measure(text(size: largest, words)).width)
  let words = (line(title, series, author), line(title, series, none), line(title, none, none)).find(words => fitting(words) >= least)
  let size = if words == none { least } else { fitting(words) }
  if words == none {
    let room = 0.98 * length - measure(text(size: least, line("", none, none))).width
    words = line(context shorten(title, room), none, none)
  }
  if on-art { place(dx: bleed + width, rect(width: spine, height: sheet-height, fill: colours.ground)) }
  place(dx: bleed + width, dy: bleed + margin, rotate(90deg, reflow: true, block(width: length, height: spine, {
    align(horizon, text(size: size, top-edge: "bounds", bottom-edge: "bounds", words))
  })))
}
