// A small satisfiability solver that learns a clause from each conflict. It knows nothing of sudoku.
/* global Portable */
/* exported Formula */
"use strict";

/** @typedef {number[]} Clause literals, of which one must hold; `literal ^ 1` is the negation of `literal` */

const Formula = Portable.module("Formula", () => {
  const RESTART_AFTER = 100;
  const ACTIVITY_DECAY = 0.95;

  return class {
    /** The search nodes visited so far. */
    steps = 0;
    #contradictory = false;
    /** @type {boolean[]} By literal. Neither literal of an open variable holds. */
    #holds = [];
    /** @type {Clause[][]} By literal: the clauses that have it in one of their first two places. */
    #watchers = [];
    /** @type {{ depth: number, reason: Clause, activity: number, lastHeld: number }[]} By `literal >> 1`. */
    #variables = [];
    /** @type {number[]} The literals that hold, oldest first. */
    #trail = [];
    /** @type {number[]} Where on the trail each guess stands. */
    #guesses = [];
    /** How much of the trail has had its consequences drawn. */
    #followed = 0;
    #conflicts = 0;

    /** A new variable, as its positive literal. */
    variable() {
      const literal = this.#holds.length;
      this.#holds.push(false, false);
      this.#watchers.push([], []);
      this.#variables.push({ depth: 0, reason: [], activity: 0, lastHeld: literal });
      return literal;
    }

    /**
     * Demands that at least one of the literals holds.
     * @param {Clause} literals
     */
    require(literals) {
      this.#retreat(0);
      if (literals.some((literal) => this.#holds[literal])) return;
      const open = literals.filter((literal) => !this.#holds[literal ^ 1]);
      if (open.length === 0) this.#contradictory = true;
      else if (open.length === 1) this.#assume(open[0], open);
      else this.#watch(open);
    }

    /**
     * Whether a literal holds in the solution just found.
     * @param {number} literal
     */
    holds(literal) {
      return this.#holds[literal];
    }

    /**
     * Whether every clause can be met.
     * @param {number} stepLimit over all calls
     * @returns {boolean | "gave-up"}
     */
    solve(stepLimit) {
      while (!this.#contradictory) {
        if (++this.steps > stepLimit) return "gave-up";
        const conflict = this.#follow();
        if (conflict) this.#recover(conflict);
        else if (!this.#guess()) return true;
      }
      return false;
    }

    /** @param {Clause} clause */
    #watch(clause) {
      this.#watchers[clause[0]].push(clause);
      this.#watchers[clause[1]].push(clause);
    }

    /**
     * @param {number} literal
     * @param {Clause} reason
     */
    #assume(literal, reason) {
      const variable = this.#variables[literal >> 1];
      variable.depth = this.#guesses.length;
      variable.reason = reason;
      variable.lastHeld = literal;
      this.#holds[literal] = true;
      this.#trail.push(literal);
    }

    /** Settles the open variable that has been in the most recent conflicts. False if none is open. */
    #guess() {
      let best;
      for (const variable of this.#variables) {
        if (this.#holds[variable.lastHeld] || (best && variable.activity <= best.activity)) continue;
        best = variable;
      }
      if (!best) return false;
      this.#guesses.push(this.#trail.length);
      this.#assume(best.lastHeld, []);
      return true;
    }

    /** @param {number} depth how many guesses to keep */
    #retreat(depth) {
      if (depth >= this.#guesses.length) return;
      this.#followed = this.#guesses.splice(depth)[0];
      for (const literal of this.#trail.splice(this.#followed)) this.#holds[literal] = false;
    }

    /** Assumes whatever is the last hope of a clause, and returns a clause with no hope left, if it meets one. */
    #follow() {
      while (this.#followed < this.#trail.length) {
        const failed = this.#trail[this.#followed++] ^ 1;
        const watchers = this.#watchers[failed];
        for (let i = watchers.length - 1; i >= 0; i--) {
          const clause = watchers[i];
          if (clause[0] === failed) [clause[0], clause[1]] = [clause[1], failed];
          if (this.#holds[clause[0]]) continue;
          if (this.#watchAnother(clause)) {
            watchers[i] = watchers[watchers.length - 1];
            watchers.pop();
          } else if (this.#holds[clause[0] ^ 1]) {
            return clause;
          } else {
            this.#assume(clause[0], clause);
          }
        }
      }
      return null;
    }

    /**
     * Replaces a clause's second literal, which has failed, by a later one that has not.
     * @param {Clause} clause
     */
    #watchAnother(clause) {
      for (let at = 2; at < clause.length; at++) {
        if (this.#holds[clause[at] ^ 1]) continue;
        [clause[1], clause[at]] = [clause[at], clause[1]];
        this.#watchers[clause[1]].push(clause);
        return true;
      }
      return false;
    }

    /**
     * Learns from a conflict, and goes back to the first guess at which the lesson applies.
     * @param {Clause} conflict
     */
    #recover(conflict) {
      if (this.#guesses.length === 0) {
        this.#contradictory = true;
        return;
      }
      const lesson = this.#explain(conflict);
      this.#retreat(lesson.length > 1 ? this.#depth(lesson[1]) : 0);
      if (lesson.length > 1) this.#watch(lesson);
      this.#assume(lesson[0], lesson);
      for (const variable of this.#variables) variable.activity *= ACTIVITY_DECAY;
      if (++this.#conflicts % RESTART_AFTER === 0) this.#retreat(0);
    }

    /**
     * Replaces the conflict's literals by their reasons, newest first, until just one dates from the last guess.
     * @param {Clause} conflict
     * @returns {Clause} newest literal first
     */
    #explain(conflict) {
      const seen = new Set();
      const older = [];
      let recent = 0;
      let at = this.#trail.length;
      let clause = conflict;
      do {
        for (const literal of clause) {
          if (seen.has(literal >> 1) || this.#depth(literal) === 0) continue;
          seen.add(literal >> 1);
          this.#variables[literal >> 1].activity++;
          if (this.#depth(literal) === this.#guesses.length) recent++;
          else older.push(literal);
        }
        do at--;
        while (!seen.has(this.#trail[at] >> 1));
        clause = this.#variables[this.#trail[at] >> 1].reason;
      } while (--recent > 0);
      return [this.#trail[at] ^ 1, ...older.sort((a, b) => this.#depth(b) - this.#depth(a))];
    }

    /** @param {number} literal */
    #depth(literal) {
      return this.#variables[literal >> 1].depth;
    }
  };
});
