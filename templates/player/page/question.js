// The question before anything that would end a scored run.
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
   * Acts at once if no score is at stake, and otherwise only if the player agrees. A newer question replaces this one.
   * @param {Run | null} run
   * @param {"Leave" | "Help" | "Replay"} matter
   * @param {() => void} act
   * @param {() => void} otherwise
   */
  function before(run, matter, act, otherwise = () => {}) {
    if (!run?.atStake) {
      act();
      return;
    }
    Dom.say("asked", Words.say(`ask${matter}`));
    Dom.say("agree", Words.say(`agree${matter}`));
    answer = (agreed) => (agreed ? act() : otherwise());
    if (!dialog.open) dialog.showModal();
  }

  /** Takes back a question that no longer applies. */
  const withdraw = () => dialog.close();

  return { before, withdraw };
})();
