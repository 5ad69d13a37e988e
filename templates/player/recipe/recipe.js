// Recipe 1: from an id to a proved puzzle.
/* global Ids, Portable, Proof, Random, Sandwich, Search, Variants */
/* exported Recipe */
"use strict";

/** @typedef {{ id: Id, puzzle: Puzzle, solution: number[] }} Made */
/** @typedef {"not-offered" | "gave-up"} LeftOut */
/** @typedef {{ removal: number, removals: number, proof: number }} Limits in search steps */

/**
 * @typedef {object} Order
 * @property {Id} id
 * @property {boolean} walk whether to go on from that id to the first offered seed
 */

const Recipe = Portable.module("Recipe", () => {
  /** @type {Limits} */
  const NO_LIMITS = { removal: Infinity, removals: Infinity, proof: Infinity };

  /**
   * @param {Variant} variant
   * @returns {Limits}
   */
  function stepLimits(variant) {
    return Variants.figure(variant).grids.length === 1
      ? { removal: 20_000, removals: 400_000, proof: 200_000 }
      : { removal: 2_000_000, removals: 40_000_000, proof: 20_000_000 };
  }

  /**
   * The cells that are blanked together: each alone for sandwich, otherwise in half-turn pairs.
   * @param {Figure} figure
   */
  function groupsOf({ cells, lines }) {
    if (lines.length > 0) return cells.map((_, cell) => [cell]);
    const last = cells.length - 1;
    return Array.from({ length: last / 2 + 1 }, (_, cell) => [...new Set([cell, last - cell])]);
  }

  /**
   * Blanks groups in order until the target is reached, and returns the givens.
   * @param {InstanceType<typeof Search>} search
   * @param {number[]} filled
   * @param {number[][]} groups
   * @param {number} target
   * @param {Limits} limits
   * @returns {number[] | LeftOut}
   */
  function remove(search, filled, groups, target, limits) {
    let givens = filled;
    for (const group of groups) {
      const fewer = givens.map((digit, cell) => (group.includes(cell) ? 0 : digit));
      const unique = search.staysUnique(fewer, group, filled, Math.min(limits.removal, limits.removals - search.steps));
      if (unique === "gave-up") return unique;
      if (unique) givens = fewer;
      if (givens.filter(Boolean).length <= target) return givens;
    }
    return "not-offered";
  }

  /**
   * The puzzle that an id means.
   * @param {Id} id
   * @returns {Made | LeftOut}
   */
  function make(id, limits = NO_LIMITS) {
    const figure = Variants.figure(id.variant);
    const shuffle = Random.shuffler(id);
    const preferences = figure.cells.map(() => shuffle([1, 2, 3, 4, 5, 6, 7, 8, 9]));
    const order = [...new Set(figure.grids.flatMap((grid) => grid.cells))];
    const filled = new Search(figure, []).fill(order, preferences);
    const clues = figure.lines.map((line) => Sandwich.clue(line.map((cell) => filled[cell])));
    const target = Variants.targetGivens(id.variant, id.level);
    const givens = remove(new Search(figure, clues), filled, shuffle(groupsOf(figure)), target, limits);
    if (typeof givens === "string") return givens;

    const puzzle = { variant: id.variant, givens, clues };
    const solutions = Proof.solutions(puzzle, limits.proof);
    if (solutions === "gave-up") return solutions;
    if (solutions.length !== 1 || solutions[0].join() !== filled.join()) return "not-offered";
    return { id, puzzle, solution: solutions[0] };
  }

  /**
   * Only a walk has step limits, so that no printed id can be lost to them.
   * @param {Order} order
   * @returns {Made | LeftOut}
   */
  function serve({ id, walk }) {
    if (!walk) return make(id);
    for (let next = id; ; next = Ids.next(next)) {
      const made = make(next, stepLimits(id.variant));
      if (typeof made !== "string") return made;
    }
  }

  return { stepLimits, make, serve };
});
