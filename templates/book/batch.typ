// A few of a book's pages of grids. They take the places that its skeleton has kept for them.
//
// Labels, counters and the page number are all looked up in that skeleton, so the pages come out as in `book.typ`.

#import "chapter.typ": *
#import "answers.typ": answer-pages
#import "month.typ": month-heading

#show: base
#show: paged

#for (page: number, section, runs, puzzles) in json("data/batch.json") {
  let runs = runs.zip(puzzles).map(((run, puzzles)) => (..run, puzzles: puzzles))
  // A page must lie on the same side as in the book, for its margins. A blank one that this brings is dropped.
  pagebreak(weak: true, to: if calc.odd(number) { "odd" } else { "even" })
  if section == none { dressed-answers(runs.map(answer-pages).join()) } else {
    dressed-section(section, {
      // Only a month's heading can have begun the first page of a stretch.
      if runs.first().joins { month-heading(section) }
      runs.map(pages-of-run).join()
    })
  }
}
