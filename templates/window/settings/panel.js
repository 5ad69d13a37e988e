// The settings panel: a search, a tab for each group of keys, and their controls.

import { element, newId } from "../core/dom.js";
import { BookFile, isWithin } from "./book-file.js";
import { groupsOf } from "./catalog.js";
import { Mark, Notes, icon } from "./parts.js";
import { Results } from "./search.js";
import { Sheet } from "./sheet.js";

/** It sends a `group` event, with the group's name as its detail, when the user turns to a group. */
export class SettingsPanel extends EventTarget {
  #file;
  #groups;
  #current = 0;
  #results;
  #mistake = new Notes();
  #closed = new AbortController();
  #search = element("input", {
    type: "search",
    placeholder: "Find a setting",
    "aria-label": "Find a setting",
    oninput: () => this.#showCurrent(),
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Enter" || !this.#isSearching) return;
      // The key would otherwise go on to press the control that gets the focus.
      event.preventDefault();
      this.#results.revealFirst();
    },
  });

  /**
   * @param {import("../core/book.js").Book} book
   * @param {import("./catalog.js").Catalog} catalog
   */
  constructor(book, catalog) {
    super();
    this.#file = new BookFile(book, catalog);
    this.#groups = groupsOf(catalog).map((group, index) => this.#makeGroup(group, index));
    this.#results = new Results(catalog, (dotted) => this.reveal(dotted));
    const tabs = element(
      "div",
      { class: "set-tabs", role: "tablist", "aria-label": "Groups of settings" },
      this.#groups.map(({ tab }) => tab),
    );
    tabs.addEventListener("keydown", (event) => this.#onTabKey(event));
    const search = element("div", { class: "set-search" }, icon("search"), this.#search);
    this.element = element(
      "div",
      { class: "settings" },
      element("div", { class: "set-head" }, search, tabs, this.#mistake.element),
      this.#results.element,
      this.#groups.map(({ page }) => page),
    );
    book.addEventListener("state", () => this.#update(), { signal: this.#closed.signal });
    this.#file.addEventListener("update", () => this.#update());
    this.#update();
    this.#showCurrent();
  }

  /**
   * Opens a setting's group, unfolds it and gives it the focus.
   * @param {string} dotted Such as `section.2.count`. The name of a table, such as `cover`, leads to its first key.
   */
  reveal(dotted) {
    const entries = this.#groups.flatMap(({ entries }, index) => entries.map(({ path }) => ({ path, index })));
    const own = entries.find(({ path }) => isWithin(dotted, path));
    const entry = own ?? entries.find(({ path }) => isWithin(path.join("."), [dotted]));
    if (!entry) return;
    this.#turnTo(entry.index);
    this.#groups[entry.index].sheet.reveal(own ? dotted : entry.path.join("."));
  }

  /** Saves what is being typed, and stops following the book. */
  close() {
    const focused = document.activeElement;
    if (focused instanceof HTMLElement && this.element.contains(focused)) focused.blur();
    this.#closed.abort();
  }

  get #isSearching() {
    return this.#search.value.trim() !== "";
  }

  /**
   * @param {{name: string, title: string, entries: import("./catalog.js").Entry[]}} group
   * @param {number} index
   */
  #makeGroup({ name, title, entries }, index) {
    const [tabId, pageId] = [newId(), newId()];
    const mark = new Mark();
    const sheet = new Sheet(this.#file, entries, ({ path }) => ({ path: () => path }));
    const tab = element(
      "button",
      { id: tabId, role: "tab", "aria-controls": pageId, "data-group": name, onclick: () => this.#turnTo(index) },
      title,
      mark.element,
    );
    const attributes = { id: pageId, class: "set-page", role: "tabpanel", "aria-labelledby": tabId };
    return { name, entries, mark, sheet, tab, page: element("div", attributes, sheet.element) };
  }

  /** @param {number} index */
  #turnTo(index) {
    this.#current = index;
    this.#search.value = "";
    this.#showCurrent();
    this.dispatchEvent(new CustomEvent("group", { detail: this.#groups[index].name }));
  }

  #showCurrent() {
    this.#results.element.hidden = !this.#isSearching;
    if (this.#isSearching) this.#results.show(this.#search.value);
    this.#groups.forEach(({ tab, page }, index) => {
      const isCurrent = index === this.#current;
      page.hidden = !isCurrent || this.#isSearching;
      tab.ariaSelected = String(!page.hidden);
      tab.tabIndex = isCurrent ? 0 : -1;
    });
  }

  /** @param {KeyboardEvent} event */
  #onTabKey(event) {
    const count = this.#groups.length;
    const targets = { ArrowLeft: this.#current - 1, ArrowRight: this.#current + 1, Home: 0, End: count - 1 };
    const target = new Map(Object.entries(targets)).get(event.key);
    if (target === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    this.#turnTo((target + count) % count);
    this.#groups[this.#current].tab.focus();
  }

  #update() {
    for (const { entries, sheet, mark } of this.#groups) {
      sheet.update();
      // Defaults would pass for the book's own settings if its file has never been read.
      sheet.element.hidden = this.#file.lastStated === null;
      mark.show(...entries.map(({ path }) => this.#file.severity(path)));
    }
    const { stated, findings } = this.#file.book.state;
    const line = findings.find((finding) => finding.severity === "error" && finding.line !== null)?.line;
    const where = line ? ` at line ${line}` : "";
    const message = `The book file has a mistake${where}. Mend it in a text editor; until then, no setting can change.`;
    this.#mistake.show(stated === null ? [{ severity: "error", message }] : []);
  }
}
