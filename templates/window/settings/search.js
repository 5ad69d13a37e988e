// Finding any setting by the words of its label or its help.

import { element, withCode } from "../core/dom.js";
import { entriesOf, groupsOf, matches } from "./catalog.js";

/** @typedef {{label: string, where: string, help: string, dotted: string, isPhrase?: boolean}} Target */

const MOST_RESULTS = 30;

/**
 * Every setting. The keys of a list's tables lead to its first table.
 * @param {import("./catalog.js").Catalog} catalog
 * @returns {Target[]}
 */
function targetsOf(catalog) {
  /** @type {(entry: import("./catalog.js").Entry, where: string) => Target[]} */
  const within = ({ key: { label, help, kind }, path }, where) => {
    const dotted = path.join(".");
    const own = { label, where, help, dotted };
    if (kind.type === "phrases") {
      const phrases = catalog.phrases.map(({ name, text }) => ({ label: text, dotted: `${dotted}.${name}` }));
      return [own, ...phrases.map((phrase) => ({ ...phrase, where, help: "", isPhrase: true }))];
    }
    if (kind.type !== "list" || kind.item.type !== "table") return [own];
    return [own, ...entriesOf(kind.item.keys, [...path, 0]).flatMap((entry) => within(entry, label))];
  };
  return groupsOf(catalog).flatMap(({ title, entries }) => entries.flatMap((entry) => within(entry, title)));
}

export class Results {
  #targets;
  #reveal;
  #count = element("p", { class: "set-help", role: "status" });
  #list = element("ul", {});
  element = element("div", { class: "set-results", hidden: true }, this.#count, this.#list);

  /**
   * @param {import("./catalog.js").Catalog} catalog
   * @param {(dotted: string) => void} reveal
   */
  constructor(catalog, reveal) {
    this.#targets = targetsOf(catalog);
    this.#reveal = reveal;
  }

  /** @param {string} search */
  show(search) {
    /** @param {Target} target */
    const rank = ({ label, dotted, isPhrase }) => {
      if (isPhrase) return search.includes(".") && dotted.endsWith(search) ? 0 : 3;
      return matches(label, search) ? 0 : matches(dotted, search) ? 1 : 2;
    };
    const found = this.#targets
      .filter(({ label, help, dotted }) => matches(`${label} ${help} ${dotted}`, search))
      .sort((one, other) => rank(one) - rank(other));
    const shown = found.slice(0, MOST_RESULTS);
    const count = shown.length < found.length ? `The first ${shown.length} of ${found.length}` : found.length;
    this.#count.textContent = found.length === 0 ? "No setting has these words." : `${count} found`;
    this.#list.replaceChildren(...shown.map((target) => this.#result(target)));
  }

  revealFirst() {
    this.#list.querySelector("button")?.click();
  }

  /** @param {Target} target */
  #result({ label, where, help, dotted, isPhrase }) {
    const button = element(
      "button",
      { class: "plain", onclick: () => this.#reveal(dotted) },
      [element(isPhrase ? "span" : "strong", {}, label), " ", element("span", { class: "set-where" }, where), " "],
      element("span", { class: "set-help" }, withCode(help)),
    );
    return element("li", {}, button);
  }
}
