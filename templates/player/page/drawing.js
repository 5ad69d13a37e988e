// Figures as SVG, one unit to a cell: for the board, the printed sheets and the examples.
/* global Dom, Variants */
/* exported Drawing */
"use strict";

const Drawing = (() => {
  /** The room for clues, left of and above a grid. */
  const GUTTER = 0.8;

  /** @type {(className: string, left: number, top: number, width: number, height?: number) => SVGElement} */
  const rect = (className, x, y, width, height = width) => Dom.svg("rect", { class: className, x, y, width, height });

  /** @type {(className: string, x: number, y: number, value: number) => SVGElement} */
  const number = (className, x, y, value) => Dom.svg("text", { class: className, x, y, dy: "0.36em" }, String(value));

  /**
   * Windmill's arms touch without sharing a rule, so neighbours differ in tint. Shared boxes are darker.
   * @param {Figure} figure
   * @param {Grid[]} grids those to draw
   */
  function grounds(figure, grids) {
    const tints = grids.map((grid) => {
      const index = figure.grids.indexOf(grid);
      return rect(index === 0 ? "ground" : `ground arm-${index % 2}`, grid.left, grid.top, 9);
    });
    const boxCorners = figure.cells.filter(({ row, column }) => row % 3 === 0 && column % 3 === 0);
    const shared = boxCorners.filter(
      (cell) => cell.grids.length > 1 && cell.grids.some((grid) => grids.includes(grid)),
    );
    return [...tints, ...shared.map(({ row, column }) => rect("shared", column, row, 3))];
  }

  /**
   * Cell and box lines, under a heavy outline for each grid. The middle one of five comes last, to show whole.
   * @param {Grid[]} grids
   */
  function lines(grids) {
    /** @type {(className: string, offsets: number[]) => SVGElement} */
    const ruled = (className, offsets) => {
      const strokes = grids.flatMap(({ top, left }) =>
        offsets.map((n) => `M${left + n} ${top}v9M${left} ${top + n}h9`),
      );
      return Dom.svg("path", { class: className, d: strokes.join("") });
    };
    const outlines = grids.map(({ name, top, left }) =>
      rect(name === "middle" ? "outline middle" : "outline", left, top, 9),
    );
    return [ruled("cell-lines", [1, 2, 4, 5, 7, 8]), ruled("box-lines", [3, 6]), ...outlines.reverse()];
  }

  /**
   * @param {number[]} viewBox left, top, width and height
   * @param {SVGElement[]} parts
   */
  const picture = (viewBox, parts) =>
    Dom.svg("svg", { class: "drawing", viewBox: viewBox.join(" "), "aria-hidden": "true" }, ...parts);

  /**
   * A whole puzzle with its clues.
   * @param {Puzzle} puzzle
   * @param {number[]} digits the givens, or more
   */
  function puzzle({ variant, givens, clues }, digits) {
    const figure = Variants.figure(variant);
    const gutter = clues.length > 0 ? GUTTER : 0;
    const numbers = figure.cells.flatMap(({ row, column }, cell) =>
      digits[cell] ? [number(givens[cell] ? "given" : "entry", column + 0.5, row + 0.5, digits[cell])] : [],
    );
    const sums = clues.map((clue, line) =>
      line < 9 ? number("sum", -gutter / 2, line + 0.5, clue) : number("sum", line - 8.5, -gutter / 2, clue),
    );
    const parts = [...grounds(figure, figure.grids), ...lines(figure.grids), ...numbers, ...sums];
    return picture([-gutter, -gutter, figure.size + gutter, figure.size + gutter], parts);
  }

  return { GUTTER, rect, number, grounds, lines, picture, puzzle };
})();
