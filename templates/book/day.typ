// One day of a feed: its puzzle with a heading and the rule, or its answer.

#import "setup.typ": *
#import "captions.typ": meter
#import "grid.typ": grid-drawer, grid-width
#import "theme.typ": theme

#let (title, heading, puzzle, metrics, shown, solved) = json("data/day.json")
#let width = grid-width(puzzle.variant, metrics)
#let width = calc.max(width, 24 * least, 288pt)
// Images are scaled to one width wherever they are shown, so the words grow with the figure.
#let size = calc.max(least, width / 27)

#show: base
#set page(width: width + 3 * size, height: auto, margin: 1.5 * size, fill: paper)
#set text(size: size)
#set par(leading: 0.6em, spacing: 1em)

#context block(below: 0.9em, shorten(title.replace("\n", " "), width))
#block(below: 1em, theme.lettering(heading, 1.7 * size, width, 1.7 * size))
#block(width: 100%, below: 1.2em, {
  text(weight: "bold", say("variant." + puzzle.variant) + " · " + puzzle.level_name)
  if shown.rating { h(1fr) + meter(puzzle.difficulty, size) }
})
#align(center, context grid-drawer(puzzle.variant, metrics)(puzzle, solved: solved))
#if not solved {
  block(above: 1.5em, paragraphs(say("rules." + puzzle.variant)))
  if puzzle.setter != none { par(say("puzzle.setter", name: puzzle.setter)) }
}
