// The board as a history of moves, which can be stepped through.
/* exported Timeline */
"use strict";

/**
 * Saves hold moves as they stand here. Help carries no digit, so that a save gives nothing away.
 * @typedef {["digit" | "note", cell: number, digit: number] | ["erase" | "fill", cell: number] | ["reveal"]} Move
 */

/** @typedef {{ digit: number, notes: number[], helped?: boolean }} Content a digit, or 0 and notes in order */
/** @typedef {{ cell: number, before: Content, after: Content }} Change */

class Timeline {
  /** @type {Move[]} What Redo held when the solution was revealed, which comes back with the player's own board. */
  undone = [];
  /** @type {{ move: Move, changes: Change[] }[]} */
  #steps = [];
  #done = 0;
  #puzzle;
  #contents;

  /** @param {Opened} puzzle */
  constructor(puzzle) {
    this.#puzzle = puzzle;
    this.#contents = puzzle.givens.map((digit) => /** @type {Content} */ ({ digit, notes: [] }));
  }

  /** @returns {readonly Content[]} */
  get contents() {
    return this.#contents;
  }

  /** Every move, with those that Redo would bring back. */
  get moves() {
    return this.#steps.map(({ move }) => move);
  }

  /** How many of the moves are on the board. */
  get done() {
    return this.#done;
  }

  /** How many digits have been entered and not undone. */
  get submissions() {
    return this.moves.slice(0, this.#done).filter(([kind]) => kind === "digit").length;
  }

  get digits() {
    return this.#contents.map(({ digit }) => digit);
  }

  /** Whether the board shows the solution, however it got there. It then takes no more moves. */
  get complete() {
    return this.#contents.every(({ digit }, cell) => digit === this.#puzzle.solution[cell]);
  }

  get revealed() {
    return this.#steps[this.#done - 1]?.move[0] === "reveal";
  }

  get solved() {
    return this.complete && !this.revealed;
  }

  get canUndo() {
    return this.#done > 0 && !this.complete;
  }

  get canRedo() {
    return this.#done < this.#steps.length;
  }

  /**
   * Makes a move, unless it would change nothing or the board is complete.
   * @param {Move} move
   * @returns {Change[]} what it changed
   */
  play(move) {
    const changes = this.complete ? [] : this.#changes(move);
    if (changes.length === 0) return [];
    const dropped = this.#steps.splice(this.#done, Infinity, { move, changes });
    if (move[0] === "reveal") this.undone = dropped.map((step) => step.move);
    return this.redo();
  }

  /**
   * Takes a move back and forgets it, if that very move is the latest and can be undone.
   * @param {Move} move
   * @returns {Change[]} what that changed
   */
  withdraw(move) {
    if (!this.canUndo || this.#steps[this.#done - 1].move !== move) return [];
    const changes = this.undo();
    this.#steps.length = this.#done;
    return changes;
  }

  /**
   * The history as it was before any reveal.
   * @returns {Timeline}
   */
  unrevealed() {
    if (!this.revealed) return this;
    const timeline = new Timeline(this.#puzzle);
    for (const move of [...this.moves.slice(0, -1), ...this.undone]) timeline.play(move);
    while (timeline.done >= this.#done && timeline.canUndo) timeline.undo();
    return timeline;
  }

  undo() {
    const changes = this.canUndo ? this.#steps[--this.#done].changes : [];
    for (const { cell, before } of changes) this.#contents[cell] = before;
    return changes;
  }

  redo() {
    const changes = this.canRedo ? this.#steps[this.#done++].changes : [];
    for (const { cell, after } of changes) this.#contents[cell] = after;
    return changes;
  }

  /**
   * @param {Move} move
   * @returns {Change[]}
   */
  #changes(move) {
    const cells = move[0] === "reveal" ? [...this.#contents.keys()] : [move[1]];
    return cells
      .filter((cell) => this.#puzzle.givens[cell] === 0)
      .map((cell) => ({ cell, before: this.#contents[cell], after: this.#after(move, cell) }))
      .filter(({ before, after }) => before.digit !== after.digit || before.notes.length !== after.notes.length);
  }

  /**
   * @param {Move} move
   * @param {number} cell
   * @returns {Content}
   */
  #after(move, cell) {
    switch (move[0]) {
      case "digit":
        return { digit: move[2], notes: [] };
      case "erase":
        return { digit: 0, notes: [] };
      case "fill":
      case "reveal":
        return { digit: this.#puzzle.solution[cell], notes: [], helped: true };
      case "note": {
        const { digit, notes } = this.#contents[cell];
        const toggled = notes.includes(move[2]) ? notes.filter((note) => note !== move[2]) : [...notes, move[2]];
        return { digit, notes: digit ? [] : toggled.sort((a, b) => a - b) };
      }
    }
  }
}
