// What the rules alone say about a board. Nothing here is told the answer.
/* global Variants */
/* exported Rules */
"use strict";

/**
 * @typedef {object} Marks
 * @property {Set<number>} repeats the cells whose digit stands twice in a unit
 * @property {Set<number>} misses the cells from the 1 to the 9 of each line that cannot reach its clue
 * @property {ClueStatus[]} clues by line
 * @property {boolean} solved
 */

/** @typedef {"open" | "met" | "broken"} ClueStatus */

const Rules = (() => {
  /**
   * Whether exactly `count` of the digits can add up to `sum`.
   * @param {number} sum
   * @param {number} count
   * @param {number[]} digits
   * @returns {boolean}
   */
  function canMake(sum, count, digits) {
    if (count === 0) return sum === 0;
    return digits.some((digit, i) => canMake(sum - digit, count - 1, digits.slice(i + 1)));
  }

  /**
   * A line's status, and the places of its ends. It stays open until it has just one 1 and one 9.
   * @param {number[]} line digits, with 0 for a blank
   * @param {number} clue
   * @returns {{ status: ClueStatus, ends: number[] }}
   */
  function judgeLine(line, clue) {
    const ends = line.flatMap((digit, at) => (digit === 1 || digit === 9 ? [at] : []));
    if (ends.length !== 2 || line[ends[0]] === line[ends[1]]) return { status: "open", ends };
    const between = line.slice(ends[0] + 1, ends[1]);
    const missing = between.reduce((rest, digit) => rest - digit, clue);
    const blanks = between.filter((digit) => digit === 0).length;
    const unused = [2, 3, 4, 5, 6, 7, 8].filter((digit) => !line.includes(digit));
    if (!canMake(missing, blanks, unused)) return { status: "broken", ends };
    return { status: blanks === 0 ? "met" : "open", ends };
  }

  /**
   * @param {Puzzle} puzzle
   * @param {number[]} digits by cell, with 0 for a blank
   * @returns {Marks}
   */
  function judge({ variant, clues }, digits) {
    const { cells, lines } = Variants.figure(variant);
    const repeats = new Set(
      digits.flatMap((digit, cell) =>
        digit && cells[cell].peers.some((peer) => digits[peer] === digit) ? [cell] : [],
      ),
    );
    /** @type {Set<number>} */
    const misses = new Set();
    const statuses = lines.map((line, index) => {
      const shown = line.map((cell) => digits[cell]);
      const { status, ends } = judgeLine(shown, clues[index]);
      if (status === "broken") line.slice(ends[0], ends[1] + 1).forEach((cell) => misses.add(cell));
      return status;
    });
    const solved = !digits.includes(0) && repeats.size === 0 && misses.size === 0;
    return { repeats, misses, clues: statuses, solved };
  }

  return { judge };
})();
