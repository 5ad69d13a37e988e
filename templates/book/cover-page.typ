// The front of the cover, as the first page of a book for screens.

#import "setup.typ": settings

// The front has been set by itself, so no style of the pages bears on it.
#let front-page() = {
  let size = (width: settings.sheet.width * 1pt, height: settings.sheet.height * 1pt)
  let bare = (header: none, footer: none, background: none, foreground: none, numbering: none, fill: none)
  page(..size, ..bare, margin: 0pt, bleed: 0pt, columns: 1, place(top + left, image("data/cover-page.pdf", ..size, fit: "stretch")))
}
