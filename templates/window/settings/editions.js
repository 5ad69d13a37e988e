// The other editions of a book: a card for each, with the settings in which it differs.

import { element, newId } from "../core/dom.js";
import { Overtaken, isWithin } from "./book-file.js";
import { groupsOf } from "./catalog.js";
import { Card, Notes, arrange, helpText, icon, iconButton } from "./parts.js";

/**
 * @typedef {import("./book-file.js").BookFile} BookFile
 * @typedef {import("./catalog.js").Entry} Entry
 * @typedef {import("./parts.js").View} View
 * @typedef {import("./setting.js").Place} Place
 * @typedef {import("./sheet.js").MakeView} MakeView
 */

const READY_MADE = [
  { name: "hardcover", title: "Hardcover", keys: { printer: "kdp", binding: "hardcover", trim: "8.25x11" } },
  { name: "large-print", title: "Large print", keys: { large_print: true } },
  { name: "tablet", title: "Tablet", keys: { printer: "screen", trim: "ipad" } },
];

export class Editions {
  #file;
  #place;
  #makeView;
  /** @type {Map<string, Card>} */
  #cards = new Map();
  #list = element("ul", { class: "set-items" });
  #failures = new Notes();
  #findings = new Notes();
  #name = element("input", { type: "text", placeholder: "Another, by name", "aria-label": "Name of a new edition" });
  #offers = READY_MADE.map(({ name, title, keys }) =>
    element(
      "button",
      { class: "set-add", "aria-label": `Add an edition: ${title}`, onclick: () => this.#add(name, keys) },
      icon("add"),
      title,
    ),
  );

