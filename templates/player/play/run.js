// One sitting at one puzzle: its moves, its save, and whether it is scored.
/* global Challenge, Saves, Timeline */
/* exported Run */
"use strict";

/**
 * Whether a run is scored, or else why it is practice.
 * @typedef {"scored" | "assisted" | "ordinary" | "restored" | "replay" | "opened" | "elsewhere" | "unrecorded"} Standing
 */

class Run {
  /** @type {string | null} Why a save that was found could not be used. */
  refusal = null;
  /** @type {Standing} As it is without help. */
  #standing;
  /** @type {Progress} */
  #progress;
  #shelf;

  /**
   * Opens a puzzle, with its saved progress if there is any.
   * @param {Made} made
   * @param {Shelf} shelf
   * @param {number | null} rival the score in the link that led here
   */
  constructor(made, shelf, rival) {
    this.made = made;
    this.rival = rival;
    this.#shelf = shelf;
    this.#progress = { timeline: new Timeline(made), assisted: false };
    this.#standing = this.#admit();

    const text = shelf.load(made.id);
    if (text === null) return;
    const saved = Saves.read(made, text);
    if ("value" in saved) {
      this.#progress = saved.value;
      this.#standing = "restored";
    } else {
      this.refusal = saved.refusal;
      if (this.#standing === "scored") this.#standing = "opened";
    }
  }

  get timeline() {
    return this.#progress.timeline;
  }

  /** @returns {Standing} */
  get standing() {
    return this.#progress.assisted ? "assisted" : this.#standing;
  }

  get score() {
    return Challenge.score(this.timeline.submissions);
  }

  /** @returns {Result | null} */
  get result() {
    return this.standing === "scored" && this.timeline.solved ? { id: this.made.id, score: this.score } : null;
  }

  /** @param {Move} move */
  play(move) {
    this.checkOtherTabs();
    const changes = this.timeline.play(move);
    if (changes.length > 0 && (move[0] === "fill" || move[0] === "reveal")) this.#progress.assisted = true;
    return this.#saveAfter(changes);
  }

  undo() {
    return this.#saveAfter(this.timeline.undo());
  }

  redo() {
    return this.#saveAfter(this.timeline.redo());
  }

  /**
   * Gives the answer to this cell if it is blank or wrong, or else to the next one that is.
   * @param {number} from
   */
  fillOne(from) {
    const wanting = this.timeline.contents.flatMap(({ digit }, cell) =>
      digit === this.made.solution[cell] ? [] : [cell],
    );
    return wanting.length > 0 ? this.play(["fill", wanting.find((cell) => cell >= from) ?? wanting[0]]) : [];
  }

  /** The answer, for printing. Before the finish, that is help. */
  takeAnswerKey() {
    if (!this.timeline.solved) {
      this.#progress.assisted = true;
      this.#save();
    }
    return this.made.solution;
  }

  /**
   * A way back to the progress as it stands. Help taken meanwhile still counts, and only a final score survives.
   * @returns {() => void}
   */
  checkpoint() {
    const text = Saves.write(this.made, this.#progress);
    const standing = this.result ? "scored" : "restored";
    return () => {
      const saved = Saves.read(this.made, text);
      if ("refusal" in saved) throw new Error(`a checkpoint was refused because ${saved.refusal}`);
      saved.value.assisted ||= this.#progress.assisted;
      this.#progress = saved.value;
      this.#standing = standing;
      this.#save();
    };
  }

  startOver() {
    // With nothing to forget, it is no replay.
    if (this.standing === "scored" && this.timeline.moves.length === 0) return;
    this.#progress = { timeline: new Timeline(this.made), assisted: false };
    this.#standing = Challenge.covers(this.made.id) ? "replay" : "ordinary";
    this.#shelf.forget(this.made.id);
  }

  /** Help or a finish in another tab gives this one the answer too. */
  checkOtherTabs() {
    if (this.standing === "scored" && !this.timeline.solved && this.#shelf.visit(this.made.id) === "answered") {
      this.#standing = "elsewhere";
    }
  }

  /**
   * A challenge is scored only if the browser can record that it has been opened, or a reload would make it new again.
   * @returns {Standing}
   */
  #admit() {
    const { id } = this.made;
    if (!Challenge.covers(id)) return "ordinary";
    if (this.#shelf.visit(id) !== null) return "opened";
    return this.#shelf.recordVisit(id, "opened") ? "scored" : "unrecorded";
  }

  /** @param {Change[]} changes */
  #saveAfter(changes) {
    if (changes.length > 0) this.#save();
    return changes;
  }

  #save() {
    const { id } = this.made;
    if (Challenge.covers(id) && (this.#progress.assisted || this.timeline.solved))
      this.#shelf.recordVisit(id, "answered");
    this.#shelf.save(id, Saves.write(this.made, this.#progress));
  }
}
