// The small type within a figure's squares: a target in the corner of a cell, and a sum in a half of a block.

#import "drawing.typ": *
#import "outlines.typ": label-inset, label-style

// In cells: how far a target stands from the top of its cell, and how far below the middle a digit stands to clear it.
#let target-top = 0.095
#let digit-drop = 0.045

// A target that is no wider than `room`, in type of at most this `size`. Needs context.
//
// A long one is set smaller, down to the least size. Then it is set lighter and closer, and at last its operator goes
// under its number, where it stands beside the cell's digit.
#let fitted-target(target, size, room) = {
  // The feature lifts the operators to the middle of the figures.
  let style = label-style(size).with(number-width: "proportional", tracking: -0.02em, features: (calt: 0, case: 1))
  let shrunk = size * (room / measure(style(target)).width)
  if shrunk >= calc.min(size, least) { return style(size: calc.min(size, shrunk), target) }
  let light = style.with(size: calc.min(size, least), weight: "regular")
  let closed-up(characters) = {
    let spare = room - measure(light(tracking: 0pt, characters.join())).width
    calc.min(0pt, spare / calc.max(1, characters.len() - 1))
  }
  let characters = target.clusters()
  if closed-up(characters) >= -0.06 * least { light(tracking: closed-up(characters), target) } else {
    let operator = characters.pop()
    stack(spacing: 0.1 * least, light(tracking: closed-up(characters), characters.join()), light(operator))
  }
}

// The middle of a sum from the top left of its block, which has this `width` and `height`. A sum of two digits, each
// of the size `digit`, then stands as far from the diagonal as from the block's edges.
#let sum-centre(corner, width, height, digit) = {
  let margin = (width - 2 * digit.width - digit.height) / 3
  let (across, down) = (margin + digit.width, margin + digit.height / 2)
  if corner == "top-right" { (width - across, down) } else { (across, height - down) }
}

// The place of a mark's text from the top left of its square, and the text itself. Needs context.
#let small-type(mark, width, height, size, digit) = if mark.corner == "top-left" {
  (label-inset * width, target-top * width, fitted-target(mark.text, size, (1 - 2 * label-inset) * width))
} else {
  let (x, y) = sum-centre(mark.corner, width, height, digit)
  let sum = label-style(size)(tracking: -0.03em, mark.text)
  (x - width / 2, y - digit.height / 2, box(width: width, align(center, sum)))
}
