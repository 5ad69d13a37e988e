// The rules under the game, with their drawn examples.
/* global Dom, Drawing, Keys, Words */
/* exported Guide */
"use strict";

const Guide = (() => {
  /** @type {(className: string, drawing: SVGElement, caption: string) => HTMLElement} */
  const figure = (className, drawing, caption) =>
    Dom.html("figure", { class: className }, drawing, Dom.html("figcaption", {}, caption));

  /**
   * The empty figure, with a dot in a cell that sees the most others, and a cross in each of those. A kakuro's cell sees
   * its runs. A tint would not do, because some figures have shaded cells of their own.
   * @param {Opened} puzzle
   */
  function reach(puzzle) {
    const { units, groups, positions, width, height } = puzzle;
    const sets = units.length > 0 ? units : groups;
    const peersOf = (/** @type {number} */ cell) => new Set(sets.filter((cells) => cells.includes(cell)).flat());
    const counts = positions.map((_, cell) => peersOf(cell).size);
    const isEven = counts.every((count) => count === counts[0]);
    const cell = isEven ? (width + 1) % counts.length : counts.indexOf(Math.max(...counts));
    const crosses = [...peersOf(cell)].filter((peer) => peer !== cell).map((peer) => Drawing.cross(positions[peer]));
    const dot = Drawing.text("given", positions[cell][1] + 0.5, positions[cell][0] + 0.5, "●");
    const bare = { ...puzzle, marks: puzzle.marks.filter(({ role }) => role === "unit") };
    const parts = [...Drawing.grounds(bare), ...Drawing.lines(bare), ...crosses, dot];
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
    // A key that is one of the puzzle's symbols writes that symbol, and so is no shortcut.
    for (const element of Dom.get("guide").querySelectorAll("[data-command]")) {
      const stroke = { key: element.textContent?.toLowerCase() ?? "", code: "", chord: false, shift: false };
      element.toggleAttribute("hidden", Keys.read(stroke, puzzle.symbols) !== element.getAttribute("data-command"));
    }
    Dom.get("two-digits").hidden = !puzzle.symbols.includes("10");
    Dom.get("guide").hidden = false;
  }

  return { show };
})();
