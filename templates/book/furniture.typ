// What recurs from page to page: the running head and foot, the page number, and a screen's links.

#import "page.typ": *

// The furniture of a document that has no book file.
#let plain-furniture = (
  head: (spine: if large-print { "" } else { "{title}" }, middle: "", edge: "{chapter}"),
  foot: (spine: "", middle: "", edge: ""),
  page_number: "outside",
  names: (:),
  links: (),
)

// The parts of a head or a foot from the spine to the edge, each set and cut to its share of `width`. The line is
// parted into at least `least-shares`.
#let running-parts(line, names, width, least-shares: 1) = {
  let phrases = (line.spine, line.middle, line.edge)
  let shares = if line.middle != "" and line.spine + line.edge != "" { 3 } else { phrases.filter(it => it != "").len() }
  let room = width * 0.9 / calc.max(least-shares, shares)
  phrases.map(phrase => {
    let words = phrase.replace(regex("\{([a-z]+)\}"), found => names.at(found.captures.first(), default: ""))
    let words = words.replace("\n", " ").trim()
    let style = if "{chapter}" in phrase { theme.chapter-head } else { theme.title-head }
    // Measuring on every page is slow, and no letter is much wider than its size.
    if words != "" { style(if words.len() * small <= room { words } else { context shorten(words, room) }) }
  })
}

// The parts side by side on one baseline. Preflight keeps all else out of a line with this label.
#let running-line(parts, outward) = [#box(width: 100%, height: 100%, {
  for (part, side) in parts.zip((outward.inv(), center, outward)) { if part != none { place(bottom + side, part) } }
})<furniture>]

// A link that a finger can hit.
#let button(target, body, width: auto) = link(target, box(
  width: width,
  height: sheet.finger * 1pt,
  inset: (x: 0.6 * small),
  align(center + horizon, body),
))

// Pages with a head, a foot and a page number. In a chapter of `prose`, the page with its heading has no running head.
#let furnished(title, chapter, body, prose: true, furniture: plain-furniture) = {
  let (head, foot, page_number, names, links) = furniture
  let names = (..names, title: title, chapter: chapter)
  let folio-room = 4 * small
  let (head-room, foot-room) = if page_number == "top" { (2 * folio-room, 0pt) } else { (0pt, 2 * folio-room) }
  // A number in the middle of the foot moves words that would stand there towards the spine.
  let foot = if page_number == "centre" { (spine: (foot.spine, foot.middle).join(" "), middle: "", edge: foot.edge) } else { foot }
  let head = running-parts(head, names, text-width - head-room)
  // A screen's links take half of the foot.
  let foot-width = if links == () { text-width } else { text-width / 2 }
  let foot = running-parts(foot, names, foot-width - foot-room, least-shares: if page_number == "centre" { 2 } else { 1 })
  let buttons = links.map(((target, words)) => button(label(target), underline(offset: 0.25 * small, stroke: hairline, words))).join()

  let set-line(parts, has-folio) = {
    let (spine, middle, edge) = parts
    let outward = if is-recto() { right } else { left }
    let folio = if has-folio { theme.folio(str(here().page())) }
    if has-folio and page_number == "centre" { middle = folio } else if has-folio {
      let pair = (edge, folio).filter(part => part != none)
      edge = (if outward == right { pair } else { pair.rev() }).join(h(1.2 * small))
    }
    text(size: small, running-line((spine, middle, edge), outward))
  }
  set page(
    header: if sheet.head > 0 { context {
      let opens = prose and query(heading.where(level: 1)).any(it => it.location().page() == here().page())
      block(height: small, set-line(if opens { (none,) * 3 } else { head }, page_number == "top"))
    } },
    footer: if sheet.foot > 0 { context {
      let height = sheet.foot * 1pt
      if buttons != none { place(top + left, dx: -0.6 * small, dy: height - sheet.finger * 1pt, [#box(text(size: small, buttons))<furniture>]) }
      // Beside the buttons, the line stands level with their words.
      let (indent, lift) = if buttons == none { (0pt, 0.27 * small) } else { (measure(text(size: small, buttons)).width, (sheet.finger * 1pt - 0.73 * small) / 2) }
      block(height: height - lift, inset: (left: indent), set-line(foot, page_number != "top"))
    } },
  )
  set page(..page-margins(headroom)) if prose
  body
}
