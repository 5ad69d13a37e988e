// Filling pages with parts that should stay whole, by choosing where pages end and how large drawings are.

#import "flow.typ": *

#let part-gap = 2.1 * normal
#let zooms = (0.78, 0.88, 1, 1.12, 1.25)

// The best zoom for one page of parts, and its cost; none if they do not fit. `heights` is by part, then by zoom.
#let page-plan(heights, is-last) = {
  let options = for (index, zoom) in zooms.enumerate() {
    let used = heights.map(part => part.at(index)).sum() + (heights.len() - 1) * part-gap
    let spare = 1 - (used + 1pt) / prose-height
    // A chapter may end anywhere, so room left on its last page matters less, as long as that page is not nearly empty.
    let weight = if not is-last { 1 } else if used < 1.5 * least-ending { 10 } else { 0.3 }
    if spare >= 0 { ((zoom: zoom, cost: spare * spare * weight + 0.2 * calc.pow(zoom - 1, 2)),) }
  }
  if options != none { options.sorted(key: option => option.cost).first() }
}

// The pages, each as its first part, the part after its last, and its zoom, that waste the least room in all.
#let best-pages(heights) = {
  let best = ((cost: 0, pages: ()),)
  for end in range(1, heights.len() + 1) {
    let options = for first in range(end) {
      let plan = page-plan(heights.slice(first, end), end == heights.len())
      let before = best.at(first)
      if plan != none { ((cost: before.cost + plan.cost, pages: before.pages + ((first, end, plan.zoom),)),) }
    }
    best.push(options.sorted(key: option => option.cost).first())
  }
  best.last().pages
}

// Sets `parts`, each a function of a zoom that may leave its drawings empty if `sketch` is true. Needs context.
#let fill-pages(parts) = {
  let heights = parts.map(part => zooms.map(zoom => height-of(part(zoom, sketch: true))))
  // In large print, or on a very short page, some parts are too tall to keep whole, or to share a page with a short end.
  let ending = if heights.last().first() < least-ending { heights.slice(-2) } else { heights.slice(-1) }
  if heights.any(part => page-plan((part,), false) == none) or page-plan(ending, true) == none {
    let blocks = for (part, heights) in parts.zip(heights) {
      (block(above: part-gap, width: 100%, breakable: heights.at(zooms.position(zoom => zoom == 1)) > 0.7 * prose-height, part(1)),)
    }
    return with-ending(blocks, gap: part-gap)
  }
  for (first, end, zoom) in best-pages(heights) {
    let blocks = parts.slice(first, end).map(part => block(spacing: 0pt, width: 100%, part(zoom)))
    if end == parts.len() { blocks.join(v(part-gap)) } else { blocks.join(v(part-gap) + v(1fr)) + v(5fr) + colbreak(weak: true) }
  }
}
