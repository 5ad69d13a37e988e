// The pages that open a part, a section or the answer key.

#import "page.typ": *
#import "shapes.typ": fitted-image
#import "theme.typ": theme

// A heading in the theme's lettering, which is no taller than `height`.
#let lettered-heading(title, size, height) = {
  show heading: block(inset: 0pt, below: 1.6 * normal, {
    set block(inset: 0pt)
    theme.lettering(title, size, text-width, height)
  })
  heading(title)
}

// `own` is the user's text, which may be long. It then runs on to further pages.
#let opener(title, above: none, below: (), own: none, picture: none) = page(header: none, ..if not sheet.is_screen { (footer: none) }, context {
  set align(theme.opener-align)
  let width = if large-print { 100% } else { calc.min(text-width, 34 * normal) }
  let words(title) = {
    if above != none { block(below: 1.6 * normal, above) }
    title
    theme.divider
    block(above: 1.8 * normal, width: width, below.map(par).join() + if own != none { paragraphs(own) })
  }
  let title-height = 0.3 * text-height
  let lettering = block(below: 1.6 * normal, theme.lettering(title, 44pt, text-width, title-height))
  // The space above gives way to a long title, and so does the decoration.
  let spare = text-height - measure(words(lettering), width: text-width).height
  if picture != none {
    let height = calc.max(0.15 * text-height, calc.min(spare - 5 * normal, 0.45 * text-height))
    let shown = fitted-image(picture, text-width, height)
    v(calc.max(0pt, 0.35 * (spare - measure(shown).height - 3 * normal)))
    block(below: 3 * normal, shown)
  } else {
    if spare > 0.45 * text-height { theme.opener-backdrop(text-width, text-height) }
    v(calc.max(0pt, calc.min(spare - normal, 0.26 * text-height)))
  }
  words(lettered-heading(title, 44pt, title-height))
})

// The page that opens a part. The rules of its variant stand on it too, in the first of their `forms` that fits. If none
// does, they stand on the next page, or run on from this one if no page holds them.
#let part-opener(part, range, picture, forms) = context {
  let words(title) = {
    align(theme.opener-align, {
      block(below: 1.4 * normal, text(size: 1.15 * normal, theme.kicker(say("section.part", number: part.number))))
      title
      theme.divider
      block(above: 1.6 * normal, below: 1.6 * normal, strong(range))
    })
    if part.text != none { block(below: 1.8 * normal, theme.aside(paragraphs(part.text))) }
  }
  let (size, title-height) = (36pt, 0.2 * text-height)
  let lettering = block(below: 1.6 * normal, theme.lettering(part.title, size, text-width, title-height))
  let spare(rest) = prose-height - measure(words(lettering) + rest, width: text-width).height - 3 * normal
  let least-picture = if picture == none { -2 * normal } else { 0.14 * text-height }
  let fitting = forms.find(rules => spare(rules) >= least-picture)
  let spare = spare(fitting)
  if picture != none {
    let height = calc.max(least-picture, calc.min(spare, 0.4 * text-height))
    block(width: 100%, below: 2 * normal, align(theme.opener-align, fitted-image(picture, text-width, height)))
  } else { v(calc.max(0pt, 0.25 * spare)) }
  words(lettered-heading(part.title, size, title-height))
  let alone = forms.find(rules => measure(rules, width: text-width).height <= prose-height)
  if fitting != none { fitting } else if alone != none { colbreak(weak: true) + alone } else if forms != () { forms.last() }
}

// Where there is no such page, the contents and the bookmarks still need a heading to point at.
#let unseen-heading(title, outlined: true) = {
  show heading: none
  heading(title, outlined: outlined)
}
