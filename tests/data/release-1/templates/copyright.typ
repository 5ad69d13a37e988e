// The copyright page.

#import "page.typ": *

#let copyright-page(book) = page(header: none, footer: none, {
  set text(size: small)
  v(1fr)
  par(strong(book.title) + if book.subtitle != none { linebreak() + book.subtitle })
  if book.copyright != none { verses(book.copyright) } else {
    let holder = if book.author != none { book.author } else { book.publisher }
    if holder != none {
      par(("©", book.year, holder).filter(part => part != none).map(str).join(" ") + "\n" + say("copyright.rights"))
    }
  }
  let imprint = (book.publisher, book.year).filter(part => part != none).map(str)
  if imprint != () { par(imprint.join(", ")) }
  if book.isbn != none { par("ISBN " + book.isbn) }
  par(say("copyright.proof"))
})