  /**
   * @param {BookFile} file
   * @param {import("./catalog.js").Key} key
   * @param {Place} place
   * @param {MakeView} makeView
   */
  constructor(file, key, place, makeView) {
    this.#file = file;
    this.#place = place;
    this.#makeView = makeView;
    const label = element("p", { class: "set-label", id: newId() }, key.label);
    const help = helpText(key.help, newId());
    const addNamed = async () => {
      const name = this.#name.value.trim().toLowerCase().replace(/\s+/g, "-");
      if (!name) this.#name.focus();
      else if (await this.#add(name, {})) this.#name.value = "";
    };
    this.#name.addEventListener("keydown", ({ key }) => key === "Enter" && addNamed());
    this.element = element(
      "div",
      { class: "set-list", role: "group", "aria-labelledby": label.id, "aria-describedby": help.id },
      [label, help, this.#findings.element, this.#list, element("div", { class: "set-row set-offers" }, this.#offers)],
      element("div", { class: "set-row" }, this.#name, element("button", { onclick: addNamed }, "Add")),
      this.#failures.element,
    );
  }

  update() {
    const path = this.#place.path();
    const names = Object.keys({ ...this.#file.inherited(path), ...this.#file.stated(path) });
    const hadFocus = this.#list.contains(document.activeElement);
    this.#cards = new Map(names.map((name) => [name, this.#cards.get(name) ?? this.#makeCard(name)]));
    arrange(
      this.#list,
      [...this.#cards.values()].map((card) => card.element),
    );
    if (hadFocus && !this.#list.contains(document.activeElement)) this.#name.focus();
    for (const [name, card] of this.#cards) {
      const own = entriesOfEditions(this.#file).filter((entry) => overrides(this.#file, [...path, name], entry));
      card.summary.textContent = own.map(({ key }) => key.label).join(" · ") || "The same as the book, so far";
      card.tools.hidden = this.#file.stated([...path, name]) === null;
      card.content?.update();
      card.mark.show(this.#file.severity([...path, name]));
    }
    READY_MADE.forEach(({ name }, index) => (this.#offers[index].hidden = names.includes(name)));
    this.element.dataset.key = path.join(".");
    this.#findings.show(this.#file.findings(path).filter(({ key }) => `${key}`.split(".").length <= path.length + 1));
  }

  /** @param {string} dotted */
  reveal(dotted) {
    const name = [...this.#cards.keys()].find((name) => isWithin(dotted, [...this.#place.path(), name]));
    if (name === undefined) this.#name.focus();
    else this.#cards.get(name)?.reveal(dotted);
  }

  /** @param {string} name */
  #makeCard(name) {
    const path = [...this.#place.path(), name];
    const card = new Card(() => new Differences(this.#file, path, this.#makeView));
    const remove = iconButton("remove", "Remove", () => {
      this.#failures.report(this.#file.save(() => [this.#file.setting(path, null)]));
    });
    remove.ariaLabel = `Remove the edition ${name}`;
    card.title.textContent = name;
    card.tools.append(remove);
    return card;
  }

  /**
   * @param {string} name
   * @param {object} keys
   */
  async #add(name, keys) {
    const path = [...this.#place.path(), name];
    const saved = this.#file.save(() => {
      if (this.#file.value(path) !== null) throw new Overtaken(`The book already has an edition called “${name}”.`);
      return [this.#file.setting(path, keys)];
    });
    const isAdded = await this.#failures.report(saved);
    if (isAdded) this.reveal(path.join("."));
    return isAdded;
  }
}

/**
 * The keys that an edition may have, each with the title of its group.
 * @param {BookFile} file
 */
function entriesOfEditions(file) {
  return groupsOf(file.catalog)
    .flatMap(({ title, entries }) => entries.map((entry) => ({ ...entry, title })))
    .filter(({ key }) => !key.is_list_key && key.kind.type !== "editions");
}

/**
 * @param {BookFile} file
 * @param {import("../core/book.js").Path} edition
 * @param {Entry} entry
 */
function overrides(file, edition, entry) {
  const path = [...edition, ...entry.path];
  return (file.stated(path) ?? file.fromEarlierVolume(path)) !== null;
}

/** The settings of one edition. One that has appeared stays, so that nothing vanishes under the user's hands. */
class Differences {
  #file;
  #path;
  #makeView;
  #entries;
  /** @type {Map<Entry, View>} */
  #views = new Map();
  #settings = element("div", { class: "set-sheet" });
  #menu = element("select", { "aria-label": "Another setting for this edition" });

  /**
   * @param {BookFile} file
   * @param {import("../core/book.js").Path} path
   * @param {MakeView} makeView
   */
  constructor(file, path, makeView) {
    this.#file = file;
    this.#path = path;
    this.#makeView = makeView;
    this.#entries = entriesOfEditions(file);
    this.#menu.append(element("option", { value: "" }, "Another setting…"));
    for (const label of new Set(this.#entries.map(({ title }) => title))) {
      const options = this.#entries
        .filter(({ title }) => title === label)
        .map((entry) => element("option", { value: entry.path.join(".") }, entry.key.label));
      this.#menu.append(element("optgroup", { label }, options));
    }
    // Arrow keys change a closed menu, so it takes a button to say that the choice is made.
    const add = () => {
      if (!this.#menu.value) return this.#menu.focus();
      this.reveal([...path, this.#menu.value].join("."));
      this.#menu.value = "";
    };
    const adder = element("div", { class: "set-row" }, this.#menu, element("button", { onclick: add }, "Add"));
    this.element = element("div", { class: "set-differences" }, this.#settings, adder);
  }

  update() {
    for (const entry of this.#entries) {
      const hasFindings = this.#file.findings([...this.#path, ...entry.path]).length > 0;
      if (hasFindings || overrides(this.#file, this.#path, entry)) this.#viewOf(entry);
    }
    for (const view of this.#views.values()) view.update();
  }

  /** @param {string} dotted */
  reveal(dotted) {
    const entry = this.#entries.find(({ path }) => isWithin(dotted, [...this.#path, ...path]));
    if (!entry) return;
    const view = this.#viewOf(entry);
    view.update();
    view.reveal(dotted);
  }

  /** @param {Entry} entry */
  #viewOf(entry) {
    let view = this.#views.get(entry);
    if (!view) {
      view = this.#makeView(this.#file, entry.key, {
        path: () => [...this.#path, ...entry.path],
        isGone: () => this.#file.value(this.#path) === null,
      });
      this.#views.set(entry, view);
      this.#settings.append(view.element);
    }
    return view;
  }
}
