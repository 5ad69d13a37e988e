// One hint, told in stages: where to look, then each reason, then the digit.
/* global Words */
/* exported Lesson */
"use strict";

class Lesson {
  #stage = 0;
  #hint;
  #remarks;
  #position;

  /**
   * @param {Hint} hint
   * @param {number[]} digits the position from which it works
   */
  constructor(hint, digits) {
    this.#hint = hint;
    this.#remarks = [hint.look, ...hint.reasons, hint.answer];
    this.#position = digits.join();
  }

  get remark() {
    return this.#remarks[this.#stage];
  }

  get finished() {
    return this.#stage === this.#remarks.length - 1;
  }

  /** @returns {Phrase} what the next press of the button will give */
  get prompt() {
    if (this.finished) return "hint";
    if (this.#stage === 0) return "why";
    if (this.#stage < this.#remarks.length - 2) return "next";
    return this.#hint.kind === "mistake" ? "mend" : "answer";
  }

  /** @returns {Notice} */
  get notice() {
    const { title, text } = this.remark;
    const count = Words.say("stage", { stage: this.#stage + 1, stages: this.#remarks.length });
    return { title: title ? `${count} ${title}.` : count, text, tone: "hint" };
  }

  /**
   * Whether the board still has the digits of which it speaks. Notes may have changed.
   * @param {number[]} digits
   */
  fits(digits) {
    return digits.join() === this.#position;
  }

  /**
   * The last stage writes its digit in, or takes the wrong one out.
   * @param {Run} run
   * @returns {Change[]}
   */
  advance(run) {
    this.#stage++;
    if (!this.finished) return [];
    const changes = run.play([this.#hint.kind === "mistake" ? "erase" : "fill", this.#hint.cell]);
    this.#position = run.timeline.digits.join();
    return changes;
  }
}
