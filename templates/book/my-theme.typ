// Your changes to the book's theme. To use a hook, remove the slashes before its line and change it.
// This file keeps working in every later gridpress. docs/reference/templates.md describes each hook.

#import "theme-hooks.typ": accent, hairline, hooks, ink, large-print, least, normal, paper, small, tint

#let my-theme = hooks(
  // styles: body => { show heading: set text(weight: "regular"); body },
  // lettering: (words, size, width, height) => text(size: 0.7 * size, weight: "light", words),
  // kicker: words => text(tracking: 0.1em, upper(words)),
  // aside: words => text(weight: "bold", words),
  // chapter-head: words => upper(words),
  // title-head: words => none,
  // folio: number => [– #number –],
  // badge: (number, size) => text(size: size, weight: "bold", number + "."),
  // divider: line(length: 4 * normal, stroke: 1pt + ink),
  // opener-align: center,
  // title-backdrop: (width, height) => place(rect(width: width, height: height, fill: tint(15%))),
  // opener-backdrop: (width, height) => place(dy: 0.9 * height, line(length: width, stroke: 2pt + tint(50%))),
  // cover-backdrop: (width, height, colours) => place(rect(width: 0.04 * width, height: height, fill: colours.accent)),
)
