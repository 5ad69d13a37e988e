// The figure on the screen: its layers, the selection, and the zoom.
/* global Cells, Dom, Drawing, Labels, Views */
/* exported Board */
"use strict";

class Board {
  /** @type {number} */
  selected;
  #puzzle;
  #cells;
  /** @type {View} */
  #view;
  /** It holds even while a long run or a hint needs the whole figure, so that the zoom comes back afterwards. */
  #wantsZoom = false;
  #onSelect;
  /** The labels outside the figure, each with its cells. */
  #clues;

  /**
   * @param {Opened} puzzle
   * @param {() => void} onSelect called when the selection or the zoom has changed
   * @param {Board} [earlier] a board of the same puzzle in other words, whose selection and zoom are kept
   */
  constructor(puzzle, onSelect, earlier) {
    this.#puzzle = puzzle;
    this.#onSelect = onSelect;
    this.#cells = new Cells(puzzle);
    this.#view = earlier ? earlier.#view : Views.whole(puzzle);
    this.#wantsZoom = earlier ? earlier.#wantsZoom : false;
    this.selected = earlier ? earlier.selected : Math.max(0, puzzle.givens.indexOf(0));
    this.#cells.elements.forEach((element, cell) => {
      element.addEventListener("focus", () => this.select(cell));
      element.addEventListener("click", () => this.#tap(cell));
    });
    this.#clues = Drawing.labels(puzzle.marks).map((label) => {
      const element = Dom.html("span", {}, label.text);
      const [x, y] = Drawing.centreOf(label, puzzle.width, puzzle.height);
      element.style.left = `calc(${x} * var(--cell))`;
      element.style.top = `calc(${y} * var(--cell))`;
      return { element, cells: label.cells };
    });
    this.#layOut();
  }

  get canZoom() {
    return Views.canZoom(this.#puzzle);
  }

  get zoomed() {
    return !Views.areSame(this.#view, Views.whole(this.#puzzle));
  }

  /** The name of the one grid among several that the zoom shows, if it does. */
  get gridName() {
    return this.#view.grid === null ? null : this.#puzzle.grids[this.#view.grid].name;
  }

  /** Whether the zoom shows one grid, and the selected cell also belongs to another. */
  get hasOtherGrid() {
    return Views.otherGrid(this.#puzzle, this.selected, this.#view) !== undefined;
  }

  showOtherGrid() {
    this.#show(Views.otherGrid(this.#puzzle, this.selected, this.#view) ?? this.#view);
  }

  toggleZoom() {
    this.#wantsZoom = !this.zoomed;
    this.#show(this.#viewOf([this.selected]));
  }

  /**
   * Changes the zoom, if it must, so that all these cells can be seen and read.
   * @param {number[]} cells
   */
  bringIntoView(cells) {
    this.#wantsZoom ||= this.#cramped;
    const view = this.#viewOf(cells);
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
    this.#show(this.#viewOf([cell]));
  }

  /** It never scrolls, which would move the pad from under a finger. */
  focus() {
    this.#cells.elements[this.selected].focus({ preventScroll: true });
  }

  /**
   * Moves the selection one cell, or across a gap or some blocks. It stops at the edge.
   * @param {number} down
   * @param {number} right
   */
  move(down, right) {
    const { positions, height, width } = this.#puzzle;
    const [fromRow, fromColumn] = positions[this.selected];
    for (let n = 1; n < Math.max(height, width); n++) {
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
    const isCited = (/** @type {number[]} */ cells) =>
      remark?.clues.some((clue) => cells.every((cell) => clue.includes(cell))) ?? false;
    for (const part of Dom.get("board").querySelectorAll("[data-mark]")) {
      part.classList.toggle("cited", isCited(this.#puzzle.marks[Number(part.getAttribute("data-mark"))].cells));
    }
    const isCurrent = (/** @type {number[]} */ cells) =>
      !timeline.complete &&
      (remark ? isCited(cells) || cells.every((cell) => remark.area.includes(cell)) : cells.includes(this.selected));
    this.#clues.forEach(({ element, cells }, index) => {
      element.setAttribute("class", `${judgement.labels[index]}${isCurrent(cells) ? " current" : ""}`);
    });
    const texts = this.#puzzle.marks.filter(({ shape }) => shape === "text");
    Dom.get("board")
      .querySelectorAll(".small-type")
      .forEach((element, index) => element.classList.toggle("current", isCurrent(texts[index].cells)));
    Dom.get("board").classList.toggle("numbered", remark !== null || judgement.conflicts.length > 0);
    Dom.get("board").classList.toggle("hinting", remark !== null);
  }

  /** Whether the cells are too small to write in. A 9×9 is left whole, since a zoom would cut its lines for little gain. */
  get #cramped() {
    const smallest = matchMedia("(pointer: coarse)").matches ? 30 : 22;
    const tiny = this.#cells.elements[this.selected].offsetWidth < smallest;
    const { width, units } = this.#puzzle;
    return tiny && this.canZoom && (width > 9 || units.length === 0);
  }

  /** @param {number} cell */
  #tap(cell) {
    this.select(cell);
    this.bringIntoView([cell]);
  }

  /** @param {number[]} cells */
  #viewOf(cells) {
    return this.#wantsZoom ? Views.around(this.#puzzle, cells, this.#view) : Views.whole(this.#puzzle);
  }

  /** @param {View} view */
  #show(view) {
    const focused = Dom.get("board").contains(document.activeElement);
    if (!Views.areSame(view, this.#view)) {
      this.#view = view;
      this.#layOut();
    }
    this.#onSelect();
    if (focused) this.focus();
  }

  #layOut() {
    const puzzle = this.#puzzle;
    const { top, left, height, width, cells, grid } = this.#view;
    const span = Math.max(height, width);
    const rows = Array.from({ length: height }, () => Dom.html("div", { role: "row" }));
    rows.forEach((row, n) => (row.style.gridRow = String(n + 1)));
    for (const cell of cells) {
      const [row, column] = puzzle.positions[cell];
      const element = this.#cells.elements[cell];
      element.style.gridColumn = String(column - left + 1);
      element.setAttribute("aria-colindex", String(column - left + 1));
      rows[row - top].append(element);
    }
    /** @type {(className: string, first: number, length: number) => HTMLElement} */
    const ruler = (className, first, length) => {
      const numbers = Array.from({ length }, (_, n) => Dom.html("span", {}, String(first + n + 1)));
      return Dom.html("div", { class: `ruler ${className}`, "aria-hidden": "true" }, ...numbers);
    };

    const board = Dom.get("board");
    const name = this.gridName ?? Labels.title(puzzle);
    const room = Drawing.room(puzzle.marks);
    const lengths = {
      span,
      across: width,
      down: height,
      gutter: Math.max(room.left + room.right, room.top + room.bottom),
      left: room.left + (span - width) / 2,
      top: room.top + (span - height) / 2,
      inset: puzzle.rulings.inset,
    };
    for (const [key, length] of Object.entries(lengths)) board.style.setProperty(`--${key}`, String(length));
    board.classList.toggle("apart", puzzle.rulings.inset > 0);
    board.classList.toggle("dense", span > 9);
    board.classList.toggle("corner-labels", Drawing.hasCornerLabels(puzzle.marks));
    board.classList.toggle("many-digits", puzzle.size > 9);
    board.replaceChildren(
      Drawing.picture([left, top, width, height], Drawing.grounds(puzzle)),
      Dom.html(
        "div",
        { role: "grid", "aria-label": name, "aria-colcount": width },
        ...rows.filter((row) => row.firstChild),
      ),
      Drawing.picture([left, top, width, height], Drawing.lines(puzzle, grid)),
      Dom.html("div", { class: "clues", "aria-hidden": "true" }, ...this.#clues.map(({ element }) => element)),
      ruler("of-rows", top, height),
      ruler("of-columns", left, width),
    );
  }
}
