// Finishing a book: writing its files, and then what to do with them or why they could not be written.

import { Unreachable, addressOf } from "../core/api.js";
import { element, fill, setText } from "../core/dom.js";
import { icon, iconButton } from "../core/icons.js";
import { Progress } from "../core/progress.js";
import { reasonOf } from "../core/words.js";
import { failureNote, findingItems } from "../proofread/findings.js";
import { editionFiles } from "./files.js";

/**
 * @typedef {import("../core/book.js").Finding} Finding
 * @typedef {{editions: import("./files.js").Edition[], folder: string, messages: Finding[]}} Finished
 */

export class FinishDialog {
  #heading = element("h2", { id: "finish-heading", tabindex: -1 });
  #badge = element("span", { class: "finish-badge" });
  #summary = element("p", { class: "quiet" });
  #body = element("div", { class: "finish-body", tabindex: 0 });
  #said = element("p", { class: "finish-said", role: "status" });
  #actions = element("div", { class: "dialog-actions" });
  element = element(
    "dialog",
    { class: "finish", "aria-labelledby": this.#heading.id },
    element(
      "div",
      { class: "finish-head" },
      this.#badge,
      element("div", {}, this.#heading, this.#summary),
      iconButton("close", "Close", () => this.#close()),
    ),
    this.#body,
    element("div", { class: "finish-foot" }, this.#said, this.#actions),
  );
  #progress = new Progress();
  #isWriting = false;
  #book;
  /** @type {import("../proofread/findings.js").Ways} */
  #ways;

  /**
   * @param {import("../core/book.js").Book} book
   * @param {import("../book/screen.js").Ways} ways
   */
  constructor(book, ways) {
    this.#book = book;
    this.#ways = {
      toPlace: (place) => {
        this.#close();
        ways.toPlace(place);
      },
      toSetting: (key) => {
        this.#close();
        ways.toSetting(key);
      },
    };
    book.watch(({ work }) => this.#progress.show(work, "Writing the files"));
  }

  async run() {
    this.#show(
      "book",
      "Finishing your book",
      "Every page is checked as the files are written.",
      [this.#progress.element],
      [],
    );
    if (this.#isWriting) return;
    this.#isWriting = true;
    try {
      this.#showFiles(await this.#book.act("finish"));
    } catch (error) {
      this.#showRefusal(error);
    }
    this.#isWriting = false;
  }

  #close() {
    this.element.close();
  }

  /** @param {Finished} finished */
  #showFiles({ editions, folder, messages }) {
    const say = (/** @type {string} */ text) => setText(this.#said, text);
    const reveal = () => this.#book.act("reveal").catch((error) => say(reasonOf(error)));
    const isWhole = editions.every((edition) => edition.is_whole);
    this.#show(
      isWhole ? "check" : "warning",
      isWhole ? "Your book is ready" : "Your book is not quite ready",
      `Its files are in ${folder}`,
      [
        ...editions.map((edition) => editionFiles(edition, editions.length > 1, say)),
        messages.length > 0 &&
          element("section", {}, element("h3", {}, "Worth a look"), findingItems(messages, this.#ways)),
      ],
      [
        this.#nextVolumeButton(say),
        element("button", { class: "primary", onclick: reveal }, icon("folder"), "Show the folder"),
      ],
    );
  }

  /** @param {(text: string) => void} say */
  #nextVolumeButton(say) {
    const title = "A new book with these settings, and none of these puzzles";
    const button = element("button", { title }, icon("plus"), "Start the next volume");
    button.addEventListener("click", async () => {
      button.disabled = true;
      try {
        location.hash = addressOf((await this.#book.act("next-volume")).id);
      } catch (error) {
        say(reasonOf(error));
        button.disabled = false;
        button.focus();
      }
    });
    return button;
  }

  /** @param {unknown} error */
  #showRefusal(error) {
    if (error instanceof Unreachable) return this.#close();
    // The findings say the same as the refusal, but each leads to its page and its setting.
    const errors = this.#book.state.findings.filter(({ severity }) => severity === "error");
    this.#show(
      "error",
      "The book is not finished yet",
      "Mend this, and then press Finish again.",
      [errors.length > 0 ? findingItems(errors, this.#ways) : failureNote(reasonOf(error))],
      [element("button", { onclick: () => this.#close() }, "Back to the book")],
    );
  }

  /**
   * @param {import("../core/icons.js").IconName} badge
   * @param {string} heading
   * @param {string} summary
   * @param {import("../core/dom.js").Child[]} body
   * @param {HTMLElement[]} actions
   */
  #show(badge, heading, summary, body, actions) {
    if (!this.element.isConnected) return;
    this.element.dataset.badge = badge;
    fill(this.#badge, icon(badge));
    setText(this.#heading, heading);
    setText(this.#summary, summary);
    setText(this.#said, "");
    fill(this.#body, body);
    fill(this.#actions, actions);
    if (!this.element.open) this.element.showModal();
    // A screen reader says the new heading only if the focus comes to it afresh.
    this.#heading.blur();
    this.#heading.focus();
  }
}
