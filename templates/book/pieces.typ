// A chapter of lessons, or the rows of a few hints. They are cut out of these pages, and put into the book's skeleton.

#import "page.typ": *
#import "book-data.typ": book-data
#import "hints.typ": column-widths, has-columns, hint-rows, in-small-type
#import "lessons.typ": lesson-pages

#let (lessons, hints) = book-data
#let order = json("data/batch.json")

#show: base
#show: paged
#set page(width: text-width, height: if "lessons" in order { prose-height } else { auto }, margin: 0pt)

#if "lessons" in order {
  for chapter in lessons { if chapter.variant == order.lessons { lesson-pages(chapter) } }
} else {
  let (start, end) = order.hints
  in-small-type(context hint-rows(hints.slice(start, end), if has-columns { column-widths(hints) }).join())
}
