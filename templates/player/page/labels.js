// Puzzles and cells put into words.
/* global Words */
/* exported Labels */
"use strict";

const Labels = (() => {
  /** @param {{ variant: Named, level: Named | null }} puzzle */
  const title = ({ variant, level }) => (level ? `${variant.name} · ${level.name}` : variant.name);

  /**
   * Rows and columns count across the whole figure, as they do in hints.
   * @param {Opened} puzzle
   * @param {number} cell
   */
  function place({ positions, grids }, cell) {
    const [row, column] = positions[cell];
    const place = Words.say("place", { row: row + 1, column: column + 1 });
    const names = grids.filter(({ cells }) => cells.includes(cell)).map(({ name }) => name);
    return grids.length > 1 ? `${place} (${names.join(", ")})` : place;
  }

  /**
   * What a cell holds, as a screen reader speaks it.
   * @param {Opened} puzzle
   * @param {number} cell
   * @param {Content} content
   */
  function content({ givens, symbols }, cell, { digit, notes, helped }) {
    const symbol = symbols[digit - 1];
    if (digit) return givens[cell] || helped ? Words.say(helped ? "fromHelp" : "given", { digit: symbol }) : symbol;
    if (notes.length === 0) return Words.say("blank");
    return Words.say("noted", { notes: notes.map((note) => symbols[note - 1]).join(" ") });
  }

  return { title, place, content };
})();
