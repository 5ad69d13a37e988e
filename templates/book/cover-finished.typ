// A finished front or back, as its designer made it.

#import "cover-setup.typ": *

// Where the picture ends short of the bleed, its mirror image goes on, so that a cut that wanders shows no edge.
#let finished(art) = {
  let (area-left, area-top, area-width, area-height) = art.area.map(size => size * 1pt)
  let (x, y, width, height) = art.picture.map(size => size * 1pt)
  let (x, y) = (x - area-left, y - area-top)
  // Along one axis, where each copy starts and how it is scaled. The picture itself is last, and laps over the others.
  let copies(start, length, room) = {
    let lap = 0.25pt
    if start > 0.01pt { ((start - length + lap, -100%),) }
    if start + length < room - 0.01pt { ((start + length - lap, -100%),) }
    ((start, 100%),)
  }
  let picture = box(width: width, height: height, image(art.path, width: width, height: height, fit: "stretch"))
  box(width: area-width, height: area-height, clip: true, {
    // A see-through picture was designed on white. That stops short of a fold, where it would show as a hairline.
    place(center + horizon, rect(width: area-width - if has-back { 6pt } else { 0pt }, height: area-height, fill: colours.card))
    for (dx, across) in copies(x, width, area-width) {
      for (dy, down) in copies(y, height, area-height) { place(top + left, dx: dx, dy: dy, scale(x: across, y: down, picture)) }
    }
  })
}

// Preflight names a coarse picture by its label.
#let finished-sides() = for (art, name) in ((data.back, <back>), (data.front, <front>)) {
  if art != none { place(dx: art.area.at(0) * 1pt, dy: art.area.at(1) * 1pt)[#finished(art)#name] }
}
