// The rules under the game, with their drawn examples.
/* global Dom, Drawing, Words */
/* exported Guide */
"use strict";

const Guide = (() => {
  /** @type {(className: string, drawing: SVGElement, caption: string) => HTMLElement} */
  const figure = (className, drawing, caption) =>
    Dom.html("figure", { class: className }, drawing, Dom.html("figcaption", {}, caption));

  /**
   * The empty figure, with a dot in a cell that lies in the most units, and those units picked out.
   * @param {Opened} puzzle
   */
  function reach(puzzle) {
    const { units, positions, side } = puzzle;
    const unitsOf = (/** @type {number} */ cell) => units.filter((cells) => cells.includes(cell));
    const counts = positions.map((_, cell) => unitsOf(cell).length);
    const cell = counts.indexOf(Math.max(...counts), counts.every((count) => count === counts[0]) ? side + 1 : 0);
    const peers = [...new Set(unitsOf(cell).flat())];
    const picked = peers.map((peer) => Drawing.rect("picked", positions[peer][1], positions[peer][0], 1));
    const dot = Drawing.text("given", positions[cell][1] + 0.5, positions[cell][0] + 0.5, "●");
    const bare = { ...puzzle, marks: puzzle.marks.filter(({ role }) => role === "unit") };
    const parts = [...Drawing.grounds(bare), ...picked, ...Drawing.lines(bare), dot];
    return Drawing.picture([0, 0, side, side], parts);
  }

  /** @param {Opened} puzzle */
  function show(puzzle) {
    const examples = [
      ...puzzle.examples.map((example) => figure("line", Drawing.row(example), example.caption)),
      figure("square", reach(puzzle), Words.say("exampleReach")),
    ];
    Dom.get("rules").replaceChildren(...Dom.paragraphs(puzzle.rules), ...examples);
    Dom.say("terms", puzzle.terms.join(" "));
    Dom.say("digit-keys", `${puzzle.symbols[0]} … ${puzzle.symbols.at(-1)}`);
    Dom.get("two-digits").hidden = !puzzle.symbols.includes("10");
    Dom.get("guide").hidden = false;
  }

  return { show };
})();
