// Grids on their pages, in the slots that the layout has found for them.

#import "page.typ": *

// A function that sets a puzzle's number on a block of ink, so that it is never taken for a clue.
#let badge-setter(size) = theme.badge-setter(size)

// Fills pages with the puzzles of `run`. `draw(puzzle, slot)` places one, and has context.
// Each is marked `<puzzle-7>` or `<answer-7>` by `kind`; the manifest's page columns are read from these marks.
// A run that `joins` begins on the page before it. A `banner` heads each page, and `strip(turn)` ends it.
// The window's drafts give `none` for the puzzles that are not on screen, and their pages then get only their marks.
#let slots(run, kind, draw, banner: none, strip: none) = {
  let done = 0
  for (index, slots) in run.pages.enumerate() {
    let puzzles = run.puzzles.slice(done, count: slots.len())
    let marks = for number in range(slots.len()) [#metadata(none)#label(kind + "-" + str(run.first + done + number))]
    let joins = run.joins and done == 0
    let turn = if strip != none { run.turns.at(index) }
    done += slots.len()
    // Drawing waits for the marks, so it happens once, and inside the block it runs on all threads.
    let drawn = block(width: 100%, height: 100%, if none not in puzzles { context {
      if banner != none and not joins { place(banner) }
      if turn != none { place(bottom, strip(turn)) }
      for (puzzle, slot) in puzzles.zip(slots) { draw(puzzle, slot) }
    } })
    // A run's first and last pages may be shared with another's, and so must keep their furniture.
    let is_bare = none in puzzles and 0 < index and index + 1 < run.pages.len()
    if is_bare { page(header: none, footer: none, background: none, marks) } else {
      if not joins { pagebreak(weak: true) }
      marks
      if joins { place(top + left, drawn) } else { drawn }
    }
  }
}
