// The generator's solver: sets of candidates, narrowed unit by unit, with backtracking.
/* global Portable, Sandwich */
/* exported Search */
"use strict";

/** @typedef {{ cell: number, digit: number }} Guess */

const Search = Portable.module("Search", () => {
  // A set of digits has bit 0 for the 1, up to bit 8 for the 9.
  const ALL = 0b111111111;
  const only = (/** @type {number} */ digit) => 1 << (digit - 1);
  const highest = (/** @type {number} */ set) => 32 - Math.clz32(set);
  const SIZES = Uint8Array.from({ length: ALL + 1 }, (_, set) => set.toString(2).replaceAll("0", "").length);

  return class {
    /** The search nodes visited so far. */
    steps = 0;
    #limit = Infinity;
    #figure;
    #clues;
    /** @type {Set<number>} The units that have changed since they were last narrowed. */
    #stale = new Set();
    /** How often each cell's units have led to a dead end. */
    #failures;

    /**
     * @param {Figure} figure
     * @param {number[]} clues for the figure's first units, which are its lines
     */
    constructor(figure, clues) {
      this.#figure = figure;
      this.#clues = clues;
      this.#failures = new Float64Array(figure.cells.length);
    }

    /**
     * The full figure in which each cell, taken in order, has the first of its preferences that can be completed.
     * @param {number[]} order
     * @param {number[][]} preferences
     */
    fill(order, preferences) {
      const sets = this.#complete(this.#start(order.map(() => 0)), (sets) => {
        const cell = order.find((cell) => SIZES[sets[cell]] > 1);
        if (cell === undefined) return null;
        return { cell, digit: preferences[cell].filter((digit) => sets[cell] & only(digit))[0] };
      });
      if (!sets) throw new Error("an empty figure has no solution");
      return Array.from(sets, highest);
    }

    /**
     * Whether a puzzle that had one solution still has one with a group blanked. Any other must differ in the group.
     * @param {number[]} givens with the group blank
     * @param {number[]} group
     * @param {number[]} solution
     * @param {number} allowance in steps
     * @returns {boolean | "gave-up"}
     */
    staysUnique(givens, group, solution, allowance) {
      this.#limit = this.steps + allowance;
      this.#failures.fill(1);
      for (const cell of group) {
        const sets = this.#start(givens);
        sets[cell] &= ~only(solution[cell]);
        if (this.#complete(sets, (sets) => this.#guessNear(solution, sets))) return false;
        if (this.steps > this.#limit) return "gave-up";
      }
      return true;
    }

    /** @param {number[]} givens */
    #start(givens) {
      this.#figure.units.forEach((_, unit) => this.#stale.add(unit));
      return new Uint16Array(givens.map((digit) => (digit ? only(digit) : ALL)));
    }

    /**
     * Branches where the failures are, or five grids would redo one grid's dead end thousands of times. A second
     * solution tends to be much like the first, so that one's digit is tried first.
     * @param {number[]} solution
     * @param {Uint16Array} sets
     * @returns {Guess | null}
     */
    #guessNear(solution, sets) {
      let cell = -1;
      let best = 0;
      for (let other = 0; other < sets.length; other++) {
        const size = SIZES[sets[other]];
        if (size > 1 && this.#failures[other] / size > best) {
          cell = other;
          best = this.#failures[other] / size;
        }
      }
      return cell < 0 ? null : { cell, digit: highest(sets[cell] & only(solution[cell]) || sets[cell]) };
    }

    /**
     * The first solution that the guesses lead to, or null if there is none or the steps run out.
     * @param {Uint16Array} sets
     * @param {(sets: Uint16Array) => Guess | null} guess
     * @returns {Uint16Array | null}
     */
    #complete(sets, guess) {
      while (++this.steps <= this.#limit && this.#settle(sets)) {
        const next = guess(sets);
        if (!next) return sets;
        const trial = sets.slice();
        this.#keep(trial, next.cell, only(next.digit));
        const solution = this.#complete(trial, guess);
        if (solution) return solution;
        this.#keep(sets, next.cell, ~only(next.digit));
      }
      return null;
    }

    /**
     * Narrows until nothing changes. False at a dead end.
     * @param {Uint16Array} sets
     */
    #settle(sets) {
      // A set's iterator also visits what is added on the way, so this is a queue without repeats.
      for (const unit of this.#stale) {
        this.#stale.delete(unit);
        const cells = this.#figure.units[unit];
        if (this.#narrowUnit(sets, cells) && this.#narrowLine(sets, cells, this.#clues[unit])) continue;
        for (const cell of cells) this.#failures[cell]++;
        this.#stale.clear();
        return false;
      }
      return true;
    }

    /**
     * Naked and hidden singles.
     * @param {Uint16Array} sets
     * @param {number[]} cells
     */
    #narrowUnit(sets, cells) {
      let placed = 0;
      let once = 0;
      let twice = 0;
      for (const cell of cells) {
        const set = sets[cell];
        if (SIZES[set] === 1) {
          if (placed & set) return false;
          placed |= set;
        }
        twice |= once & set;
        once |= set;
      }
      if (once !== ALL) return false;
      for (const cell of cells) {
        if (SIZES[sets[cell]] === 1) continue;
        const hidden = sets[cell] & ~twice;
        if (SIZES[hidden] > 1 || !this.#keep(sets, cell, hidden || ~placed)) return false;
      }
      return true;
    }

    /**
     * @param {Uint16Array} sets
     * @param {number[]} cells
     * @param {number | undefined} clue
     */
    #narrowLine(sets, cells, clue) {
      if (clue === undefined) return true;
      const line = cells.map((cell) => sets[cell]);
      return Sandwich.allowed(line, clue).every((allowed, at) => this.#keep(sets, cells[at], allowed));
    }

    /**
     * Leaves a cell only the allowed candidates. False if none is left.
     * @param {Uint16Array} sets
     * @param {number} cell
     * @param {number} allowed
     */
    #keep(sets, cell, allowed) {
      if (sets[cell] & ~allowed) {
        sets[cell] &= allowed;
        for (const unit of this.#figure.cells[cell].units) this.#stale.add(unit);
      }
      return sets[cell] !== 0;
    }
  };
});
