// The places of grids on a page, and the references from one grid to another.

#import "page.typ": *

// A function that gives the phrase `key` with the page of a marked puzzle or answer; on screen, as a link.
// That function needs context.
#let page-finder(kind, key) = {
  let phrase = settings.words.at(key)
  let linked = settings.interactive
  number => {
    let target = locate(label(kind + "-" + str(number)))
    let words = phrase.replace("{page}", str(target.page()))
    if linked { link(target, words) } else { words }
  }
}

// A function that sets a puzzle's number on a block of ink, so that it is never taken for a clue.
#let badge-setter(size) = theme.badge-setter(size)

// Fills pages with the puzzles of `run` in reading order. `draw(puzzle, x, y)` places one, and has context.
// Each is marked `<puzzle-7>` or `<answer-7>` by `kind`; the manifest's page columns are read from these marks.
// A run whose `start` is above 0 goes on from that slot of the page before it. A `banner` heads each page.
#let slots(run, kind, draw) = {
  let (columns, rows, per_page, width, height, gap, start) = run.layout
  let banner = run.at("banner", default: none)
  let reserved = if banner == none { 0pt } else { run.layout.banner.height * 1pt }
  let offsets(count, size, room) = {
    let spare = room - count * size * 1pt
    // The outer gaps are half as wide as the inner ones, but the inner ones never go under `gap`.
    let inner = calc.max(spare / count, gap * 1pt)
    range(count).map(index => (spare - (count - 1) * inner) / 2 + index * (size * 1pt + inner))
  }
  let corners = for y in offsets(rows, height, text-height - reserved) {
    for x in offsets(columns, width, text-width) { ((x, reserved + y),) }
  }
  let marks(puzzles) = for puzzle in puzzles [#metadata(none)#label(kind + "-" + str(puzzle.number))]
  // Drawing waits for the marks, so it happens once, and inside the block it runs on all threads.
  let drawn(puzzles, corners) = block(width: 100%, height: 100%, context {
    if banner != none { place(banner) }
    for (puzzle, (x, y)) in puzzles.zip(corners) { draw(puzzle, x, y) }
  })

  let joining = run.puzzles.slice(0, if start == 0 { 0 } else { calc.min(per_page - start, run.puzzles.len()) })
  if joining != () {
    marks(joining)
    place(top + left, drawn(joining, corners.slice(start)))
  }
  for puzzles in run.puzzles.slice(joining.len()).chunks(per_page) {
    pagebreak(weak: true)
    marks(puzzles)
    drawn(puzzles, corners)
  }
}
