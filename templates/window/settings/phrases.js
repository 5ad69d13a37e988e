// The phrases that the book prints, each of which can be reworded.

import { element, newId } from "../core/dom.js";
import { matches, plainKey } from "./catalog.js";
import { Notes, arrange, helpText } from "./parts.js";
import { Setting } from "./setting.js";

/** There are hundreds of phrases, and a search is the quicker way to the rest. */
const SHOWN_AT_FIRST = 12;

export class Phrases {
  #file;
  #place;
  /** @type {Map<string, Setting>} */
  #settings = new Map();
  /** The names of those on show, which only a search takes away. @type {string[]} */
  #names = [];
  #most = SHOWN_AT_FIRST;
  #list = element("div", { class: "set-phrases" });
  #count = element("p", { class: "set-help", role: "status" });
  #findings = new Notes();
  #search = element("input", {
    type: "search",
    placeholder: "Find words that the book prints",
    "aria-label": "Search the phrases",
    oninput: () => this.#startAgain(),
  });
  #more = element("button", { class: "set-add", onclick: () => this.#showAll() }, "Show all");

  /**
   * @param {import("./book-file.js").BookFile} file
   * @param {import("./catalog.js").Key} key
   * @param {import("./setting.js").Place} place
   */
  constructor(file, key, place) {
    this.#file = file;
    this.#place = place;
    const label = element("p", { class: "set-label", id: newId() }, key.label);
    const help = helpText(key.help, newId());
    this.element = element(
      "div",
      { class: "set-list", role: "group", "aria-labelledby": label.id, "aria-describedby": help.id },
      [label, help, this.#findings.element, this.#search, this.#count, this.#list, this.#more],
    );
  }

  update() {
    const path = this.#place.path();
    const own = { ...this.#file.inherited(path), ...this.#file.stated(path) };
    const found = this.#file.catalog.phrases
      .filter(({ name, text }) => matches(`${name} ${text} ${own[name] ?? ""}`, this.#search.value))
      .map(({ name }) => name);
    const reworded = Object.keys(own).filter((name) => found.includes(name) || !this.#search.value);
    const busy = [...this.#settings].filter(([, setting]) => setting.isBusy).map(([name]) => name);
    this.#names = [...new Set([...this.#names, ...busy, ...reworded, ...found.slice(0, this.#most)])];
    const settings = this.#names.map((name) => this.#settingOf(name));
    arrange(
      this.#list,
      settings.map((setting) => setting.element),
    );
    for (const setting of settings) setting.update();
    this.#more.hidden = found.every((name) => this.#names.includes(name));
    const count = `${found.length} ${found.length === 1 ? "phrase" : "phrases"}`;
    if (this.#count.textContent !== count) this.#count.textContent = count;
    this.element.dataset.key = path.join(".");
    this.#findings.show(this.#file.findings(path).filter(({ key }) => key === path.join(".")));
  }

  /** @param {string} dotted */
  reveal(dotted) {
    const name = dotted.slice(this.#place.path().join(".").length + 1);
    const isPhrase = this.#settings.has(name) || this.#file.catalog.phrases.some((phrase) => phrase.name === name);
    if (!isPhrase) return this.#search.focus();
    if (!this.#names.includes(name)) this.#names.unshift(name);
    this.update();
    this.#settingOf(name).reveal();
  }

  #startAgain() {
    this.#names = [];
    this.#most = SHOWN_AT_FIRST;
    this.update();
  }

  #showAll() {
    const next = this.#names.length;
    this.#most = Infinity;
    this.update();
    this.#settingOf(this.#names[next]).focus();
  }

  /** @param {string} name */
  #settingOf(name) {
    let setting = this.#settings.get(name);
    if (!setting) {
      const text = this.#file.catalog.phrases.find((phrase) => phrase.name === name)?.text ?? null;
      const key = plainKey(labelOf(name), { type: "text", is_long: (text?.length ?? 0) > 40 }, text);
      setting = new Setting(this.#file, key, { path: () => [...this.#place.path(), name] });
      this.#settings.set(name, setting);
    }
    return setting;
  }
}

/**
 * `level.very_hard` becomes "Level › very hard".
 * @param {string} name
 */
function labelOf(name) {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll(".", " › ").replace(/[_-]/g, " ");
}
