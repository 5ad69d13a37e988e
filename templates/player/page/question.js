// The question before anything that cannot be taken back, such as the end of a scored run.
/* global Dom, Words */
/* exported Question */
"use strict";

const Question = (() => {
  const dialog = Dom.typed("question", HTMLDialogElement);
  /** @type {(agreed: boolean) => void} */
  let answer = () => {};

  /** @param {boolean} agreed */
  function close(agreed) {
    dialog.close();
    answer(agreed);
  }

  Dom.onClick("agree", () => close(true));
  Dom.onClick("refuse", () => close(false));
  dialog.addEventListener("cancel", () => close(false));

  /**
   * Acts only if the player agrees. A newer question replaces this one.
   * @param {string} text
   * @param {"Leave" | "Help" | "Replay" | "Reveal" | "Remove"} matter it gives the buttons their words
   * @param {() => void} act
   * @param {() => void} otherwise
   */
  function ask(text, matter, act, otherwise = () => {}) {
    Dom.say("asked", text);
    Dom.say("agree", Words.say(`agree${matter}`));
    Dom.say("refuse", Words.say(matter === "Remove" ? "keepIt" : "keepPlaying"));
    answer = (agreed) => (agreed ? act() : otherwise());
    if (!dialog.open) dialog.showModal();
  }

  /**
   * Acts at once if no score is at stake, and otherwise asks first.
   * @param {Run | null} run
   * @param {"Leave" | "Help" | "Replay"} matter
   * @param {() => void} act
   * @param {() => void} otherwise
   */
  function before(run, matter, act, otherwise = () => {}) {
    if (run?.atStake) ask(Words.say(`ask${matter}`), matter, act, otherwise);
    else act();
  }

  /** Takes back a question that no longer applies. */
  const withdraw = () => dialog.close();

  return { ask, before, withdraw };
})();
