// What the pages of a chapter carry, whether they are set with the book or in a batch.

#import "page.typ": *
#import "artwork.typ": backdrop
#import "book-data.typ": book-data
#import "furniture.typ": furnished
#import "puzzles.typ": puzzle-pages

#let (book, pages, furniture, worksheets) = book-data

// The pages of `body` with the book's backdrop, head and foot. `name` is that of their chapter.
#let dressed(name, body, title: book.title, ..options) = {
  set page(background: backdrop) if backdrop != none
  furnished(title, name, body, furniture: furniture, ..options)
}

// A worksheet has its own title.
#let dressed-section(section, body) = if worksheets { dressed("", body, title: "", prose: false) } else {
  dressed(section.title, body, prose: false)
}

#let dressed-answers(body) = dressed(say("answer.title"), body, prose: false)

#let pages-of-run(run) = puzzle-pages((..run, title: book.title), pages.answers, quotations: furniture.quotations)
