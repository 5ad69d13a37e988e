// The rows of a few of a book's hints, which are cut out of this one long page and put into the book's skeleton.

#import "page.typ": *
#import "book-data.typ": book-data
#import "hints.typ": column-widths, has-columns, hint-rows, in-small-type

#let (hints,) = book-data
#let (start, end) = json("data/batch.json")

#show: base
#show: paged
#set page(height: auto)

#in-small-type(context hint-rows(hints.slice(start, end), if has-columns { column-widths(hints) }).join())
