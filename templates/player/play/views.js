// The parts of a large figure that the board can zoom to.
/* exported Views */
"use strict";

/**
 * A square of the figure.
 * @typedef {object} View
 * @property {number} top
 * @property {number} left
 * @property {number} span its width and height in cells
 * @property {number[]} cells
 * @property {number | null} grid the index of the one grid that it shows, among several
 */

const Views = (() => {
  /**
   * @param {Opened} puzzle
   * @returns {View}
   */
  const whole = ({ side, positions }) => ({ top: 0, left: 0, span: side, cells: [...positions.keys()], grid: null });

  /**
   * Each of several grids, or the quarters of a single one that is larger than 9×9.
   * @param {Opened} puzzle
   * @returns {View[]}
   */
  function parts({ grids, size, positions }) {
    if (grids.length > 1) return grids.map(({ top, left, cells }, grid) => ({ top, left, span: size, cells, grid }));
    if (size <= 9) return [];
    const span = size / 2;
    return [0, 1, 2, 3].map((quarter) => {
      const [top, left] = [span * (quarter >> 1), span * (quarter & 1)];
      const holds = (/** @type {number} */ offset) => offset >= 0 && offset < span;
      const cells = positions.flatMap(([row, column], cell) => (holds(row - top) && holds(column - left) ? cell : []));
      return { top, left, span, cells, grid: null };
    });
  }

  /**
   * Of the views that hold all the cells, the one with the first of them nearest its centre.
   * @param {Opened} puzzle
   * @param {View[]} views
   * @param {number[]} cells
   * @returns {View | undefined}
   */
  function around({ positions }, views, cells) {
    const [row, column] = positions[cells[0]];
    const distance = (/** @type {View} */ { top, left, span }) =>
      Math.hypot(top + (span - 1) / 2 - row, left + (span - 1) / 2 - column);
    const holding = views.filter((view) => cells.every((cell) => view.cells.includes(cell)));
    return holding.sort((a, b) => distance(a) - distance(b))[0];
  }

  return { whole, parts, around };
})();
