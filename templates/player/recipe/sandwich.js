// Sandwich lines for the generator: their clues, and the candidates that a clue leaves.
/* global Portable */
/* exported Sandwich */
"use strict";

const Sandwich = Portable.module("Sandwich", () => {
  // A set of digits has bit 0 for the 1, up to bit 8 for the 9.
  const ONE = 1;
  const NINE = 1 << 8;
  const TWO_TO_EIGHT = 0b011111110;

  /** @type {number[][][]} The sets of digits from 2 to 8, by their sum and then their size. */
  const FILLINGS = Array.from({ length: 36 }, () => Array.from({ length: 8 }, () => []));
  for (let set = 0; set <= TWO_TO_EIGHT; set += 2) {
    const digits = [2, 3, 4, 5, 6, 7, 8].filter((digit) => set & (1 << (digit - 1)));
    FILLINGS[digits.reduce((sum, digit) => sum + digit, 0)][digits.length].push(set);
  }

  /** @param {number[]} digits a full line */
  function clue(digits) {
    const ends = [digits.indexOf(1), digits.indexOf(9)];
    return digits.slice(Math.min(...ends) + 1, Math.max(...ends)).reduce((sum, digit) => sum + digit, 0);
  }

  /**
   * Whether, with the 1 and the 9 at `first` and `last`, every other cell has a candidate on its side of the filling,
   * and every digit has a cell.
   * @param {number[]} sets
   * @param {number} first
   * @param {number} last
   * @param {number} filling
   */
  function fits(sets, first, last, filling) {
    let placed = 0;
    for (let at = 0; at < 9; at++) {
      if (at === first || at === last) continue;
      const left = sets[at] & (first < at && at < last ? filling : TWO_TO_EIGHT ^ filling);
      if (left === 0) return false;
      placed |= left;
    }
    return placed === TWO_TO_EIGHT;
  }

  /**
   * For each cell of a line, the digits that some way of meeting the clue allows there.
   * @param {number[]} sets the line's candidates
   * @param {number} sum
   */
  function allowed(sets, sum) {
    const result = [0, 0, 0, 0, 0, 0, 0, 0, 0];
    for (let first = 0; first < 8; first++) {
      for (let last = first + 1; last < 9; last++) {
        const rising = sets[first] & ONE && sets[last] & NINE;
        const falling = sets[first] & NINE && sets[last] & ONE;
        if (!rising && !falling) continue;
        for (const filling of FILLINGS[sum][last - first - 1]) {
          if (!fits(sets, first, last, filling)) continue;
          result[first] |= (rising ? ONE : 0) | (falling ? NINE : 0);
          result[last] |= (rising ? NINE : 0) | (falling ? ONE : 0);
          for (let at = 0; at < 9; at++) {
            if (at !== first && at !== last) result[at] |= first < at && at < last ? filling : TWO_TO_EIGHT ^ filling;
          }
        }
      }
    }
    return result;
  }

  return { clue, allowed };
});
