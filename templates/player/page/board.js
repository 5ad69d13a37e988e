// The grid on the screen: its cells and clues, the selection, and the zoom to one grid.
/* global Dom, Drawing, Variants, Words */
/* exported Board */
"use strict";

class Board {
  selected;
  /** @type {Grid | null} */
  #zoom = null;
  #puzzle;
  #figure;
  #onSelect;
  /** @type {HTMLElement[]} */
  #cells;
  /** @type {HTMLElement[]} */
  #clues;

  /**
   * @param {Puzzle} puzzle
   * @param {() => void} onSelect called when the selection or the zoom has changed
   */
  constructor(puzzle, onSelect) {
    this.#puzzle = puzzle;
    this.#figure = Variants.figure(puzzle.variant);
    this.#onSelect = onSelect;
    this.selected = puzzle.givens.indexOf(0);
    this.#cells = puzzle.givens.map((given, cell) => {
      const element = Dom.html("div", { role: "gridcell", "aria-readonly": String(given > 0) });
      // A screen reader's click does not move the focus.
      for (const type of ["focus", "click"]) element.addEventListener(type, () => this.select(cell));
      return element;
    });
    this.#clues = puzzle.clues.map((clue) => Dom.html("span", {}, String(clue)));
    this.#layOut();
  }

  /** The one grid that is shown, or null for the whole figure. */
  get zoom() {
    return this.#zoom;
  }

  /** @param {Grid | null} grid */
  zoomTo(grid) {
    this.#zoom = grid;
    if (grid && !grid.cells.includes(this.selected)) this.selected = grid.cells[0];
    this.#layOut();
    this.#onSelect();
  }

  /**
   * Selects a cell. The zoom follows it, and so does the focus if the grid has it.
   * @param {number} cell
   */
  select(cell) {
    if (cell === this.selected) return;
    const focused = Dom.get("board").contains(document.activeElement);
    this.selected = cell;
    if (this.#zoom && !this.#zoom.cells.includes(cell)) this.zoomTo(this.#figure.cells[cell].grids[0]);
    else this.#onSelect();
    if (focused) this.focus();
  }

  focus() {
    this.#cells[this.selected].focus();
  }

  /**
   * Moves the selection one cell, or across a gap. It stops at the edge.
   * @param {number} down
   * @param {number} right
   */
  move(down, right) {
    const { cells, size } = this.#figure;
    const from = cells[this.selected];
    for (let n = 1; n < size; n++) {
      const to = cells.findIndex(
        ({ row, column }) => row === from.row + n * down && column === from.column + n * right,
      );
      if (to < 0) continue;
      this.select(to);
      return;
    }
  }

  /** @param {Timeline} timeline */
  render({ contents, marks, solved }) {
    const peers = new Set(solved ? [] : this.#figure.cells[this.selected].peers);
    const twin = solved ? 0 : contents[this.selected].digit;
    this.#cells.forEach((element, cell) => {
      const label = Words.cell(this.#puzzle, cell, contents[cell], marks);
      // The label tells everything that the cell holds, so it also tells whether that has changed.
      if (element.getAttribute("aria-label") !== label) {
        const { digit, notes } = contents[cell];
        const pencilled = notes.map((note) => Dom.html("span", { class: `note note-${note}` }, String(note)));
        element.replaceChildren(...(digit ? [String(digit)] : pencilled.flatMap((note) => [" ", note]).slice(1)));
        element.setAttribute("aria-label", label);
        element.setAttribute("aria-invalid", String(marks.repeats.has(cell) || marks.misses.has(cell)));
      }
      element.tabIndex = cell === this.selected ? 0 : -1;
      element.setAttribute("aria-selected", String(cell === this.selected));
      element.classList.toggle("peer", peers.has(cell));
      element.classList.toggle("twin", twin > 0 && contents[cell].digit === twin);
    });
    this.#clues.forEach((element, line) => {
      element.className = marks.clues[line];
      element.classList.toggle("current", !solved && this.#figure.lines[line].includes(this.selected));
    });
  }

  #layOut() {
    const grids = this.#zoom ? [this.#zoom] : this.#figure.grids;
    const { top, left } = this.#zoom ?? { top: 0, left: 0 };
    const span = this.#zoom ? 9 : this.#figure.size;
    const rows = Array.from({ length: span }, () => Dom.html("div", { role: "row" }));
    this.#figure.cells.forEach(({ row, column, grids: over }, cell) => {
      if (!over.some((grid) => grids.includes(grid))) return;
      this.#cells[cell].style.gridColumn = String(column - left + 1);
      this.#cells[cell].setAttribute("aria-colindex", String(column - left + 1));
      rows[row - top].append(this.#cells[cell]);
    });

    const board = Dom.get("board");
    const name = this.#zoom ? `${this.#zoom.name} grid` : `${this.#puzzle.variant} puzzle`;
    board.style.setProperty("--span", String(span));
    board.style.setProperty("--gutter", String(this.#clues.length > 0 ? Drawing.GUTTER : 0));
    board.classList.toggle("dense", span > 9);
    board.replaceChildren(
      Drawing.picture([left, top, span, span], Drawing.grounds(this.#figure, grids)),
      Dom.html("div", { role: "grid", "aria-label": Words.capital(name), "aria-colcount": span }, ...rows),
      Drawing.picture([left, top, span, span], Drawing.lines(grids)),
      Dom.html("div", { class: "clues of-rows", "aria-hidden": "true" }, ...this.#clues.slice(0, 9)),
      Dom.html("div", { class: "clues of-columns", "aria-hidden": "true" }, ...this.#clues.slice(9)),
    );
  }
}
