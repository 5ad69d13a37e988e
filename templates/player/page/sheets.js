// The printed pages. The browser's own Print command finds the puzzle's sheet ready, with givens and clues only.
/* global Dom, Drawing, Ids, Words */
/* exported Sheets */
"use strict";

const Sheets = (() => {
  /**
   * @param {string} heading
   * @param {Made} made
   * @param {number[]} digits
   * @param {string} rules
   */
  function sheet(heading, { id, puzzle }, digits, rules) {
    const header = Dom.html("header", {}, Dom.html("h2", {}, heading), Dom.html("p", {}, Ids.write(id)));
    return Dom.html("section", { class: "sheet" }, header, Drawing.puzzle(puzzle, digits), Dom.html("p", {}, rules));
  }

  /** @param {Made | null} made */
  function prepare(made) {
    const rules = Array.from(document.querySelectorAll(".rule:not([hidden]) > p"), (rule) => rule.textContent).join(
      " ",
    );
    Dom.get("sheets").replaceChildren(...(made ? [sheet(Words.title(made.id), made, made.puzzle.givens, rules)] : []));
  }

  /**
   * Phones go on laying pages out after `print` has returned, so the key stays until the player is back at the page.
   * @param {Made} made
   * @param {number[]} answer
   */
  function printWithKey(made, answer) {
    const key = sheet("Answer key", made, answer, "");
    prepare(made);
    Dom.get("sheets").append(key);
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => key.remove(), { once: true });
    print();
  }

  /** @param {Made} made */
  function printPuzzle(made) {
    prepare(made);
    print();
  }

  return { prepare, printPuzzle, printWithKey };
})();
