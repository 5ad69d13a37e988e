// A puzzle of each variant, on one sheet.

#import "setup.typ": *
#import "grid.typ": grid-drawer

#let (side, samples) = json("data/sampler.json")

#show: base
#set page(width: auto, height: auto, margin: 30pt, fill: paper)

#grid(
  columns: (side * 1pt,) * 6,
  column-gutter: 26pt,
  row-gutter: 30pt,
  align: center,
  ..samples.map(((puzzle, metrics)) => {
    block(height: side * 1pt, below: 16pt, align(horizon, context grid-drawer(puzzle.variant, metrics)(puzzle)))
    text(size: 20pt, weight: "bold", features: (calt: 0), puzzle.variant)
  }),
)
