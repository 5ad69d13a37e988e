// What every template needs: the settings, the phrases, sizes and inks.

#let settings = json("data/settings.json")
#let figures = settings.figures
#let large-print = settings.large_print

// No type may be smaller than `least`, and no line thinner than `hairline`.
#let least = settings.least_type * 1pt
#let small = settings.small_type * 1pt
#let normal = settings.body_type * 1pt
#let hairline = settings.hairline * 1pt

// Typst's own black becomes four inks on a press, so pages use a tint of the black plate.
#let tint(amount) = if settings.black_plate { cmyk(0%, 0%, 0%, amount) } else { luma(100% - amount) }
#let ink = tint(100%)
#let shade = tint(13%)
#let paper = tint(0%)

// The phrase `key` in the book's language, with each `{name}` filled in from the named arguments.
#let say(key, ..values) = settings.words.at(key).replace(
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
  show heading.where(level: 1): set text(size: calc.max(24pt, 1.6 * normal), weight: "black", tracking: -0.015em)
  show heading.where(level: 1): set block(above: 0pt, below: 2.2 * normal, inset: (top: 0.3 * normal))
  show heading.where(level: 2): set text(size: 1.25 * normal, weight: "bold")
  show heading.where(level: 2): set block(above: 2.2 * normal, below: normal)
  body
}
