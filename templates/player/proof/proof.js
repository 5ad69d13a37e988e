// The separate solver: a puzzle stated as clauses. It is never told the answer and shares no search with the recipe.
/* global Formula, Portable, Variants */
/* exported Proof */
"use strict";

const Proof = Portable.module("Proof", () => {
  /** @typedef {InstanceType<typeof Formula>} Clauses */
  /** @typedef {Record<number, number>} Choices a cell's literals, by digit */

  const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
  const INNER_DIGITS = DIGITS.slice(1, -1);
  const INNER_SUBSETS = INNER_DIGITS.reduce(
    (subsets, digit) => subsets.flatMap((subset) => [subset, [...subset, digit]]),
    /** @type {number[][]} */ ([[]]),
  );

  const not = (/** @type {number} */ literal) => literal ^ 1;

  /**
   * @param {Clauses} formula
   * @param {number[]} literals
   */
  function exactlyOne(formula, literals) {
    formula.require(literals);
    const open = literals.filter((literal) => !formula.holds(not(literal)));
    open.forEach((a, i) => open.slice(0, i).forEach((b) => formula.require([not(a), not(b)])));
  }

  /**
   * A literal that holds exactly when one of the options does.
   * @param {Clauses} formula
   * @param {{ chosen: number }[]} options
   */
  function anyOf(formula, options) {
    const any = formula.variable();
    formula.require([not(any), ...options.map(({ chosen }) => chosen)]);
    for (const { chosen } of options) formula.require([not(chosen), any]);
    return any;
  }

  /**
   * A line has one layout: a place for each end, and between them a set of digits that makes the clue.
   * @param {Clauses} formula
   * @param {Choices[]} line
   * @param {number} clue
   */
  function stateClue(formula, line, clue) {
    const subsets = INNER_SUBSETS.filter((digits) => digits.reduce((sum, digit) => sum + digit, 0) === clue);
    const layouts = subsets.flatMap((digits) =>
      line.slice(digits.length + 1).map((_, start) => {
        return { digits, start, end: start + digits.length + 1, chosen: formula.variable() };
      }),
    );
    /** @param {(layout: typeof layouts[0]) => boolean} test */
    const layoutWhere = (test) => anyOf(formula, layouts.filter(test));
    const chosen = layouts.map((layout) => layout.chosen);
    exactlyOne(formula, chosen);

    const counted = INNER_DIGITS.map((digit) => layoutWhere(({ digits }) => digits.includes(digit)));
    line.forEach((cell, at) => {
      const isEnd = layoutWhere(({ start, end }) => at === start || at === end);
      exactlyOne(formula, [cell[1], cell[9], not(isEnd)]);
      const isBetween = layoutWhere(({ start, end }) => start < at && at < end);
      INNER_DIGITS.forEach((digit, i) => {
        formula.require([not(cell[digit]), not(isBetween), counted[i]]);
        formula.require([not(cell[digit]), isBetween, not(counted[i])]);
      });
    });
  }

  /**
   * States the givens and every rule, and returns each cell's literals.
   * @param {Clauses} formula
   * @param {Puzzle} puzzle
   * @returns {Choices[]}
   */
  function statePuzzle(formula, { variant, givens, clues }) {
    const { units, lines } = Variants.figure(variant);
    const cells = givens.map((given) => {
      const choices = Object.fromEntries(DIGITS.map((digit) => [digit, formula.variable()]));
      if (given) formula.require([choices[given]]);
      exactlyOne(formula, Object.values(choices));
      return choices;
    });
    for (const unit of units) {
      for (const digit of DIGITS) {
        const places = unit.map((cell) => cells[cell][digit]);
        exactlyOne(formula, places);
      }
    }
    clues.forEach((clue, index) => {
      const line = lines[index].map((cell) => cells[cell]);
      stateClue(formula, line, clue);
    });
    return cells;
  }

  /**
   * A puzzle's solutions, up to two.
   * @param {Puzzle} puzzle
   * @param {number} stepLimit
   * @returns {number[][] | "gave-up"}
   */
  function solutions(puzzle, stepLimit) {
    const formula = new Formula();
    const cells = statePuzzle(formula, puzzle);
    const found = [];
    while (found.length < 2) {
      const solved = formula.solve(stepLimit);
      if (solved === "gave-up") return solved;
      if (!solved) break;
      const solution = cells.flatMap((choices) => DIGITS.filter((digit) => formula.holds(choices[digit])));
      found.push(solution);
      formula.require(solution.map((digit, cell) => not(cells[cell][digit])));
    }
    return found;
  }

  return { solutions };
});
