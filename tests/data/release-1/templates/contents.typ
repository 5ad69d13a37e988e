// The table of contents.

#import "page.typ": *

#let contents-page() = {
  heading(outlined: false, say("contents.title"))
  context for chapter in query(heading.where(level: 1, outlined: true)) {
    let entry = grid(
      columns: (1fr, auto),
      column-gutter: 1em,
      chapter.body, strong(str(chapter.location().page())),
    )
    block(
      spacing: 0pt,
      inset: (y: 0.95em),
      stroke: (bottom: hairline + tint(35%)),
      breakable: false,
      if settings.interactive { link(chapter.location(), entry) } else { entry },
    )
  }
}
