// Pages of the author's own words: the dedication, the introduction and the closing pages.

#import "page.typ": *
#import "theme.typ": theme

#let dedication-page(dedication) = page(header: none, footer: none, {
  v(0.3 * text-height)
  align(center, text(size: 1.15 * normal, theme.aside(verses(dedication))))
})

#let prose-pages(title, string) = {
  heading(title)
  paragraphs(string)
}
