// Keeps a reload, Back or a closed tab from ending a scored run unasked.
/* global Question */
/* exported Guard */
"use strict";

/**
 * A browser asks before it unloads the page if the page tells it to, but Safari on a phone never does, and nor does any
 * phone when Back closes the tab. So a scored run also gets a second entry in the history. Back then only steps from
 * that spare entry to the first, and the page can ask for itself.
 */
class Guard {
  /** The address of the run, which the first entry lacks if the language has been changed since. */
  #address = "";
  #run;

  /** @param {() => Run | null} run gives the one on the board */
  constructor(run) {
    this.#run = run;
    addEventListener("beforeunload", (event) => {
      if (!run()?.atStake) return;
      event.preventDefault();
      // Chrome before 119 heeds only this.
      event.returnValue = true;
    });
    for (const type of ["click", "keydown"]) addEventListener(type, () => this.#addSpare());
  }

  /** Takes note of the run's address, once it is on the board. */
  watch() {
    this.#address = location.href;
    this.#addSpare();
  }

  /** Makes the address name the run again, after the player has declined to leave it. */
  restoreAddress() {
    history.pushState(null, "", this.#address);
    this.#addSpare();
  }

  /**
   * Deals with a step through the history if it was Back from the spare entry.
   * @returns {boolean} whether it was
   */
  catchBack() {
    const run = this.#run();
    if (!run || history.state?.first !== run.name) return false;
    if (run.atStake) {
      history.pushState({ spare: run.name }, "", this.#address);
      Question.before(run, "Leave", () => {
        run.leave();
        history.back();
      });
    } else {
      // With no score to lose, one press of Back passes both entries. The mark goes, or Forward would bounce off it.
      history.replaceState(null, "", this.#address);
      history.back();
    }
    return true;
  }

  #addSpare() {
    const run = this.#run();
    if (!run?.atStake || history.state?.spare === run.name || location.href !== this.#address) return;
    // Back skips an entry that a page has added before the reader has touched it.
    if (navigator.userActivation?.hasBeenActive === false) return;
    history.replaceState({ first: run.name }, "");
    history.pushState({ spare: run.name }, "");
  }
}
