// Decorations and pictures, for both the pages and the cover.

#import "setup.typ": *

#let diamond(size, paint) = polygon(fill: paint, (size / 2, 0pt), (size, size / 2), (size / 2, size), (0pt, size / 2))

// A fine rule with a diamond of this `size` in its middle, between two smaller ones.
#let diamond-rule(width, size, paint) = block(width: width, grid(
  columns: (1fr, auto, auto, auto, 1fr),
  column-gutter: 0.5 * size,
  align: horizon,
  line(length: 100%, stroke: hairline + paint),
  ..(0.55, 1, 0.55).map(share => diamond(share * size, paint)),
  line(length: 100%, stroke: hairline + paint),
))

// A heavy frame and a fine one a `gap` inside it, with a filled cell in each corner. It takes no room.
#let double-frame(width, height, gap, paint) = place(top + left, block(width: width, height: height, {
  let frame(inset, thickness) = place(
    center + horizon,
    rect(width: width - 2 * inset, height: height - 2 * inset, stroke: thickness + paint),
  )
  frame(0.25 * gap, calc.max(hairline, 0.5 * gap))
  frame(1.25 * gap, hairline)
  for across in (left, right) {
    for down in (top, bottom) { place(across + down, pad(2 * gap, square(size: 1.25 * gap, fill: paint))) }
  }
}))

// The parts of a curve that goes on from `x` and `y` in `count` waves, each of this `length`.
#let ripples(x, y, count, length) = range(2 * count).map(half => curve.quad(
  (x + (half + 0.5) * length / 2, y + if calc.even(half) { -0.3 } else { 0.3 } * length),
  (x + (half + 1) * length / 2, y),
))

#let wave(count, length, line) = block(width: (count + 0.3) * length, height: 0.5 * length, place(top + left, curve(
  stroke: (paint: line.paint, thickness: line.thickness, cap: "round"),
  curve.move((0.15 * length, 0.25 * length)),
  ..ripples(0.15 * length, 0.25 * length, count, length),
)))

// Rounded squares within an area, which take the `paints` in turn. They take no room. Each spot has its place across
// and down, from 0 to 1; its side, as a share of the area's lesser one; and its angle in degrees.
#let tiles(spots, width, height, paints) = for (index, (across, down, share, angle)) in spots.enumerate() {
  let side = share * calc.min(width, height)
  let reach = 1.42 * side
  let tile = square(size: side, radius: 0.24 * side, fill: paints.at(calc.rem(index, paints.len())))
  place(top + left, dx: across * (width - reach), dy: down * (height - reach), box(
    width: reach,
    height: reach,
    align(center + horizon, rotate(angle * 1deg, tile)),
  ))
}

// The picture at `path`, as large as fits `width` and `height`. It takes only its own room. Needs context.
#let fitted-image(path, width, height) = {
  let size = measure(image(path))
  let zoom = calc.min(width / size.width, height / size.height)
  image(path, width: zoom * size.width, height: zoom * size.height)
}
