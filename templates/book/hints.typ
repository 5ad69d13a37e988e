// The hints: each puzzle's first step and its hardest one.

#import "page.typ": *
#import "diagram.typ": tied

#let hint-pages(hints) = {
  heading(say("hints.title"))
  paragraphs((say("hints.intro"), hints.map(hint => hint.terms).dedup()).flatten().dedup().join(" "))
  let size = calc.max(least, 0.85 * normal)
  let badge = badge-setter(size)
  let step(key, sentences) = par(strong(say(key)) + " " + tied(sentences))
  let indent = (0.68 * str(hints.len()).len() + 1.7) * size
  set text(size: size)
  set par(leading: 0.6em, spacing: 0.95em)
  for hint in hints {
    // In large print one hint can fill most of a page, so it may run on, and it takes the full width.
    let steps = step("hints.first", hint.first) + step("hints.hardest", hint.hardest)
    if large-print {
      block(above: 1.8em, sticky: true, badge(hint.number)) + steps
    } else {
      block(above: 1.7em, breakable: false, grid(columns: (indent, 1fr), badge(hint.number), steps))
    }
  }
}
