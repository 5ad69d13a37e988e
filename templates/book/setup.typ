// What every template needs: the settings, the phrases, sizes and inks.

// Typst hashes all that a function captures, each time that one is made. So the two large tables are kept apart from the
// settings, each behind a function whose hash is remembered.
#let (words: all-words, figures: all-figures, ..settings) = json("data/settings.json")
#let wording(key) = all-words.at(key)
#let figure-of(variant) = all-figures.at(variant)
#let large-print = settings.large_print

// No type may be smaller than `least`, and no line thinner than `hairline`.
#let least = settings.least_type * 1pt
#let small = settings.small_type * 1pt
#let normal = settings.body_type * 1pt
#let hairline = settings.hairline * 1pt

// Typst's own black becomes four inks on a press, so pages use a tint of the black plate.
#let tint(amount) = if settings.black_plate { cmyk(0%, 0%, 0%, amount) } else { luma(100% - amount) }
#let ink = tint(100%)
#let paper = tint(0%)

// A colour as gridpress hands it over: red, green and blue, or the four inks of a press.
#let colour-of(paint) = if "rgb" in paint { rgb(..paint.rgb.map(part => part * 100%)) } else { cmyk(..paint.cmyk.map(part => part * 100%)) }

// A colour interior has one colour in three tones: `accent`, which is dark enough for type, `ornament`, and the pale
// `shade`. In black ink they are black and grey. Digits, lines and text are always in `ink`.
#let in-colour = settings.accent != none
#let (accent, ornament, shade) = if in-colour {
  ("lettering", "ornament", "shade").map(tone => colour-of(settings.accent.at(tone)))
} else { (ink, ink, tint(13%)) }
// Words in the accent. Without one, as on a cover, they keep the colour of the words around them.
#let accented(body) = if in-colour { text(fill: accent, body) } else { body }

// The picture of a digit from 1, on a white tile so that it shows on any ground. That white suits a cover's press too.
#let picture-tile(digit, side, stroke: none) = box(
  width: side,
  height: side,
  fill: cmyk(0%, 0%, 0%, 0%),
  stroke: stroke,
  radius: 0.12 * side,
  inset: 0.04 * side + if stroke != none { stroke.thickness } else { 0pt },
  image(settings.symbol_pictures.at(digit - 1), width: 100%, height: 100%, fit: "contain"),
)

// In any text, a picture takes the place of the character that stands in for it. The lines keep their distance.
#let with-pictures(body) = if settings.symbol_pictures == none { body } else {
  show regex(settings.symbols.join("|")): found => {
    let digit = settings.symbols.position(symbol => symbol == found.text) + 1
    box(width: 1.3em, height: 0.66em, place(center + horizon, picture-tile(digit, 1.3em)))
  }
  body
}

// The phrase `key` in the book's language, with each `{name}` filled in from the named arguments.
#let say(key, ..values) = wording(key).replace(
  regex("\{([a-z_]+)\}"),
  found => str(values.at(found.captures.first())),
)

// Plain text, in which an empty line starts a paragraph. It is never read as markup.
#let paragraphs(string) = for paragraph in string.trim().split(regex("\n\s*\n")) {
  par(paragraph.replace(regex("\s*\n\s*"), " "))
}

// Like `paragraphs`, but every line break is kept.
#let verses(string) = for paragraph in string.trim().split(regex("\n\s*\n")) {
  par(paragraph.split("\n").map(str.trim).join("\n"))
}

// `string`, cut short with an ellipsis if it is wider than `width`. Needs context.
#let shorten(string, width) = {
  if measure(string).width <= width { return string }
  let letters = string.clusters()
  let count = calc.floor(letters.len() * (width / measure(string).width))
  let cut(count) = letters.slice(0, count).join(default: "").trim() + "…"
  while count > 0 and measure(cut(count)).width > width { count -= 1 }
  cut(count)
}

// `body` in the narrowest block that needs no more lines, so that its last line is not a lone word.
#let balanced(body, width) = context {
  let height(width) = measure(body, width: width).height
  let narrowest = width
  while narrowest > width / 2 and height(0.95 * narrowest) <= height(width) { narrowest *= 0.95 }
  block(width: narrowest, body)
}

// A heavy title, as large as `size` if its longest word fits `width` and all of it fits `height`.
#let display(string, size, width, height, weight: "black") = context {
  let at(size, body) = {
    set par(leading: 0.3em, justify: false)
    text(size: size, weight: weight, tracking: -0.015em, hyphenate: false, body)
  }
  let fits(size) = (
    string.split().all(word => measure(at(size, word)).width <= width)
      and measure(at(size, string), width: width).height <= height
  )
  let size = size
  while size > least and not fits(size) { size = calc.max(least, size * 0.94) }
  at(size, string)
}

// The text styles that all documents share.
#let base(body) = {
  set document(date: none)
  set text(font: settings.fonts, size: normal, fill: ink, lang: settings.language, overhang: false)
  set par(leading: 0.72em, spacing: 1.25em)
  set line(stroke: hairline + ink)
  set heading(bookmarked: settings.interactive)
  show heading: set par(leading: 0.45em)
  show heading: set text(fill: accent) if in-colour
  show heading.where(level: 1): set text(size: calc.max(24pt, 1.6 * normal), weight: "black", tracking: -0.015em)
  show heading.where(level: 1): set block(above: 0pt, below: 2.2 * normal, inset: (top: 0.3 * normal))
  show heading.where(level: 2): set text(size: 1.25 * normal, weight: "bold")
  show heading.where(level: 2): set block(above: 2.2 * normal, below: normal)
  with-pictures(body)
}
