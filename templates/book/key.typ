// The answers as a document of their own.

#import "page.typ": *
#import "answers.typ": answer-pages
#import "book-data.typ": book-data
#import "chapter.typ": dressed-answers
#import "opener.typ": unseen-heading
#import "slots.typ": grid-pages

#let (book, answers) = book-data

#show: base
#show: paged
#set document(title: book.title + ": " + say("answer.title"), author: if book.author == none { () } else { book.author })

#dressed-answers(grid-pages(answers, json("data/puzzles.json"), "answer", answer-pages, head: unseen-heading(say("answer.title"))))
