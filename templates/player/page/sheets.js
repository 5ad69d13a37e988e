// The printed pages. The browser's own Print command finds the puzzle's sheet ready, with givens and clues only.
/* global Dom, Drawing, Labels, Words */
/* exported Sheets */
"use strict";

const Sheets = (() => {
  /**
   * @param {string} heading
   * @param {Opened} puzzle
   * @param {number[]} digits
   * @param {string} rules
   */
  function sheet(heading, puzzle, digits, rules) {
    const header = Dom.html("header", {}, Dom.html("h2", {}, heading), Dom.html("p", {}, puzzle.id ?? ""));
    return Dom.html("section", { class: "sheet" }, header, Drawing.whole(puzzle, digits), Dom.html("p", {}, rules));
  }

  /** @param {Opened | null} puzzle */
  function prepare(puzzle) {
    const sheets = puzzle ? [sheet(Labels.title(puzzle), puzzle, puzzle.givens, puzzle.rules.join(" "))] : [];
    Dom.get("sheets").replaceChildren(...sheets);
  }

  /**
   * Phones go on laying pages out after `print` has returned, so the key stays until the player is back at the page.
   * @param {Opened} puzzle
   */
  function printWithKey(puzzle) {
    const key = sheet(Words.say("answerKey"), puzzle, puzzle.solution, "");
    prepare(puzzle);
    Dom.get("sheets").append(key);
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => key.remove(), { once: true });
    print();
  }

  /** @param {Opened} puzzle */
  function printPuzzle(puzzle) {
    prepare(puzzle);
    print();
  }

  return { prepare, printPuzzle, printWithKey };
})();
