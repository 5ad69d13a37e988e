// Hints on the page: what the reader is asking about, the lesson under way, and the lessons that wait for it.
/* global Dom, HardSteps, Help, Lesson, Words */
/* exported Tutor */
"use strict";

/**
 * @typedef {object} Classroom
 * @property {() => Engine} engine
 * @property {() => Voice} voice
 * @property {(action: (run: Run, board: Board) => void) => void} help acts, after asking if that would cost a score
 * @property {(notice: Notice | null) => void} tell
 */

class Tutor {
  /** @type {Lesson[]} Each was asked for from within the one before, and the last is on the board. */
  #trail = [];
  /** @type {number[]} The position from which they all work. */
  #digits = [];
  /** @type {Board | null} */
  #board = null;
  /** @type {number | null} The cell that the page has selected, which the reader is therefore not asking about. */
  #unchosen = null;
  /** How many hard steps the reader last chose from. */
  #listed = 0;
  #room;
  /** @type {Proposal} */
  #toHardSteps = { label: "hardSteps", act: () => this.#room.help((run, board) => this.#list(run, board)) };
  /** @type {Proposal} */
  #toEasiest = { label: "easiestStep", act: () => this.#room.help((run, board) => this.#begin(null, run, board)) };
  /** @type {Proposal} */
  #toQuestion = { label: "backToQuestion", act: () => this.#room.help((_, board) => this.#return(board)) };

