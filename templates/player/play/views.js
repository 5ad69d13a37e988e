// The parts of a figure that the board can zoom to.
/* exported Views */
"use strict";

/**
 * A rectangle of the figure.
 * @typedef {object} View
 * @property {number} top
 * @property {number} left
 * @property {number} height in cells
 * @property {number} width
 * @property {number[]} cells
 * @property {number | null} grid the index of the one grid that it shows, among several
 */

const Views = (() => {
  /** The squares across a zoom on one grid, unless the grid is small or the view has to hold more. */
  const SPAN = 8;

  /**
   * @param {Opened} puzzle
   * @returns {View}
   */
  function whole({ height, width, positions }) {
    return { top: 0, left: 0, height, width, cells: [...positions.keys()], grid: null };
  }

  /**
   * Whether the figure is larger than 9×9, or nearly as large with clues in its cells or gaps between them.
   * @param {Opened} puzzle
   */
  function canZoom({ height, width, marks, rulings }) {
    const isFine = rulings.inset > 0 || marks.some(({ shape }) => shape === "outline" || shape === "text");
    return Math.max(height, width) > (isFine ? 7 : 9);
  }

  /**
   * The zoom that holds all these cells. It is the whole figure if nothing less does.
   * @param {Opened} puzzle
   * @param {number[]} cells
   * @param {View} present the view from which to move as little as will do
   * @returns {View}
   */
  function around(puzzle, cells, present) {
    if (!canZoom(puzzle)) return whole(puzzle);
    const view = puzzle.grids.length > 1 ? gridAround(puzzle, cells, present) : windowAround(puzzle, cells, present);
    return view ?? whole(puzzle);
  }

  /**
   * Of the grids that hold all the cells, the present one, or else that with the first cell nearest its centre.
   * @param {Opened} puzzle
   * @param {number[]} cells
   * @param {View} present
   * @returns {View | undefined}
   */
  function gridAround(puzzle, cells, present) {
    const { size, positions } = puzzle;
    const [row, column] = positions[cells[0]];
    const distance = (/** @type {View} */ { top, left, grid }) =>
      grid === present.grid ? -1 : Math.hypot(top + (size - 1) / 2 - row, left + (size - 1) / 2 - column);
    return gridsHolding(puzzle, cells).sort((a, b) => distance(a) - distance(b))[0];
  }

  /**
   * The next of the grids that share a cell, so that each comes in its turn.
   * @param {Opened} puzzle
   * @param {number} cell
   * @param {View} present
   * @returns {View | undefined} none unless the present view is of one grid, and another holds the cell too
   */
  function otherGrid(puzzle, cell, present) {
    const views = gridsHolding(puzzle, [cell]);
    const at = views.findIndex(({ grid }) => grid === present.grid);
    return at >= 0 && views.length > 1 ? views[(at + 1) % views.length] : undefined;
  }

  /**
   * @param {Opened} puzzle
   * @param {number[]} cells
   * @returns {View[]}
   */
  function gridsHolding({ grids, size }, cells) {
    const views = grids.map(({ top, left, cells }, grid) => ({ top, left, height: size, width: size, cells, grid }));
    return views.filter((view) => cells.every((cell) => view.cells.includes(cell)));
  }

  /**
   * A window that slides over one grid. Besides the cells, it holds each cage or run of the first of them, and the clues
   * of those and of any others among the cells.
   * @param {Opened} puzzle
   * @param {number[]} cells
   * @param {View} present
   * @returns {View}
   */
  function windowAround(puzzle, cells, present) {
    const { positions, marks } = puzzle;
    const squares = cells.map((cell) => positions[cell]);
    const matters = (/** @type {Mark} */ mark) =>
      mark.cells.includes(cells[0]) || mark.cells.every((cell) => cells.includes(cell));
    for (const mark of marks.filter(matters)) {
      if (mark.shape === "text") squares.push([mark.row, mark.column]);
      if (mark.shape === "text" || mark.shape === "outline") squares.push(...mark.cells.map((cell) => positions[cell]));
    }
    const [rows, columns] = [0, 1].map((axis) => squares.map((square) => square[axis]));
    const usual = Math.min(SPAN, Math.ceil((2 / 3) * Math.max(puzzle.height, puzzle.width)));
    const span = Math.max(usual, reach(rows), reach(columns));
    const [height, width] = [Math.min(span, puzzle.height), Math.min(span, puzzle.width)];
    const from = isWhole(puzzle, present) ? null : present;
    const top = slide(from?.top, height, puzzle.height, rows);
    const left = slide(from?.left, width, puzzle.width, columns);
    const holds = (/** @type {number[]} */ [row, column]) =>
      row >= top && row < top + height && column >= left && column < left + width;
    return { top, left, height, width, cells: positions.flatMap((at, cell) => (holds(at) ? cell : [])), grid: null };
  }

  /** @param {number[]} lines */
  const reach = (lines) => Math.max(...lines) - Math.min(...lines) + 1;

  /** @type {(value: number, least: number, most: number) => number} */
  const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

  /**
   * The first line of a window. It keeps a line in sight on either side of the first of `lines`, so that taps can lead on.
   * @param {number | undefined} start where it is now; a new window is centred
   * @param {number} length the window's
   * @param {number} total the figure's
   * @param {number[]} lines the rows or columns that it must hold
   */
  function slide(start, length, total, lines) {
    const [first, last] = [Math.min(...lines), Math.max(...lines)];
    const wanted = clamp(start ?? Math.round((first + last + 1 - length) / 2), lines[0] + 2 - length, lines[0] - 1);
    return clamp(clamp(wanted, last + 1 - length, first), 0, total - length);
  }

  /** @type {(puzzle: Opened, view: View) => boolean} */
  const isWhole = (puzzle, { height, width }) => height === puzzle.height && width === puzzle.width;

  /** @type {(one: View, other: View) => boolean} */
  const areSame = (one, other) =>
    one.top === other.top && one.left === other.left && one.height === other.height && one.width === other.width;

  return { whole, canZoom, around, otherGrid, areSame };
})();
