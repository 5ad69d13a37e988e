// The answers as a document of their own.

#import "page.typ": *
#import "answers.typ": answer-pages
#import "furniture.typ": furnished
#import "opener.typ": unseen-heading

#let (book, answers, furniture) = json("data/book.json")
#let puzzles = json("data/puzzles.json").zip(json("data/puzzle-pages.json")).map(((puzzle, page)) => (..puzzle, page: page))

#show: base
#show: paged
#set document(title: book.title + ": " + say("answer.title"), author: if book.author == none { () } else { book.author })

#furnished(book.title, say("answer.title"), prose: false, furniture: furniture, {
  unseen-heading(say("answer.title"))
  for run in answers { answer-pages((..run, puzzles: puzzles.slice(run.first - 1, run.last))) }
})