  /** @param {Classroom} room */
  constructor(room) {
    this.#room = room;
    Dom.onClick("hard-steps", this.#toHardSteps.act);
    Dom.onClick("hint-back", () => room.help((_, board) => this.#goBack(board)));
    Dom.get("board").addEventListener("click", ({ target }) => {
      if (target instanceof Element && target.closest("[role=gridcell]")) this.#onTap();
    });
  }

  get remark() {
    return this.#lesson?.remark ?? null;
  }

  /**
   * Takes up a new board. If it shows the same run in other words, the lessons go on in those.
   * @param {Run} run
   * @param {Board} board
   * @param {boolean} sameRun
   */
  attach(run, board, sameRun) {
    this.#board = board;
    if (!sameRun) this.#unchosen = board.selected;
    if (!sameRun) this.end();
    for (const lesson of this.#trail) {
      const hint = this.#room.engine().hint(run.puzzle, this.#digits, this.#room.voice(), lesson.topic);
      if (hint) lesson.reword(hint);
    }
  }

  end() {
    this.#trail = [];
  }

  /**
   * Ends the lessons if the board's digits have changed.
   * @param {Run} run
   */
  follow(run) {
    if (!this.#lesson?.fits(run.timeline.digits)) this.end();
  }

  /**
   * Answers the Hint button.
   * @param {Run} run
   * @param {Board} board
   */
  press(run, board) {
    const lesson = this.#lesson;
    const cell = this.#question(run, board);
    const hard = this.#nextHardStep;
    if (cell !== null) {
      this.#begin({ cell }, run, board);
    } else if (lesson && !lesson.finished) {
      for (const { cell } of lesson.advance(run)) board.select(cell);
      this.#present(board);
      if (run.timeline.complete) this.#room.tell(null);
    } else if (this.#trail.length > 1) {
      this.#return(board);
    } else {
      this.#begin(hard === null ? null : { hard }, run, board);
    }
  }

  /**
   * Labels the keys, and gives what the lesson says, if there is one.
   * @param {Run} run
   * @param {Board} board
   * @returns {Notice | null}
   */
  render(run, board) {
    const lesson = this.#lesson;
    Dom.say("hint", Words.say(this.#prompt(run, board)));
    // Back takes the place of Check, so that it stands beside the key that leads on and no other key moves.
    const teaching = lesson !== null && !lesson.spent;
    Dom.get("check").hidden = teaching;
    Dom.get("hint-back").hidden = !teaching;
    Dom.get("hint-back").toggleAttribute("disabled", !lesson?.canGoBack && this.#trail.length < 2);
    return lesson && { ...lesson.notice, proposal: this.#wayOut(lesson, run) };
  }

  /**
   * What an untouched board offers to a reader who has come from paper.
   * @param {Run} run
   * @returns {{ lines: string[], proposal?: Proposal }}
   */
  welcome({ timeline }) {
    return timeline.moves.length > 0 ? { lines: [] } : { lines: [Words.say("onPaper")], proposal: this.#toHardSteps };
  }

  /** @returns {Lesson | null} */
  get #lesson() {
    return this.#trail.at(-1) ?? null;
  }

  get #nextHardStep() {
    const hard = this.#lesson?.topic?.hard;
    return hard !== undefined && hard + 1 < this.#listed ? hard + 1 : null;
  }

  /** @param {number} cell */
  #isLent(cell) {
    return cell !== this.#lesson?.cell && (this.remark?.lent.some((lent) => lent.cell === cell) ?? false);
  }

  /**
   * The blank that the reader has selected to ask about. One that a lesson marks is selected to follow the lesson.
   * @param {Run} run
   * @param {Board} board
   */
  #question(run, { selected }) {
    if (selected === this.#unchosen || run.timeline.digits[selected]) return null;
    const lesson = this.#lesson;
    if (!lesson || lesson.finished || this.#isLent(selected)) return selected;
    const { area, cells, notes } = lesson.remark;
    return [lesson.cell, ...area, ...cells, ...notes.map(({ cell }) => cell)].includes(selected) ? null : selected;
  }

  /**
   * @param {Run} run
   * @param {Board} board
   * @returns {Phrase}
   */
  #prompt(run, board) {
    if (!this.#lesson || this.#question(run, board) !== null) return "hint";
    const leadsOn = this.#lesson.finished && (this.#trail.length > 1 || this.#nextHardStep !== null);
    return leadsOn ? "next" : this.#lesson.prompt;
  }

  /**
   * The button beside a lesson's words. A reason gets none, since it needs the room.
   * @param {Lesson} lesson
   * @param {Run} run
   */
  #wayOut(lesson, run) {
    if (this.#trail.length > 1) return lesson.opening || lesson.finished ? this.#toQuestion : undefined;
    if (Help.entries(run).length > 0) return lesson.opening && lesson.lends ? this.#toEasiest : undefined;
    return lesson.finished && !lesson.spent ? this.#toHardSteps : undefined;
  }

  #onTap() {
    if (!this.#board) return;
    const cell = this.#board.selected;
    this.#unchosen = null;
    if (this.#isLent(cell)) this.#room.help((run, board) => this.#begin({ cell }, run, board));
    // The tap may have changed what the Hint key will do.
    else if (this.#lesson) this.#room.help(() => {});
  }

  /**
   * A question about a lent digit keeps the lesson that lent it waiting. Any other starts afresh.
   * @param {Topic | null} topic
   * @param {Run} run
   * @param {Board} board
   */
  #begin(topic, run, board) {
    const { digits } = run.timeline;
    const hint = this.#room.engine().hint(run.puzzle, digits, this.#room.voice(), topic);
    if (!hint) return;
    run.takeHelp();
    const waiting = topic?.cell !== undefined && this.#isLent(topic.cell) ? this.#trail : [];
    const playsOnScreen = Help.entries(run).length > 0;
    this.#trail = [...waiting, new Lesson(hint, digits, { topic, playsOnScreen, isAside: waiting.length > 0 })];
    this.#digits = [...digits];
    this.#present(board);
  }

  /** @param {Board} board */
  #goBack(board) {
    if (!this.#lesson?.canGoBack) {
      this.#return(board);
      return;
    }
    this.#lesson.goBack();
    this.#present(board);
  }

  /**
   * Goes back to the lesson that waits, at the stage where it was left.
   * @param {Board} board
   */
  #return(board) {
    this.#trail.pop();
    const cell = this.#lesson?.topic?.cell;
    if (cell !== undefined) board.select(cell);
    this.#present(board);
  }

  /**
   * The names of the hard steps already tell something of the way to the answer, so the list counts as help.
   * @param {Run} run
   * @param {Board} board
   */
  #list(run, board) {
    const steps = this.#room.engine().hardSteps(run.puzzle, run.timeline.digits, this.#room.voice());
    run.takeHelp();
    if (steps === null) {
      this.#begin(null, run, board);
    } else if (steps.length === 0) {
      this.#room.tell({ text: Words.say("noHardSteps") });
    } else {
      this.#listed = steps.length;
      HardSteps.offer(run.puzzle, steps, (hard) => this.#room.help((run, board) => this.#begin({ hard }, run, board)));
    }
  }

  /**
   * Brings the stage into view. Only the first takes in every lent digit, since the others need a close look at notes.
   * @param {Board} board
   */
  #present(board) {
    const lesson = this.#lesson;
    if (!lesson) return;
    const { area, cells, notes, lent } = lesson.remark;
    const asked = lesson.topic?.cell === undefined ? [] : [lesson.cell];
    const overview = lesson.opening ? [...asked, ...lent.map(({ cell }) => cell)] : [];
    board.bringIntoView([...cells, ...notes.map(({ cell }) => cell), ...area, ...overview]);
    this.#unchosen = board.selected;
  }
}
