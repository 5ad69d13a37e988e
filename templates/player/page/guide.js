// The rules under the game, with their drawn examples.
/* global Dom, Drawing, Words */
/* exported Guide */
"use strict";

const Guide = (() => {
  /** @type {(className: string, drawing: SVGElement, caption: string) => HTMLElement} */
  const figure = (className, drawing, caption) =>
    Dom.html("figure", { class: className }, drawing, Dom.html("figcaption", {}, caption));

  /**
   * The empty figure, with a dot in a cell that sees the most others, and those picked out. A kakuro's sees its runs.
   * @param {Opened} puzzle
   */
  function reach(puzzle) {
    const { units, groups, positions, width, height, rulings } = puzzle;
    const sets = units.length > 0 ? units : groups;
    const peersOf = (/** @type {number} */ cell) => new Set(sets.filter((cells) => cells.includes(cell)).flat());
    const counts = positions.map((_, cell) => peersOf(cell).size);
    const isEven = counts.every((count) => count === counts[0]);
    const cell = isEven ? (width + 1) % counts.length : counts.indexOf(Math.max(...counts));
    const picked = Array.from(peersOf(cell), (peer) => {
      const [top, left] = positions[peer].map((line) => line + rulings.inset);
      return Drawing.rect("picked", left, top, 1 - 2 * rulings.inset);
    });
    const dot = Drawing.text("given", positions[cell][1] + 0.5, positions[cell][0] + 0.5, "●");
    const bare = { ...puzzle, marks: puzzle.marks.filter(({ role }) => role === "unit") };
    const parts = [...Drawing.grounds(bare), ...picked, ...Drawing.lines(bare), dot];
    return Drawing.picture([0, 0, width, height], parts);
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
