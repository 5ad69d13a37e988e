// The cells of the board: what each shows, and what a screen reader says of it.
/* global Dom, Drawing, Labels, Words */
/* exported Cells */
"use strict";

/**
 * All that the board shows at one moment.
 * @typedef {object} Scene
 * @property {Timeline} timeline
 * @property {Judgement} judgement
 * @property {Remark | null} remark the stage of a hint
 */

class Cells {
  /** @type {HTMLElement[]} */
  elements;
  #puzzle;
  #places;
  /** @type {string[]} What each cell was last drawn from. */
  #drawn = [];

  /** @param {Opened} puzzle */
  constructor(puzzle) {
    this.#puzzle = puzzle;
    this.elements = puzzle.givens.map((given) =>
      Dom.html("div", { role: "gridcell", "aria-readonly": String(given > 0) }),
    );
    this.#places = puzzle.givens.map((_, cell) => Labels.place(puzzle, cell));
  }

  /**
   * @param {Scene} scene
   * @param {number} selected
   */
  render({ timeline: { contents, complete }, judgement, remark }, selected) {
    // A hint's marks must not be lost among others.
    const quiet = complete || remark !== null;
    const groups = quiet ? [] : [...this.#puzzle.units, ...this.#puzzle.groups];
    const peers = new Set(groups.flatMap((cells) => (cells.includes(selected) ? cells : [])));
    const twin = quiet ? 0 : contents[selected].digit;
    const conflicting = new Set(judgement.conflicts.flatMap(({ cells }) => cells));

    this.elements.forEach((element, cell) => {
      const told = remark?.notes.find((notes) => notes.cell === cell);
      const lent = remark?.lent.find((lent) => lent.cell === cell);
      const state = JSON.stringify([contents[cell], conflicting.has(cell), told, lent]);
      if (this.#drawn[cell] !== state) this.#draw(cell, contents[cell], conflicting.has(cell), told, lent);
      this.#drawn[cell] = state;
      element.tabIndex = cell === selected ? 0 : -1;
      element.setAttribute("aria-selected", String(cell === selected));
      element.classList.toggle("peer", peers.has(cell));
      element.classList.toggle("twin", twin > 0 && contents[cell].digit === twin);
      element.classList.toggle("area", remark?.area.includes(cell) ?? false);
      element.classList.toggle("evidence", remark?.cells.includes(cell) ?? false);
    });
  }

  /**
   * @param {number} cell
   * @param {Content} content
   * @param {boolean} conflicting
   * @param {Remark["notes"][number]} [told] a hint's notes, which show in place of the player's
   * @param {Lent} [lent] a hint's digit, which does so too
   */
  #draw(cell, content, conflicting, told, lent) {
    const element = this.elements[cell];
    const notes = this.#notes(told?.digits ?? content.notes, told?.struck ?? []);
    notes.classList.toggle("told", told !== undefined);
    const digit = this.#puzzle.symbols[(lent ?? content).digit - 1];
    element.replaceChildren(digit ?? (lent ? "?" : notes));

    const facts = [Labels.content(this.#puzzle, cell, content), ...this.#puzzle.surroundings[cell]];
    if (lent) facts.splice(1, 0, Words.say(digit ? "lent" : "needed", { digit }));
    if (conflicting) facts.push(Words.say("conflicting"));
    element.setAttribute("aria-label", `${this.#places[cell]}: ${facts.join(", ")}`);
    element.setAttribute("aria-invalid", String(conflicting));
    element.classList.toggle("lent", lent !== undefined);
    element.classList.toggle("helped", content.helped ?? false);
  }

  /**
   * Each digit has its own place, and below labels in the corners the places keep to two rows. More than nine places would
   * be too small to read, so in larger puzzles the notes close up, and take only as many places as they need.
   * @param {number[]} digits
   * @param {number[]} struck
   */
  #notes(digits, struck) {
    const { size, marks, symbols } = this.#puzzle;
    const closedUp = size > 9;
    const places = closedUp ? Math.max(4, digits.length) : size;
    const columns = Math.ceil(Drawing.hasCornerLabels(marks) ? places / 2 : Math.sqrt(places));
    const notes = digits.flatMap((digit, index) => {
      const place = closedUp ? index : digit - 1;
      const note = Dom.html(struck.includes(digit) ? "s" : "span", {}, symbols[digit - 1]);
      note.style.left = `${(100 * ((place % columns) + 0.5)) / columns}%`;
      note.style.top = `${(100 * (Math.floor(place / columns) + 0.5)) / Math.ceil(places / columns)}%`;
      return [note, " "];
    });
    const box = Dom.html("div", { class: "notes" }, ...notes);
    box.style.setProperty("--note-columns", String(columns));
    return box;
  }
}
