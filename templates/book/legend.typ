// The key to the signs in diagrams.

#import "diagram.typ": *
#import "flow.typ": whole

// The signs that `diagrams` use, each with its meaning, in as many columns as `room` holds.
#let legend(diagrams, room, intro: none) = {
  let side = calc.max(1.8 * normal, 1.9 * least)
  let shape = (..cell-shape(side, 1), height: side)
  let squares = diagrams.map(diagram => diagram.squares).flatten()
  let uses(emphasis, filled) = squares.any(square => square.emphasis == emphasis and (square.digit != none) == filled)
  let span = box(width: shape.width, height: 0.6 * least, bracket(hairline, shape.width - hairline, 0.55 * least, (x, y) => (x, y)))
  let sample = calc.min(5, ..diagrams.map(diagram => diagram.box_size.product()))
  let link(kind, meaning) = (
    diagrams.any(diagram => diagram.ties.any(tie => tie.kind == kind)),
    box(width: shape.width, height: least, tie(kind, (0pt, least / 2), (shape.width, least / 2))),
    meaning,
  )
  // What a bracket or a wedge means is for a rule to say.
  let meanings = diagrams.map(diagram => diagram.meanings).sum(default: (:))
  let meaning(sign) = if sign in meanings { say(meanings.at(sign)) }
  let entries = (
    (diagrams.any(diagram => not diagram.is_framed), lone-cell(shape, shaded: true), say("legend.shaded")),
    (diagrams.any(diagram => diagram.is_framed), lone-cell(shape, framed: true), say("legend.shaded")),
    (uses("target", true), lone-cell(shape, emphasis: "target", digit: sample), say("legend.placed")),
    (uses("target", false), lone-cell(shape, emphasis: "target"), say("legend.target")),
    (uses("witness", true), lone-cell(shape, emphasis: "witness", digit: sample), say("legend.witness")),
    (uses("witness", false), lone-cell(shape, emphasis: "witness", notes: (sample,)), say("legend.pattern")),
    (uses("blocked", false), lone-cell(shape, emphasis: "blocked"), say("legend.blocked")),
    (squares.any(square => square.struck != ()), lone-cell(shape, notes: (sample,), struck: (sample,)), say("legend.struck")),
    (diagrams.any(diagram => diagram.brackets != ()), span, meaning("bracket")),
    (squares.any(square => square.wedged), lone-cell(shape, wedged: true), meaning("wedge")),
    link("strong", say("legend.strong")),
    link("weak", say("legend.weak")),
    link("forced", say("legend.forced")),
  )
  set text(size: calc.max(small, 0.85 * normal))
  set par(leading: 0.55em)
  whole(above: 1.6 * normal, {
    block(below: 0.9 * normal, sticky: true, line(length: 100%))
    block(below: 0.8 * normal, sticky: true, strong(say("legend.title")))
    if intro != none { block(below: normal, intro) }
    grid(
      columns: (auto, 1fr) * calc.clamp(calc.floor(room / (13 * normal)), 1, 3),
      column-gutter: 0.6 * normal,
      row-gutter: 0.45 * normal,
      align: left + horizon,
      ..entries.filter(array.first).map(entry => entry.slice(1)).flatten().map(grid.cell.with(breakable: false)),
    )
    block(above: 0.9 * normal, line(length: 100%))
  })
}
