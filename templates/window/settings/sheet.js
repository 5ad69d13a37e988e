// A run of settings: the common ones first, and the rest folded under "More".

import { element } from "../core/dom.js";
import { isWithin } from "./book-file.js";
import { entriesOf } from "./catalog.js";
import { Editions } from "./editions.js";
import { List } from "./list.js";
import { Mark, icon } from "./parts.js";
import { Phrases } from "./phrases.js";
import { Setting } from "./setting.js";

/**
 * @typedef {import("./book-file.js").BookFile} BookFile
 * @typedef {import("./catalog.js").Entry} Entry
 * @typedef {import("./setting.js").Place} Place
 *
 * @callback MakeView
 * @param {BookFile} file
 * @param {import("./catalog.js").Key} key
 * @param {Place} place
 * @returns {import("./parts.js").View}
 */

/** @type {MakeView} */
function makeView(file, key, place) {
  switch (key.kind.type) {
    case "list":
      return new List(file, key, key.kind.item, place, (keys, placeOf) => new Sheet(file, entriesOf(keys), placeOf));
    case "phrases":
      return new Phrases(file, key, place);
    case "editions":
      return new Editions(file, key, place, makeView);
    default:
      return new Setting(file, key, place);
  }
}

export class Sheet {
  #file;
  #rows;
  #more;
  #mark = new Mark();
  #changed = element("span", { class: "set-more-count" });

  /**
   * @param {BookFile} file
   * @param {Entry[]} entries
   * @param {(entry: Entry) => Place} placeOf
   */
  constructor(file, entries, placeOf) {
    this.#file = file;
    const hasCommon = entries.some(({ key }) => key.is_common);
    // Common cards, such as the sections, are what their group is mainly about.
    const leads = (/** @type {Entry} */ { key }) => Number(key.is_common && key.kind.type === "list");
    this.#rows = [...entries]
      .sort((one, other) => leads(other) - leads(one))
      .map((entry) => {
        const place = placeOf(entry);
        return { place, view: makeView(file, entry.key, place), isFolded: hasCommon && !entry.key.is_common };
      });
    const elements = (/** @type {boolean} */ isFolded) =>
      this.#rows.filter((row) => row.isFolded === isFolded).map(({ view }) => view.element);
    this.#more = element(
      "details",
      { class: "set-more", hidden: elements(true).length === 0 },
      element("summary", {}, icon("unfold"), "More ", this.#mark.element, this.#changed),
      elements(true),
    );
    this.element = element("div", { class: "set-sheet" }, elements(false), this.#more);
  }

  update() {
    for (const { view } of this.#rows) view.update();
    const folded = this.#rows.filter((row) => row.isFolded).map(({ place }) => place.path());
    const stated = folded.filter((path) => this.#file.stated(path) !== null).length;
    this.#changed.textContent = stated > 0 ? `${stated} in use` : "";
    this.#mark.show(...folded.map((path) => this.#file.severity(path)));
  }

  /** @param {string} dotted */
  reveal(dotted) {
    const row = this.#rows.find(({ place }) => isWithin(dotted, place.path()));
    if (row?.isFolded) this.#more.open = true;
    row?.view.reveal(dotted);
  }
}
