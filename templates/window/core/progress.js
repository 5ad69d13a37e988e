// How far the server's work has come.

import { element, setText } from "./dom.js";
import { capitalised } from "./words.js";

export class Progress {
  #task = element("span", { role: "status" });
  #count = element("span", { class: "quiet" });
  #bar = element("progress", { "aria-label": "Progress" });
  element = element("div", { class: "progress" }, this.#task, this.#count, this.#bar);

  /**
   * @param {import("./book.js").State["work"]} work
   * @param {string} otherwise What to say while the server names no task.
   */
  show(work, otherwise) {
    setText(this.#task, `${capitalised(work?.task ?? otherwise)}…`);
    setText(this.#count, work?.total ? `${work.done.toLocaleString("en")} of ${work.total.toLocaleString("en")}` : "");
    if (work?.total) this.#bar.value = work.done / work.total;
    else this.#bar.removeAttribute("value");
  }
}
