// The key to a book's symbols, from which a reader knows them all even where a puzzle's givens lack one.

#import "drawing.typ": *

// The first `size` symbols in a row, in the middle of a block of this `width` and `height`. The height must be at least
// 1.4 times the least type size.
#let symbol-key(size, width, height) = {
  let pitch = calc.min(1.25 * height, width / (size + 0.4))
  let mark-size = calc.max(least, if settings.symbol_pictures == none { 0.62 } else { 0.8 } * calc.min(pitch, height))
  let marks = range(1, size + 1).map(digit => digit-mark(mark-size, "bold", digit))
  let row = grid(columns: (pitch,) * size, rows: height, align: center + horizon, ..marks)
  block(width: width, height: height, align(center, block(fill: shade, radius: 0.2 * height, inset: (x: 0.2 * pitch), row)))
}
