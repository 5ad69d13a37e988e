// A chapter from a Markdown file, which comes as a tree of nodes. Its words are never read as markup.

#import "page.typ": *
#import "prose.typ": prose-pages
#import "shapes.typ": fitted-image
#import "theme.typ": theme

#let marked(chapter) = {
  // The file's highest headings come next under the chapter's title, whatever their level.
  let highest = calc.min(6, ..chapter.blocks.filter(node => node.kind == "heading").map(node => node.level))

  let picture((index, caption, sharp_side)) = block(width: 100%, breakable: false, spacing: 1.6em, layout(room => {
    let path = chapter.pictures.at(index)
    let side = if sharp_side == none { calc.max(..measure(image(path)).values()) } else { sharp_side * 1pt }
    set align(center)
    fitted-image(path, calc.min(side, room.width), calc.min(side, 0.7 * prose-height))
    if caption != "" { block(above: 1em, text(size: calc.max(least, 0.9 * normal), theme.aside(caption))) }
  }))

  let draw(node) = {
    let kind = node.kind
    let parts = node.children.map(draw)
    let body = parts.sum(default: [])
    if kind == "text" { [#node.text] }
    else if kind == "mark" { [#say("quotation." + node.name)] }
    else if kind == "break" { linebreak() }
    else if kind == "emphasis" and settings.italics { emph(body) }
    else if kind in ("emphasis", "strong") { text(weight: "bold", body) }
    else if kind == "link" { body + if node.address != none { " (" + node.address + ")" } }
    else if kind == "paragraph" { parbreak() + body + parbreak() }
    else if kind == "heading" { heading(level: if node.level <= highest { 2 } else { 3 }, outlined: false, body) }
    else if kind == "list" and node.start == none { list(tight: false, ..parts) }
    else if kind == "list" { enum(tight: false, start: node.start, ..parts) }
    else if kind == "quote" { pad(left: 0.3em, block(stroke: (left: 2 * hairline + tint(45%)), inset: (left: 1em, y: 0.3em), body)) }
    else if kind == "rule" { block(width: 100%, spacing: 2em, align(theme.opener-align, theme.divider)) }
    else if kind == "picture" { picture(node) }
    else { body }
  }

  show heading.where(level: 3): set text(size: normal)
  show heading.where(level: 3): set block(above: 1.8 * normal, below: 0.9 * normal)
  set list(marker: ([•], [–]), indent: 0.3em, body-indent: 0.6em, spacing: 0.9em)
  set enum(indent: 0.3em, body-indent: 0.6em, spacing: 0.9em)
  for node in chapter.blocks { draw(node) }
}

// The pages of the author's words, from the book file's `string` or else from `markdown`.
#let written-pages(title, string, markdown) = {
  prose-pages(title, string)
  if markdown != none { marked(markdown) }
}
