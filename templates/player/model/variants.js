// The variants and levels of recipe 1, and the figures that their grids make.
/* global Portable */
/* exported Variants */
"use strict";

/** @typedef {"sandwich" | "classic" | "windmill" | "samurai"} Variant */
/** @typedef {"gentle" | "standard" | "tough" | "expert"} Level */
/** @typedef {{ name: string, top: number, left: number, cells: number[] }} Grid a 9×9 grid, in reading order */
/** @typedef {{ row: number, column: number, grids: Grid[], units: number[], peers: number[] }} Cell */

/**
 * @typedef {object} Figure
 * @property {number} size its width and height in cells
 * @property {Grid[]} grids in fill order
 * @property {Cell[]} cells in reading order, without gaps; elsewhere a cell is its index here
 * @property {number[][]} units every row, column and box, once each
 * @property {number[][]} lines those that carry clues: the rows from the top, then the columns from the left
 */

const Variants = Portable.module("Variants", () => {
  /** @type {Level[]} */
  const LEVELS = ["gentle", "standard", "tough", "expert"];

  /** @type {Record<Variant, { grids: Record<string, number[]>, hasClues: boolean, targets: number[] }>} */
  const TABLE = {
    sandwich: { grids: { only: [0, 0] }, hasClues: true, targets: [30, 22, 16, 8] },
    classic: { grids: { only: [0, 0] }, hasClues: false, targets: [38, 32, 28, 26] },
    windmill: {
      grids: { middle: [6, 6], top: [0, 3], right: [3, 12], bottom: [12, 9], left: [9, 0] },
      hasClues: false,
      targets: [140, 116, 102, 94],
    },
    samurai: {
      grids: {
        middle: [6, 6],
        "top left": [0, 0],
        "top right": [0, 12],
        "bottom right": [12, 12],
        "bottom left": [12, 0],
      },
      hasClues: false,
      targets: [165, 136, 120, 114],
    },
  };

  const NINE = [0, 1, 2, 3, 4, 5, 6, 7, 8];

  /**
   * The grid's rows, then its columns, then its boxes.
   * @param {Grid} grid
   */
  function unitsOf({ cells }) {
    const corner = (/** @type {number} */ n) => 9 * Math.floor(n / 3) + (n % 3);
    return [
      ...NINE.map((row) => NINE.map((n) => cells[9 * row + n])),
      ...NINE.map((column) => NINE.map((n) => cells[9 * n + column])),
      ...NINE.map((box) => NINE.map((n) => cells[3 * corner(box) + corner(n)])),
    ];
  }

  /**
   * Numbers the cells that the grids cover, and tells each grid its own.
   * @param {Grid[]} grids
   * @param {number} size
   */
  function placeCells(grids, size) {
    /** @type {Cell[]} */
    const cells = [];
    for (let row = 0; row < size; row++) {
      for (let column = 0; column < size; column++) {
        const over = grids.filter(({ top, left }) => NINE.includes(row - top) && NINE.includes(column - left));
        for (const grid of over) grid.cells.push(cells.length);
        if (over.length > 0) cells.push({ row, column, grids: over, units: [], peers: [] });
      }
    }
    return cells;
  }

  /**
   * @param {Variant} variant
   * @returns {Figure}
   */
  function layOut(variant) {
    const grids = Object.entries(TABLE[variant].grids).map(([name, [top, left]]) => ({ name, top, left, cells: [] }));
    const size = Math.max(...grids.map((grid) => grid.top)) + 9;
    const cells = placeCells(grids, size);
    const units = [...new Map(grids.flatMap(unitsOf).map((unit) => [unit.join(), unit])).values()];
    units.forEach((unit, index) => unit.forEach((cell) => cells[cell].units.push(index)));
    cells.forEach((cell, index) => {
      cell.peers = [...new Set(cell.units.flatMap((unit) => units[unit]))].filter((peer) => peer !== index);
    });
    return { size, grids, cells, units, lines: TABLE[variant].hasClues ? units.slice(0, 18) : [] };
  }

  /** @type {Partial<Record<Variant, Figure>>} */
  const figures = {};

  return {
    NAMES: /** @type {Variant[]} */ (Object.keys(TABLE)),
    LEVELS,
    figure: (/** @type {Variant} */ variant) => (figures[variant] ??= layOut(variant)),
    /** @type {(variant: Variant, level: Level) => number} */
    targetGivens: (variant, level) => TABLE[variant].targets[LEVELS.indexOf(level)],
  };
});
