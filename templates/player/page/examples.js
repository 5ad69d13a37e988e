// The drawn examples beside the rules.
/* global Dom, Drawing, Variants */
/* exported Examples */
"use strict";

const Examples = (() => {
  /**
   * A row with its clue, and the cells between its 1 and 9 picked out.
   * @param {number[]} digits
   */
  function sandwich(digits) {
    const [start, end] = [digits.indexOf(1), digits.indexOf(9)].sort();
    const clue = digits.slice(start + 1, end).reduce((sum, digit) => sum + digit, 0);
    const parts = [
      Drawing.rect("ground", 0, 0, 9, 1),
      Drawing.rect("picked", start + 1, 0, end - start - 1, 1),
      ...digits.map((_, at) => Drawing.rect("cell-lines", at, 0, 1)),
      Drawing.rect("outline", 0, 0, 9, 1),
      Drawing.number("sum", -0.55, 0.5, clue),
      ...digits.map((digit, at) =>
        Drawing.number(at === start || at === end ? "given" : "entry", at + 0.5, 0.5, digit),
      ),
    ];
    return Drawing.picture([-1, 0, 10, 1], parts);
  }

  /** A grid with one row, one column and one box filled in. */
  function units() {
    const figure = Variants.figure("classic");
    const rows = [
      "......2..",
      "384529176",
      "......4..",
      "......9..",
      "......7..",
      "......6..",
      "519...3..",
      "827...5..",
      "463...8..",
    ];
    const digits = [...rows.join("")].flatMap((digit, cell) => {
      const { row, column } = figure.cells[cell];
      return digit === "." ? [] : [Drawing.number("given", column + 0.5, row + 0.5, Number(digit))];
    });
    const picked = [
      Drawing.rect("picked", 0, 1, 9, 1),
      Drawing.rect("picked", 6, 0, 1, 9),
      Drawing.rect("picked", 0, 6, 3),
    ];
    const parts = [...Drawing.grounds(figure, figure.grids), ...picked, ...Drawing.lines(figure.grids), ...digits];
    return Drawing.picture([0, 0, 9, 9], parts);
  }

  function draw() {
    Dom.get("example-units").prepend(units());
    Dom.get("example-sum").prepend(sandwich([6, 2, 1, 4, 3, 5, 9, 8, 7]));
    Dom.get("example-zero").prepend(sandwich([5, 7, 3, 8, 2, 9, 1, 6, 4]));
    for (const variant of /** @type {const} */ (["windmill", "samurai"])) {
      Dom.get(`example-${variant}`).prepend(Drawing.puzzle({ variant, givens: [], clues: [] }, []));
    }
  }

  /**
   * Shows the rules of one variant.
   * @param {Variant} variant
   */
  function show(variant) {
    for (const rule of document.querySelectorAll("[data-variant]")) {
      rule.toggleAttribute("hidden", rule.getAttribute("data-variant") !== variant);
    }
  }

  return { draw, show };
})();
