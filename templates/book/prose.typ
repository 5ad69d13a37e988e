// Pages of the author's own words: the dedication, the introduction and the closing pages.

#import "flow.typ": *
#import "theme.typ": theme

#let dedication-page(dedication) = page(header: none, footer: none, {
  v(0.3 * text-height)
  align(center, text(size: 1.15 * normal, theme.aside(verses(dedication))))
})

// `more` has the blocks that follow the paragraphs of `string`.
#let prose-pages(title, string, more: ()) = {
  let written = string.trim().split(regex("\n\s*\n")).filter(paragraph => paragraph != "")
  flow((heading(title), ..written.map(str.trim).map(long-paragraph), ..more))
}
