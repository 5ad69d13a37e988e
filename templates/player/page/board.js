// The figure on the screen: its layers, the selection, and the zoom.
/* global Cells, Dom, Drawing, Labels, Views */
/* exported Board */
"use strict";

class Board {
  selected;
  #puzzle;
  #cells;
  #whole;
  #parts;
  #view;
  #onSelect;
  /** The labels outside the figure, each with its cells. */
  #clues;

  /**
   * @param {Opened} puzzle
   * @param {() => void} onSelect called when the selection or the zoom has changed
   */
  constructor(puzzle, onSelect) {
    this.#puzzle = puzzle;
    this.#onSelect = onSelect;
    this.#cells = new Cells(puzzle);
    this.#view = this.#whole = Views.whole(puzzle);
    this.#parts = Views.parts(puzzle);
    this.selected = Math.max(0, puzzle.givens.indexOf(0));
    this.#cells.elements.forEach((element, cell) => {
      element.addEventListener("focus", () => this.select(cell));
      element.addEventListener("click", () => this.#tap(cell));
    });
    this.#clues = Drawing.labels(puzzle.marks).map((label) => {
      const element = Dom.html("span", {}, label.text);
      const [x, y] = Drawing.centreOf(label, puzzle.side);
      element.style.left = `calc(${x} * var(--cell))`;
      element.style.top = `calc(${y} * var(--cell))`;
      return { element, cells: label.cells };
    });
    this.#layOut();
  }

  get canZoom() {
    return this.#parts.length > 0;
  }

  get zoomed() {
    return this.#view !== this.#whole;
  }

  toggleZoom() {
    this.#show(this.zoomed ? this.#whole : this.#partAround([this.selected]));
  }

  /**
   * Changes the zoom, if it must, so that all these cells can be seen and read.
   * @param {number[]} cells
   */
  bringIntoView(cells) {
    if (!this.#cramped && cells.every((cell) => this.#view.cells.includes(cell))) return;
    const view = this.#partAround(cells);
    if (!view.cells.includes(this.selected)) this.selected = cells[0];
    this.#show(view);
  }

  /**
   * Selects a cell. The zoom follows it, and so does the focus if the grid has it.
   * @param {number} cell
   */
  select(cell) {
    if (cell === this.selected) return;
    this.selected = cell;
    this.#show(this.#view.cells.includes(cell) ? this.#view : this.#partAround([cell]));
  }

  /** It never scrolls, which would move the pad from under a finger. */
  focus() {
    this.#cells.elements[this.selected].focus({ preventScroll: true });
  }

  /**
   * Moves the selection one cell, or across a gap. It stops at the edge.
   * @param {number} down
   * @param {number} right
   */
  move(down, right) {
    const { positions, side } = this.#puzzle;
    const [fromRow, fromColumn] = positions[this.selected];
    for (let n = 1; n < side; n++) {
      const to = positions.findIndex(
        ([row, column]) => row === fromRow + n * down && column === fromColumn + n * right,
      );
      if (to < 0) continue;
      this.select(to);
      return;
    }
  }

  /** @param {Scene} scene */
  render(scene) {
    const { timeline, judgement, remark } = scene;
    this.#cells.render(scene, this.selected);
    this.#clues.forEach(({ element, cells }, index) => {
      const current = remark ? cells.every((cell) => remark.area.includes(cell)) : cells.includes(this.selected);
      element.setAttribute("class", `${judgement.labels[index]}${current && !timeline.complete ? " current" : ""}`);
    });
    Dom.get("board").classList.toggle("numbered", remark !== null || judgement.conflicts.length > 0);
    Dom.get("board").classList.toggle("hinting", remark !== null);
  }

  /** Whether several grids on show make the cells too small to write in. */
  get #cramped() {
    const smallest = matchMedia("(pointer: coarse)").matches ? 30 : 22;
    const tiny = this.#cells.elements[this.selected].offsetWidth < smallest;
    return tiny && !this.zoomed && this.#puzzle.grids.length > 1;
  }

  /** @param {number} cell */
  #tap(cell) {
    this.select(cell);
    this.bringIntoView([cell]);
  }

  /** @param {number[]} cells */
  #partAround(cells) {
    return Views.around(this.#puzzle, this.#parts, cells) ?? this.#whole;
  }

  /** @param {View} view */
  #show(view) {
    const focused = Dom.get("board").contains(document.activeElement);
    if (view !== this.#view) {
      this.#view = view;
      this.#layOut();
    }
    this.#onSelect();
    if (focused) this.focus();
  }

  #layOut() {
    const puzzle = this.#puzzle;
    const { top, left, span, cells, grid } = this.#view;
    const rows = Array.from({ length: span }, () => Dom.html("div", { role: "row" }));
    for (const cell of cells) {
      const [row, column] = puzzle.positions[cell];
      const element = this.#cells.elements[cell];
      element.style.gridColumn = String(column - left + 1);
      element.setAttribute("aria-colindex", String(column - left + 1));
      rows[row - top].append(element);
    }
    /** @type {(className: string, first: number) => HTMLElement} */
    const ruler = (className, first) => {
      const numbers = rows.map((_, n) => Dom.html("span", {}, String(first + n + 1)));
      return Dom.html("div", { class: `ruler ${className}`, "aria-hidden": "true" }, ...numbers);
    };

    const board = Dom.get("board");
    const name = (grid !== null && puzzle.grids[grid].name) || Labels.title(puzzle);
    board.style.setProperty("--span", String(span));
    const room = Drawing.room(puzzle.marks);
    board.style.setProperty("--gutter", String(Math.max(room.left + room.right, room.top + room.bottom)));
    board.style.setProperty("--left", String(room.left));
    board.style.setProperty("--top", String(room.top));
    board.classList.toggle("dense", span > 9);
    board.classList.toggle("outlined", Drawing.hasOutlines(puzzle.marks));
    board.classList.toggle("many-digits", puzzle.size > 9);
    board.replaceChildren(
      Drawing.picture([left, top, span, span], Drawing.grounds(puzzle)),
      Dom.html("div", { role: "grid", "aria-label": name, "aria-colcount": span }, ...rows),
      Drawing.picture([left, top, span, span], Drawing.lines(puzzle, grid)),
      Dom.html("div", { class: "clues", "aria-hidden": "true" }, ...this.#clues.map(({ element }) => element)),
      ruler("of-rows", top),
      ruler("of-columns", left),
    );
  }
}
