// The table of contents, and a screen's index of puzzles.

#import "page.typ": *
#import "furniture.typ": button

// The chapters after this mark stand under a part in the contents, or no longer do.
#let in-part(is-in) = [#metadata(is-in)<in-part>]

#let entries() = {
  let is-in = false
  for found in query(heading.where(level: 1, outlined: true).or(<in-part>)) {
    if found.func() == metadata { is-in = found.value } else { ((chapter: found, is-in: is-in),) }
  }
  ()
}

#let contents-list(entries, air) = for (index, (chapter, is-in)) in entries.enumerate() {
  let is-part = not is-in and entries.at(index + 1, default: (is-in: false)).is-in
  let number = str(chapter.location().page())
  let air = if is-in { 0.5 * air } else { air }
  let entry = block(
    inset: (y: if sheet.is_screen { calc.max(air, (sheet.finger * 1pt - 0.7 * normal) / 2) } else { air }, left: if is-in { 1.2 * normal } else { 0pt }),
    grid(
      columns: (1fr, auto),
      column-gutter: 1em,
      if is-part { strong(chapter.body) } else { chapter.body }, if is-in { number } else { strong(number) },
    ),
  )
  block(
    spacing: 0pt,
    stroke: if index > 0 and not is-in { (top: hairline + tint(35%)) },
    breakable: false,
    // A part stays with its first chapter, and the last page gets more than a line or two.
    sticky: is-part or index + 1 < entries.len() and index + 4 >= entries.len(),
    if settings.interactive { link(chapter.location(), entry) } else { entry },
  )
}

#let contents-page() = {
  [#heading(outlined: false, say("contents.title"))<contents>]
  context {
    let entries = entries()
    let pages(air) = calc.ceil((measure(contents-list(entries, air), width: text-width).height + 9 * normal) / prose-height)
    // The lines close up if that saves a page.
    contents-list(entries, (0.95, 0.8, 0.65).map(share => share * normal).sorted(key: pages).first())
  }
}

// A button for each puzzle, under the title of its section.
#let index-pages(sections) = {
  [#heading(say("contents.index"))<index>]
  let columns = calc.floor(text-width / calc.max(1.15 * sheet.finger * 1pt, 4 * normal))
  let side = text-width / columns
  for section in sections {
    heading(level: 2, outlined: false, bookmarked: false, section.title)
    let numbers = range(section.runs.first().first, section.runs.last().last + 1)
    grid(
      columns: (side,) * columns,
      ..numbers.map(number => grid.cell(
        stroke: hairline + tint(35%),
        button(label("puzzle-" + str(number)), str(number), width: side),
      )),
    )
  }
}
