// Prose that runs from page to page, and never ends on a page with only a line or two.

#import "page.typ": *

// A chapter's last page holds at least this much, which is about five lines.
#let least-ending = 6 * normal
// No drawing is taller.
#let tallest-drawing = 0.95 * prose-height

// Needs context.
#let height-of(body) = measure(block(width: text-width, body)).height

// A block that stays on one page, unless it is so tall that it would leave most of a page empty, or not fit at all.
#let whole(body, ..style) = context block(width: 100%, breakable: height-of(body) > 0.7 * prose-height, ..style, body)

// A paragraph of plain text. If it is too long to stay on one page, its last lines stay together.
#let long-paragraph(string, style: it => it) = context {
  let words = string.split(regex("[ \t\r\n]+"))
  let part(..bounds) = par(style(words.slice(..bounds).join(" ")))
  let height = height-of(part(0))
  if height <= 0.6 * prose-height { return part(0) }
  // A binary search finds the most words that leave enough for the ending. They end where a line does.
  let (low, high) = (0, words.len())
  while high - low > 1 {
    let middle = calc.quo(low + high, 2)
    if height-of(part(0, middle)) <= height - least-ending { low = middle } else { high = middle }
  }
  block(below: par.leading, part(0, low))
  whole(above: par.leading, part(low))
}

// On a narrow page, one long word of a heading may be wider than a line.
#let with-narrow-lines(body) = {
  let is-narrow = text-width < 22 * normal
  set text(hyphenate: true, costs: (hyphenation: 2000%)) if is-narrow
  set par(linebreaks: "optimized") if is-narrow
  body
}

// Joins `blocks`, of which the last few stay together. `gap` is the space between two of them, unless they are
// paragraphs. Needs context.
#let with-ending(blocks, gap: auto) = {
  let first = blocks.len() - 1
  while first > 0 and height-of(blocks.slice(first).join()) < least-ending { first -= 1 }
  if first <= 0 { return blocks.join() }
  let (opening, ..rest) = blocks.slice(first)
  let above = if opening.func() == heading { 2.2 * normal } else { gap }
  blocks.slice(0, first).join()
  // If the ending is too tall to stay whole, its short part still takes the rest along to the next page.
  whole(above: above, if rest == () { opening } else { block(width: 100%, sticky: true, opening) + rest.join() })
}

// A chapter of these `blocks`. If it is a little longer than a page, its lines move closer until it fits.
#let flow(blocks, gap: auto) = with-narrow-lines(context {
  let tightened(share) = {
    set par(leading: share * par.leading, spacing: share * par.spacing)
    blocks.join()
  }
  let height = height-of(blocks.join())
  if height < prose-height { return blocks.join() }
  // Large print keeps its leading.
  let shares = if large-print or height > 1.2 * prose-height { () } else { (0.93, 0.86, 0.8) }
  let share = shares.find(share => height-of(tightened(share)) < prose-height)
  if share == none { with-ending(blocks, gap: gap) } else { tightened(share) }
})
