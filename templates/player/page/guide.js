// The rules under the game, with their drawn examples.
/* global Dom, Drawing, Words */
/* exported Guide */
"use strict";

const Guide = (() => {
  /** @type {(className: string, drawing: SVGElement, caption: Phrase) => HTMLElement} */
  const figure = (className, drawing, caption) =>
    Dom.html("figure", { class: className }, drawing, Dom.html("figcaption", {}, Words.say(caption)));

  /**
   * A row with its clue, and the cells between its 1 and 9 picked out.
   * @param {number} clue
   * @param {number[]} digits
   */
  function sandwich(clue, digits) {
    const [start, end] = [digits.indexOf(1), digits.indexOf(9)].sort();
    const parts = [
      Drawing.rect("ground", 0, 0, 9, 1),
      Drawing.rect("picked", start + 1, 0, end - start - 1, 1),
      ...digits.map((_, at) => Drawing.rect("cell-lines", at, 0, 1)),
      Drawing.rect("outline", 0, 0, 9, 1),
      Drawing.text("sum", -0.55, 0.5, clue),
      ...digits.map((digit, at) => Drawing.text(at === start || at === end ? "given" : "entry", at + 0.5, 0.5, digit)),
    ];
    return Drawing.picture([-1, 0, 10, 1], parts);
  }

  /**
   * The empty figure, with a dot in a cell that lies in the most units, and those units picked out.
   * @param {Opened} puzzle
   */
  function reach(puzzle) {
    const { units, positions, side } = puzzle;
    const unitsOf = (/** @type {number} */ cell) => units.filter(({ cells }) => cells.includes(cell));
    const counts = positions.map((_, cell) => unitsOf(cell).length);
    const cell = counts.indexOf(Math.max(...counts), counts.every((count) => count === counts[0]) ? side + 1 : 0);
    const peers = [...new Set(unitsOf(cell).flatMap(({ cells }) => cells))];
    const picked = peers.map((peer) => Drawing.rect("picked", positions[peer][1], positions[peer][0], 1));
    const dot = Drawing.text("given", positions[cell][1] + 0.5, positions[cell][0] + 0.5, "●");
    const parts = [...Drawing.grounds(puzzle), ...picked, ...Drawing.lines({ ...puzzle, cages: [] }), dot];
    return Drawing.picture([0, 0, side, side], parts);
  }

  /** @param {Opened} puzzle */
  function show(puzzle) {
    const examples = [figure("square", reach(puzzle), "exampleReach")];
    if (Drawing.gutter(puzzle) > 0) {
      examples.unshift(
        figure("line", sandwich(12, [6, 2, 1, 4, 3, 5, 9, 8, 7]), "exampleSum"),
        figure("line", sandwich(0, [5, 7, 3, 8, 2, 9, 1, 6, 4]), "exampleZero"),
      );
    }
    Dom.get("rules").replaceChildren(...Dom.paragraphs(puzzle.rules), ...examples);
    Dom.say("terms", puzzle.terms.join(" "));
    Dom.say("digit-keys", `${puzzle.symbols[0]} … ${puzzle.symbols.at(-1)}`);
    Dom.get("two-digits").hidden = !puzzle.symbols.includes("10");
    Dom.get("guide").hidden = false;
  }

  return { show };
})();
