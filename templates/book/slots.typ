// Grids on their pages, in the slots that the layout has found for them.

#import "page.typ": *

// A function that sets a puzzle's number on a block of ink, so that it is never taken for a clue.
#let badge-setter(size) = theme.badge-setter(size)

// Fills pages with the puzzles of `run`. `draw(puzzle, slot)` places one, and has context.
// Each is marked `<puzzle-7>` or `<answer-7>` by `kind`; the manifest's page columns are read from these marks.
// A run that `joins` begins on the page before it. A `banner` heads each page, and `strip(turn)` ends it.
// With `none` for `draw`, the pages get only their marks.
#let slots(run, kind, draw, banner: none, strip: none) = {
  let done = 0
  for (index, slots) in run.pages.enumerate() {
    let marks = for number in range(slots.len()) [#metadata(none)#label(kind + "-" + str(run.first + done + number))]
    let joins = run.joins and done == 0
    let drawn = block(width: 100%, height: 100%, if draw != none {
      let puzzles = run.puzzles.slice(done, count: slots.len())
      let turn = if strip != none { run.turns.at(index) }
      // Drawing waits for the marks, so it happens once, and inside the block it runs on all threads.
      context {
        if banner != none and not joins { place(banner) }
        if turn != none { place(bottom, strip(turn)) }
        for (puzzle, slot) in puzzles.zip(slots) { draw(puzzle, slot) }
      }
    })
    done += slots.len()
    // Typst sets the pages between two page breaks on a thread of their own, which bare pages are not worth.
    if not joins { (if draw == none { colbreak } else { pagebreak })(weak: true) }
    marks
    if joins { place(top + left, drawn) } else { drawn }
  }
}

// The pages of these `runs`, after a `head` that may share the first of them. `set-run` gets each run with its share of
// the `puzzles`. If those are `none`, the document is a skeleton: these pages stay bare, and `batch.typ` sets them later.
#let grid-pages(runs, puzzles, kind, set-run, head: none) = if puzzles != none {
  head
  for run in runs { set-run((..run, puzzles: puzzles.slice(run.first - 1, run.last))) }
} else {
  let shares-page = runs.first().joins
  if not shares-page { head }
  set page(header: none, footer: none, background: none)
  if shares-page { head }
  for run in runs { slots(run, kind, none) }
}
