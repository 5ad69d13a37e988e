// One sitting at one puzzle: its moves, its save, and whether it is scored.
/* global Address, Challenge, Saves, Timeline */
/* exported Run */
"use strict";

/**
 * Whether a run is scored, or else why it is practice.
 * @typedef {"scored" | "assisted" | "ordinary" | "restored" | "replay" | "opened" | "elsewhere" | "unrecorded"} Standing
 */

class Run {
  /** How many boards may be set aside. Past that, the one with the least work in it goes. */
  static #MOST_EARLIER = 10;

  /** @type {Phrase | null} Why a save that was found could not be used. */
  refusal = null;
  /** @type {number | null} The score in the link that led here. */
  rival = null;
  /** @type {Voice} The language and symbols that it is played in, which its save records. */
  voice = {};
  /** @type {Standing} As it is without help. */
  #standing;
  /** @type {Progress} */
  #progress;
  /** @type {string | null} The save as this tab last read or wrote it. */
  #known = null;
  #shelf;

  /**
   * Opens a puzzle, with its saved progress if there is any.
   * @param {Opened} puzzle
   * @param {Shelf} shelf
   */
  constructor(puzzle, shelf) {
    this.puzzle = puzzle;
    this.name = Address.of(puzzle);
    this.#shelf = shelf;
    this.#progress = { timeline: new Timeline(puzzle), assisted: false, earlier: [] };
    this.#standing = this.#admit();
    if (this.#takeUpSave()) this.#standing = this.#restored();
    else if (this.refusal && this.#standing === "scored") this.#standing = "opened";
  }

  get timeline() {
    return this.#progress.timeline;
  }

  /** @returns {Standing} */
  get standing() {
    return this.#progress.assisted ? "assisted" : this.#standing;
  }

  /** Whether help, or leaving, would cost a score. */
  get atStake() {
    return this.standing === "scored" && !this.timeline.complete;
  }

  get score() {
    return Challenge.score(this.timeline.submissions);
  }

  /**
   * The finished challenge, whatever has become of the board since.
   * @returns {Scores | null}
   */
  get scores() {
    const kept = this.#shelf.scores(this.name);
    return kept && { score: kept.score, rival: this.rival ?? kept.rival };
  }

  get canBringBack() {
    return this.timeline.revealed || this.#progress.earlier.length > 0;
  }

  /**
   * Takes up the score in a link to this puzzle. A link with the player's own final score is the very link that they got,
   * so it is not taken for a friend's unless they were playing against that score.
   * @param {number} rival
   * @returns {boolean} whether it was taken for a friend's
   */
  meet(rival) {
    const kept = this.#shelf.scores(this.name);
    if (kept?.score === rival && kept.rival !== rival) return false;
    this.rival = rival;
    if (kept) this.#shelf.recordScores(this.name, { ...kept, rival });
    return true;
  }

  /** Ends a scored run that the player has agreed to leave, as opening its puzzle again would. */
  leave() {
    if (this.atStake) this.#standing = "opened";
  }

  /**
   * @param {Move} move
   * @param {Move} [replaced] the move just made, if this one takes its place, as 12 does that of the 1 that began it
   */
  play(move, replaced) {
    return this.#change(() => {
      const changes = [...(replaced ? this.timeline.withdraw(replaced) : []), ...this.timeline.play(move)];
      if (changes.length > 0 && (move[0] === "fill" || move[0] === "reveal")) this.#progress.assisted = true;
      return changes;
    });
  }

  undo() {
    return this.#change(() => this.timeline.undo());
  }

  redo() {
    return this.#change(() => this.timeline.redo());
  }

  /** Records that the player has been told something of the answer. After the finish, that is no help. */
  takeHelp() {
    this.catchUp();
    if (this.timeline.complete || this.#progress.assisted) return;
    this.#progress.assisted = true;
    this.#save();
  }

  /** Sets the board aside and clears it. */
  startOver() {
    this.catchUp();
    if (this.timeline.moves.length === 0) return;
    const earlier = [...this.#ownWork(), ...this.#progress.earlier];
    if (earlier.length > Run.#MOST_EARLIER) {
      const work = earlier.map(({ timeline }) => timeline.moves.length);
      earlier.splice(work.lastIndexOf(Math.min(...work.slice(1))), 1);
    }
    this.#progress = { timeline: new Timeline(this.puzzle), assisted: false, earlier };
    this.#standing = Challenge.covers(this.name) ? "replay" : "ordinary";
    this.#save();
  }

  /**
   * Takes back a reveal, or else returns to the board last set aside. The present board joins the end of the queue, so
   * none is lost and each can be reached. Help that was taken meanwhile still counts.
   */
  bringBack() {
    this.catchUp();
    if (!this.canBringBack) return;
    const { assisted, earlier } = this.#progress;
    const own = this.#ownWork();
    const [board, ...rest] = this.timeline.revealed ? [...own, ...earlier] : [...earlier, ...own];
    const timeline = board?.timeline ?? new Timeline(this.puzzle);
    this.#progress = { timeline, assisted: assisted || board.assisted, earlier: rest };
    this.#standing = this.#restored();
    this.#save();
  }

  /**
   * Takes up what other tabs have done. Their moves count towards the score, and their help or finish ends it.
   * @returns {boolean} whether there was a newer save
   */
  catchUp() {
    const { atStake } = this;
    const newer = this.#takeUpSave();
    if (atStake && this.#shelf.visit(this.name) === "answered") this.#standing = "elsewhere";
    else if (newer && this.#standing === "scored" && (!atStake || this.canBringBack)) this.#standing = "replay";
    return newer;
  }

  #takeUpSave() {
    const text = this.#shelf.load(this.name);
    if (text === null || text === this.#known) return false;
    this.#known = text;
    const saved = Saves.read(this.puzzle, text);
    if ("value" in saved) this.#progress = saved.value;
    else this.refusal = saved.refusal;
    return "value" in saved;
  }

  /**
   * The board as the player left it before any reveal, unless there is nothing on it.
   * @returns {Attempt[]}
   */
  #ownWork() {
    const timeline = this.timeline.unrevealed();
    return timeline.moves.length > 0 ? [{ timeline, assisted: this.#progress.assisted }] : [];
  }

  /**
   * A challenge is scored only if the browser can record that it has been opened, or a reload would make it new again.
   * @returns {Standing}
   */
  #admit() {
    if (!Challenge.covers(this.name)) return "ordinary";
    if (this.#shelf.visit(this.name) !== null) return "opened";
    return this.#shelf.recordVisit(this.name, "opened") ? "scored" : "unrecorded";
  }

  /**
   * Of a board that comes back, only a final score survives.
   * @returns {Standing}
   */
  #restored() {
    return this.timeline.solved && this.scores?.score === this.score ? "scored" : "restored";
  }

  /** @param {() => Change[]} act */
  #change(act) {
    this.catchUp();
    const changes = act();
    if (changes.length > 0) this.#save();
    return changes;
  }

  #save() {
    const { name, timeline } = this;
    if (Challenge.covers(name) && (this.#progress.assisted || timeline.complete)) {
      this.#shelf.recordVisit(name, "answered");
    }
    if (this.standing === "scored" && timeline.solved && !this.scores) {
      this.#shelf.recordScores(name, { score: this.score, rival: this.rival });
    }
    this.#known = Saves.write(this.puzzle, this.#progress, this.voice);
    this.#shelf.save(name, this.#known);
  }
}
