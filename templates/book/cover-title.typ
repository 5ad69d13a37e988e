// The title, in a theme's lettering and as large as fits.

#import "cover-setup.typ": *

#let lettered(design, size, words) = {
  set par(leading: 0.3em, justify: false)
  text(font: settings.display_fonts, size: size, tracking: -0.015em, hyphenate: false, design.lettering(words))
}

// The largest size, up to this one, at which each of `runs` fits `width` and `height` without breaking a word.
// Needs context.
#let title-size(design, runs, size, width, height) = {
  // A line may also end at a hyphen between letters.
  let words = runs.join(" ").replace(regex("\p{L}-\p{L}"), found => found.text.replace("-", "- ")).split()
  let fits(size) = (
    words.all(word => measure(lettered(design, size, word)).width <= width)
      and runs.map(run => measure(lettered(design, size, run), width: width).height).sum() <= height
  )
  while size > least and not fits(size) { size = calc.max(least, 0.96 * size) }
  size
}

// Lines of about one length, so that the last is not a lone word.
#let title-lines(design, size, words, width) = balanced(lettered(design, size, words), width)

// The front's title, and the `size` of its smallest words. `zoom` is under 1 on a crowded front. Needs context.
#let front-title(design, width, zoom) = {
  let largest = zoom * scaled(design.title-size)
  let fitted(runs, size, share) = title-size(design, runs, size, width, zoom * share * height)
  if data.big_title == none {
    // A long title takes more room, and so stays well above the other names.
    let size = calc.max(fitted((data.title,), largest, design.title-share), fitted((data.title,), largest / 2, 0.3))
    return (size: size, body: pad(bottom: 0.1 * size, title-lines(design, size, data.title, width)))
  }

  let (before, big, after) = data.big_title
  let line(size) = text(top-edge: "bounds", bottom-edge: "bounds", lettered(design, size, big.replace("\n", " ")))
  let ink = measure(line(100pt))
  let big-size = calc.max(least, 100pt * calc.min(0.98 * width / ink.width, zoom * 0.19 * height / calc.max(ink.height, 60pt)))
  let rest = (before, after).filter(run => run != "")
  let size = if rest == () { big-size } else {
    let largest = calc.max(least, calc.min(largest, 0.62 * big-size))
    calc.max(fitted(rest, largest, 0.13), fitted(rest, calc.min(largest, zoom * scaled(28pt)), 0.24))
  }
  let lines(run) = if run != "" { pad(bottom: 0.1 * size, title-lines(design, size, run, width)) }
  let parts = (lines(before), block(width: width, line(big-size)), lines(after))
  (size: size, body: stack(spacing: 0.32 * size, ..parts.filter(part => part != none)))
}
