// One grid by itself, cropped.

#import "setup.typ": *
#import "grid.typ": grid-drawer

#let (puzzle, metrics, solved) = json("data/single.json")

#show: base
#set page(width: auto, height: auto, margin: 4pt, fill: paper)

#context grid-drawer(puzzle.variant, metrics)(puzzle, solved: solved)
