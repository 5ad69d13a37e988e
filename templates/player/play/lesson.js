// One hint, told in stages: where to look, then each reason, then the digit.
/* global Words */
/* exported Lesson */
"use strict";

class Lesson {
  /** @type {Topic | null} What the reader asked about, if not the next digit. */
  topic;
  #hint;
  #stage;
  #position;
  #playsOnScreen;
  #writes;

  /**
   * @param {Hint} hint
   * @param {number[]} digits the position from which it works
   * @param {object} options
   * @param {Topic | null} options.topic
   * @param {boolean} options.playsOnScreen whether the reader has entries, and so lacks whatever the screen lacks
   * @param {boolean} options.isAside whether it was asked for from within another lesson
   */
  constructor(hint, digits, { topic, playsOnScreen, isAside }) {
    this.topic = hint.kind === "mistake" ? null : topic;
    this.#hint = hint;
    this.#stage = hint.earlier.length;
    this.#position = digits.join();
    this.#playsOnScreen = playsOnScreen;
    // A digit that is written changes the position, and with it the hard steps and the lesson that waits for this one.
    this.#writes = !isAside && !this.lends && this.topic?.hard === undefined;
  }

  /** The cell to which it leads. */
  get cell() {
    return this.#hint.cell;
  }

  /** Whether it rests on digits that are not on the board. */
  get lends() {
    return this.#hint.look.lent.length > 0;
  }

  /** Whether it is at the stage that says where to look. */
  get opening() {
    return this.#stage === this.#hint.earlier.length;
  }

  get finished() {
    return this.#stage === this.#remarks.length - 1;
  }

  /** Whether it has changed the board, so that its earlier stages no longer apply. */
  get spent() {
    return this.finished && this.#writes;
  }

  get canGoBack() {
    return this.#stage > 0 && !this.spent;
  }

  /** @returns {Remark} */
  get remark() {
    const { cell, digit } = this.#hint;
    const remark = this.#remarks[this.#stage];
    if (this.#veiled) return { ...remark, lent: remark.lent.map(({ cell }) => ({ cell, digit: 0 })) };
    return this.finished && !this.#writes ? { ...remark, lent: [...remark.lent, { cell, digit }] } : remark;
  }

  /** @returns {Phrase} what the next press of the button will give */
  get prompt() {
    if (this.finished) return "hint";
    if (this.opening) return "why";
    if (this.#stage < this.#remarks.length - 2) return "next";
    return this.#hint.kind === "mistake" ? "mend" : "answer";
  }

  /** @returns {Notice} */
  get notice() {
    const { title, text } = this.remark;
    const count = Words.say("stage", { stage: this.#stage + 1, stages: this.#remarks.length });
    const advice = Words.say(this.#veiled ? "comeFirst" : "restsOn");
    const sentences = !this.opening || !this.lends ? [text] : this.#veiled ? [advice] : [text, advice];
    return { title: title ? `${count} ${title}.` : count, text: sentences.join(" "), tone: "hint" };
  }

  /**
   * Whether the board still has the digits of which it speaks. Notes may have changed.
   * @param {number[]} digits
   */
  fits(digits) {
    return digits.join() === this.#position;
  }

  /**
   * The last stage writes its digit in or takes the wrong one out, unless it only shows the digit.
   * @param {Run} run
   * @returns {Change[]}
   */
  advance(run) {
    this.#stage++;
    if (!this.spent) return [];
    const changes = run.play([this.#hint.kind === "mistake" ? "erase" : "fill", this.#hint.cell]);
    this.#position = run.timeline.digits.join();
    return changes;
  }

  goBack() {
    this.#stage--;
  }

  /** @param {Hint} hint the same one in other words */
  reword(hint) {
    this.#hint = hint;
  }

  get #remarks() {
    const { earlier, look, reasons, answer } = this.#hint;
    return [...earlier, look, ...reasons, answer];
  }

  /** A reader who plays on the screen has yet to find the lent digits, so at first they see only where those are. */
  get #veiled() {
    return this.#playsOnScreen && this.opening && this.lends;
  }
}
