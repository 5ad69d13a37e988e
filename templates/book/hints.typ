// The hints: each puzzle's first step and its hardest one.

#import "page.typ": *

#let hint-pages(hints) = {
  heading(say("hints.title"))
  paragraphs(say("hints.intro"))
  set text(size: calc.max(least, 0.88 * normal))
  for hint in hints {
    block(breakable: false, above: 1.3em, grid(
      columns: (3em, 1fr),
      row-gutter: 0.8em,
      grid.cell(rowspan: 2, text(weight: "black", str(hint.number))),
      strong(say("hints.first")) + " " + hint.first,
      strong(say("hints.hardest")) + " " + hint.hardest,
    ))
  }
}
