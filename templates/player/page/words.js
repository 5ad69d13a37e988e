// Puzzles, cells and clues put into words.
/* global Variants */
/* exported Words */
"use strict";

const Words = (() => {
  /** @param {string} text */
  const capital = (text) => text[0].toUpperCase() + text.slice(1);

  /** @param {Id} id */
  const title = ({ variant, level }) => `${capital(variant)}, ${level}`;

  /**
   * Rows and columns belong to one grid, so a shared cell has two places.
   * @param {Variant} variant
   * @param {number} cell
   */
  function place(variant, cell) {
    const figure = Variants.figure(variant);
    const { row, column, grids } = figure.cells[cell];
    const places = grids.map(({ name, top, left }) => {
      return `${figure.grids.length > 1 ? `${name} grid, ` : ""}row ${row - top + 1}, column ${column - left + 1}`;
    });
    return capital(places.reverse().join(", shared with "));
  }

  /**
   * A cell as a screen reader speaks it.
   * @param {Puzzle} puzzle
   * @param {number} cell
   * @param {Content} content
   * @param {Marks} marks
   */
  function cell({ variant, givens }, cell, { digit, notes }, marks) {
    const parts = [digit ? `${givens[cell] ? "given " : ""}${digit}` : "blank"];
    if (notes.length > 0) parts.push(`notes ${notes.join(" ")}`);
    if (marks.repeats.has(cell)) parts.push("repeated");
    if (marks.misses.has(cell)) parts.push("in a sandwich that cannot reach its clue");
    return `${place(variant, cell)}: ${parts.join(", ")}`;
  }

  /** @param {number} index among the figure's lines */
  const line = (index) => (index < 9 ? `Row ${index + 1}` : `Column ${index - 8}`);

  /** @type {Record<ClueStatus, string>} */
  const STATUS = { open: "open", met: "met", broken: "cannot be reached" };

  return { capital, title, place, cell, line, STATUS };
})();
