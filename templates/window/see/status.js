// What the desk says about its pages: that they are being made, that they are the last good ones, or why there are none.

import { changeDetector, element, fill } from "../core/dom.js";
import { Progress } from "../core/progress.js";
import { reasonOf } from "../core/words.js";
import { failureNote, findingMark } from "../proofread/findings.js";

export class DeskStatus {
  #progress = new Progress();
  #trouble = element("div", { class: "desk-trouble", role: "alert" });
  element = element("div", { class: "desk-status" }, this.#trouble, this.#progress.element);
  #hasChanged = changeDetector();
  /** Why the pages on view could not be drawn. @type {string | null} */
  #failure = null;
  #book;
  #ways;

  /**
   * @param {import("../core/book.js").Book} book
   * @param {import("../book/screen.js").Ways} ways
   */
  constructor(book, ways) {
    this.#book = book;
    this.#ways = ways;
    book.watch(() => this.#update());
  }

  /** @param {unknown} error */
  showFailure(error) {
    this.#failure = error && !this.#book.lost ? reasonOf(error) : null;
    this.#update();
  }

  #update() {
    const { state } = this.#book;
    const { preview, work } = state;
    const trouble = troubleOf(state);
    const isBehind = !preview?.is_current;
    this.element.classList.toggle("is-alone", !preview);
    this.element.classList.toggle("is-stuck", isBehind && trouble !== null);
    // Checking goes on behind pages that are already right, and the bar says so.
    this.#progress.element.hidden = isBehind ? trouble !== null : !(work && preview.is_checked);
    this.#progress.show(work, preview ? "Laying out the pages" : "Making your book");

    if (!this.#hasChanged([trouble, this.#failure])) return;
    if (trouble) {
      fill(this.#trouble, findingMark(trouble.errors[0], trouble.errors.length - 1, this.#ways, trouble.heading));
    } else {
      fill(this.#trouble, this.#failure && failureNote(this.#failure, "These pages cannot be drawn"));
    }
  }
}

/**
 * The errors that leave no page to be marked on, and what has come of them.
 * @param {import("../core/book.js").State} state
 */
function troubleOf({ preview, work, findings }) {
  const errors = findings.filter(({ severity }) => severity === "error");
  if (work || errors.length === 0) return null;
  if (!preview) return { heading: "The pages cannot be made yet", errors };
  if (!preview.is_current) return { heading: "These are the last good pages", errors };
  const ofCover = errors.filter(({ page }) => page === "cover");
  return ofCover.length > 0 && !preview.cover ? { heading: "The cover cannot be made yet", errors: ofCover } : null;
}
