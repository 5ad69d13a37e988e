// The top of a worksheet: lines for a name and a date, the titles of the book and the section, and the rule.

#import "page.typ": *

#let worksheet-banner(title, variant, sizes) = block(width: text-width, height: sizes.height * 1pt, breakable: false, {
  let blank(key) = (say(key), line(length: 100%, stroke: hairline + ink))
  set text(size: normal)
  block(height: 1.6 * normal, below: 2 * normal, grid(
    columns: (auto, 2fr, auto, 1fr),
    rows: 100%,
    column-gutter: (0.5em, 1.5em, 0.5em),
    align: bottom,
    ..blank("worksheet.name"), ..blank("worksheet.date"),
  ))
  let (title-type, rule-type) = (sizes.title_type * 1pt, sizes.rule_type * 1pt)
  block(above: 0pt, below: 1.2 * rule-type, {
    set text(size: title-type, weight: "bold")
    par(leading: 0.45em, title)
  })
  set text(size: rule-type)
  set par(leading: 0.62em, spacing: 1.1em)
  if sizes.section != none { par(text(weight: "bold", sizes.section)) }
  paragraphs(say("rules." + variant))
})
