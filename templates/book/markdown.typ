// A chapter from a Markdown file, which comes as a tree of nodes. Its words are never read as markup.

#import "page.typ": *
#import "markdown-table.typ": ruled-table
#import "prose.typ": prose-pages
#import "shapes.typ": fitted-image
#import "theme.typ": theme

#let note-size = calc.max(least, 0.9 * normal)

// Raised or lowered words. They shrink no further than the smallest type allows, which in large print is not at all.
#let shifted(shift, body) = context text(size: calc.max(least, 0.7 * text.size), baseline: shift * text.size, body)
#let raised = shifted.with(-0.33)

#let captioned(body) = block(width: 100%, above: 1em, below: 1.6em, align(center, text(size: note-size, theme.aside(body))))

#let checkbox(is-ticked) = box(width: 0.75em, height: 0.75em, stroke: hairline + ink, if is-ticked {
  place(curve(stroke: 1.5 * hairline + ink, curve.move((18%, 52%)), curve.line((42%, 78%)), curve.line((84%, 22%))))
}) + h(0.5em)

// A long address has no space at which to end a line, so it may break after a mark, or within a long run of letters.
#let breakable(string) = {
  show regex("\S{24,}"): it => it.text.matches(regex("[^/.?&=_-]{1,20}[/.?&=_-]*|[/.?&=_-]+")).map(part => box(part.text)).join()
  string
}

#let picture(node, path) = block(width: 100%, breakable: false, spacing: 1.6em, layout(room => {
  let side = if node.sharp_side == none { calc.max(..measure(image(path)).values()) } else { node.sharp_side * 1pt }
  let within(points) = if points == none { side } else { calc.min(side, points * 1pt) }
  let share = if node.percent == none { 1 } else { calc.min(1, node.percent / 100) }
  align(center, fitted-image(path, calc.min(within(node.width), share * room.width), calc.min(within(node.height), 0.7 * prose-height)))
  if node.caption != "" { captioned(node.caption) }
}))

// The blocks of a chapter.
#let marked(chapter) = {
  // The file's highest headings come next under the chapter's title, whatever their level.
  let highest = calc.min(6, ..chapter.blocks.filter(node => node.kind == "heading").map(node => node.level))

  let draw(node) = {
    let kind = node.kind
    if kind == "table" {
      let of-kind(kind) = node.children.filter(child => child.kind == kind)
      let captions = of-kind("caption").map(caption => block(sticky: true, above: 1.6em, theme.aside(caption.children.map(draw).sum(default: []))))
      let rows = of-kind("row").map(row => row.children.map(cell => (..cell, body: draw(cell))))
      return captions.sum(default: []) + if rows != () { ruled-table(rows) }
    }
    let parts = node.children.map(draw)
    let body = parts.sum(default: [])
    if kind == "text" { [#breakable(node.text)] }
    else if kind == "mark" { [#say("quotation." + node.name)] }
    else if kind == "break" { linebreak() }
    else if kind == "emphasis" and settings.italics { emph(body) }
    else if kind in ("emphasis", "strong") { text(weight: "bold", body) }
    else if kind == "underline" { underline(stroke: hairline + ink, offset: 0.16em, body) }
    else if kind == "strikethrough" { strike(stroke: hairline + ink, body) }
    else if kind == "highlight" { highlight(fill: tint(18%), body) }
    else if kind == "superscript" { raised(body) }
    else if kind == "subscript" { shifted(0.18, body) }
    else if kind == "small-caps" and not large-print { smallcaps(body) }
    else if kind == "link" and node.address != none { body + breakable(if parts == () { node.address } else { " (" + node.address + ")" }) }
    else if kind == "footnote" {
      let number = raised(str(node.number))
      sym.wj + number + if parts != () { footnote(grid(columns: (auto, 1fr), column-gutter: 0.4em, number, body)) }
    }
    else if kind == "checkbox" { checkbox(node.is_ticked) }
    else if kind == "paragraph" { parbreak() + body + parbreak() }
    else if kind == "heading" { heading(level: if node.level <= highest { 2 } else { 3 }, outlined: false, body) }
    else if kind == "list" and node.start == none {
      let starts-with-box(node) = node.kind == "checkbox" or node.children.slice(0, calc.min(1, node.children.len())).any(starts-with-box)
      list(tight: false, ..if node.children.all(starts-with-box) { (marker: none, body-indent: 0pt) }, ..parts)
    }
    else if kind == "list" { enum(tight: false, start: node.start, ..parts) }
    else if kind == "term" { block(sticky: true, below: 0.8em, text(weight: "bold", body)) }
    else if kind == "definition" { block(above: 0.8em, inset: (left: 1.2em), body) }
    else if kind == "quote" { block(stroke: (left: 2 * hairline + tint(45%)), outset: (left: -0.3em), inset: (left: 1.3em, y: 0.3em), body) }
    else if kind == "callout" { pad(x: hairline, block(width: 100%, stroke: hairline + tint(55%), radius: 3 * theme.ruling.corner * normal, inset: 0.9em, body)) }
    else if kind == "callout-title" {
      let name = node.name.clusters()
      block(sticky: true, below: 0.9em, text(weight: "bold", if parts == () { upper(name.at(0, default: "")) + name.slice(calc.min(1, name.len())).join() } else { body }))
    }
    else if kind == "aligned" { align((center: center, right: right).at(node.side), body) }
    else if kind == "rule" { block(width: 100%, spacing: 2em, align(theme.opener-align, theme.divider)) }
    else if kind == "picture" { picture(node, chapter.pictures.at(node.index)) }
    else if kind == "figure" and parts.len() > 1 { block(sticky: true, width: 100%, above: 1.6em, below: 1em, parts.slice(0, -1).join()) + parts.last() }
    else if kind == "caption" { captioned(body) }
    else { body }
  }

  chapter.blocks.map(draw)
}

// The pages of the author's words, from the book file's `string` or else from `markdown`.
#let written-pages(title, string, markdown) = {
  // Typst's own numbers for a footnote are links, which printers refuse, and may be too small. `marked` sets ours.
  show footnote: none
  show footnote.entry: entry => text(size: note-size, entry.note.body)
  set footnote.entry(separator: line(length: 30%, stroke: hairline + ink), clearance: 1.5 * normal, gap: 0.8 * normal)
  show heading.where(level: 3): set text(size: normal)
  show heading.where(level: 3): set block(above: 1.8 * normal, below: 0.9 * normal)
  set list(marker: ([•], [–]), indent: 0.3em, body-indent: 0.6em, spacing: 0.9em)
  set enum(indent: 0.3em, body-indent: 0.6em, spacing: 0.9em)
  prose-pages(title, string, more: if markdown == none { () } else { marked(markdown).map(body => [#body]) })
}
