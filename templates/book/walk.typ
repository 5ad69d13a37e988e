// A whole solving path as a document: the puzzle, then a diagram for each step or run of singles.

#import "page.typ": *
#import "diagram.typ": *
#import "furniture.typ": furnished
#import "legend.typ": legend
#import "marks.typ": least-marked-cell

#let (name, title, terms, singles_intro, start, stages) = json("data/walk.json")
#let gap = 1.6 * normal
// Nine cells with their notes fit half a page, but larger figures need all of it, as do cells with labels on a narrow page.
#let is-cramped = start.has_corner_labels and (text-width - gap) / 2 < (start.window.right + 0.5) * least-marked-cell
#let column-count = if start.window.right * (1 + 2 * start.inset) > 9 or is-cramped { 1 } else { 2 }
#let room = (text-width + gap) / column-count - gap

#let stage-block(stage) = context {
  let (first, last, diagram) = stage
  let has-notes = diagram.squares.any(square => square.notes != ())
  let drawing = position(diagram, room, zoom: if has-notes and not diagram.has_corner_labels { 0.66 } else { 0.8 })
  let steps = if first == last { say("walk.step", number: first) } else { say("walk.steps", first: first, last: last) }
  let words = {
    par(text(weight: "black", steps) + h(0.6em) + " " + strong(stage.title))
    if stage.text != none { par(tied(stage.text)) }
    allowances(diagram)
  }
  let is-narrow = stage.text != none and room - measure(drawing).width >= 11 * normal
  block(breakable: false, above: 1.2 * normal, width: 100%, inset: (top: normal), stroke: (top: hairline + tint(45%)), {
    if is-narrow { grid(columns: (1fr, auto), column-gutter: normal, words, drawing) } else { words + align(center, drawing) }
  })
  if stage.singles != () { par(stage.singles.map(box).join(", ")) }
}

#show: base
#show: paged
#show: furnished.with(name, say("walk.title"))
#set document(title: say("walk.title"))

#heading(title)
#if name != "" { heading(level: 2, outlined: false, text(features: (calt: 0), name)) }
#paragraphs((..terms, singles_intro).join(" "))
#align(center, position(start, text-width, zoom: if start.has_corner_labels { 0.95 } else if column-count == 1 { 1.05 } else { 1.7 }))
#legend(stages.map(stage => stage.diagram), text-width)

#set text(size: calc.max(least, 0.82 * normal))
#set par(leading: 0.6em, spacing: 0.9em)
#pagebreak(weak: true)
#columns(column-count, gutter: gap, for stage in stages { stage-block(stage) })
