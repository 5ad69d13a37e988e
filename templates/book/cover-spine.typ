// The words on the spine.

#import "cover-setup.typ": *

// They read from the top down, and are centred on the letters' ink. The type shrinks until all the names fit; failing
// that, the author gives way, then the series, and last the end of the title.
#let spine-text(design, largest) = context {
  let length = height - 2 * margin
  let (title, series, volume, author) = (data.title, data.series, data.volume, data.author).map(name => {
    if name != none { name.replace("\n", " ") }
  })
  let line(title, series, author, size) = {
    let lesser(style, words) = if words != none { h(1.6em) + h(1fr) + text(size: calc.max(least, 0.72 * size), style(words)) }
    let place-in-series = (series, volume).filter(part => part != none).join(" · ")
    text(size: size, design.spine-title(title) + lesser(design.series, place-in-series) + lesser(design.imprint, author))
  }
  let fitting(..names) = {
    let size = largest
    let fits(size) = measure(line(..names, size)).width <= 0.98 * length
    while size > least and not fits(size) { size = calc.max(least, 0.97 * size) }
    if fits(size) { line(..names, size) }
  }
  let room = 0.98 * length - measure(line("", none, none, least)).width
  let choices = (
    fitting(title, series, author),
    fitting(title, series, none),
    fitting(title, none, none),
    line(context shorten(title, room), none, none, least),
  )
  let words = choices.find(words => words != none)
  place(dx: spine-left, dy: bleed + margin, rotate(90deg, reflow: true, block(width: length, height: spine, {
    align(horizon, text(top-edge: "bounds", bottom-edge: "bounds", words))
  })))
}
