// A list whose items are added, removed and reordered: cards for tables such as sections, and rows for plain values.

import { element, newId } from "../core/dom.js";
import { Overtaken, isSame, isWithin } from "./book-file.js";
import { choiceOf, plainKey } from "./catalog.js";
import { dropZone, invitation } from "./files.js";
import { Card, Notes, arrange, helpText, icon, iconButton } from "./parts.js";
import { chooseVariant } from "./pictures.js";
import { describeTable, placeInTable } from "./sections.js";
import { Setting } from "./setting.js";
import { textControl } from "./text.js";

/**
 * @typedef {import("./catalog.js").Key} Key
 * @typedef {import("./parts.js").View} View
 * @typedef {import("./setting.js").Place} Place
 * @typedef {(keys: Key[], placeOf: (entry: import("./catalog.js").Entry) => Place) => View} MakeSheet
 *
 * @typedef {object} Item
 * @property {number} index It is -1 once the item has left the list.
 * @property {any} value
 * @property {View} view
 * @property {Record<"up" | "down" | "remove", HTMLButtonElement>} tools
 */

export class List {
  #file;
  #key;
  #kind;
  #place;
  #makeSheet;
  /** @type {Item[]} */
  #items = [];
  /** @type {Item | null} */
  #dragged = null;
  #rows = element("ol", { class: "set-items" });
  #findings = new Notes();
  #failures = new Notes();
  #adder;

  /**
   * @param {import("./book-file.js").BookFile} file
   * @param {Key} key
   * @param {import("./catalog.js").Kind} kind That of each item.
   * @param {Place} place
   * @param {MakeSheet} makeSheet
   */
  constructor(file, key, kind, place, makeSheet) {
    this.#file = file;
    this.#key = key;
    this.#kind = kind;
    this.#place = place;
    this.#makeSheet = makeSheet;
    this.#adder = this.#makeAdder();
    const label = element("p", { class: "set-label", id: newId() }, key.label);
    const help = helpText(key.help, newId());
    this.element = element(
      "div",
      { class: "set-list", role: "group", "aria-labelledby": label.id, "aria-describedby": help.id },
      [label, help, this.#findings.element, this.#rows, this.#adder, this.#failures.element],
    );
  }

  update() {
    const path = this.#place.path();
    // Lists of puzzles to keep out add to those of earlier volumes, which cannot be changed from here.
    const isAdditive = this.#key.is_list_key && this.#kind.type !== "table" && path.length === 1;
    const listed = isAdditive ? this.#file.stated(path) : this.#file.value(path);
    const values = Array.isArray(listed) ? listed : listed === null ? [] : [listed];
    const kept = pair(this.#items, values);
    const gone = this.#items.filter((item) => !kept.includes(item));
    const focused = gone.find(({ view }) => view.element.contains(document.activeElement))?.index;
    for (const item of gone) item.index = -1;
    this.#items = values.map((value, index) => Object.assign(kept[index] ?? this.#makeItem(), { value, index }));
    arrange(
      this.#rows,
      this.#items.map(({ view }) => view.element),
    );
    for (const { view, tools, index } of this.#items) {
      view.update();
      const name = `${index + 1} of ${this.#key.label}`;
      Object.assign(tools.up, { ariaLabel: `Move up ${name}`, ariaDisabled: String(index === 0) });
      Object.assign(tools.down, { ariaLabel: `Move down ${name}`, ariaDisabled: String(index === values.length - 1) });
      tools.remove.ariaLabel = `Remove ${name}`;
    }
    if (focused !== undefined) focusIn((this.#items[focused] ?? this.#items.at(-1))?.view.element ?? this.#adder);
    this.element.dataset.key = path.join(".");
    this.#findings.show(this.#file.findings(path).filter(({ key }) => key === path.join(".")));
  }

  /** @param {string} dotted */
  reveal(dotted) {
    const item = this.#items.find(({ index }) => isWithin(dotted, [...this.#place.path(), index]));
    if (item) return item.view.reveal(dotted);
    focusIn(this.#adder);
    this.#adder.scrollIntoView({ block: "center" });
  }

  /** @returns {Item} */
  #makeItem() {
    const place = {
      path: () => [...this.#place.path(), item.index],
      isGone: () => item.index < 0 || Boolean(this.#place.isGone?.()),
    };
    const tools = {
      up: iconButton("up", "Move up", () => this.#move(item, () => item.index - 1)),
      down: iconButton("down", "Move down", () => this.#move(item, () => item.index + 1)),
      remove: iconButton("remove", "Remove", () => this.#remove(item)),
    };
    /** @type {Item} */
    const item = /** @type {any} */ ({ index: 0, value: null, tools });
    item.view = this.#kind.type === "table" ? this.#makeCard(item, place, this.#kind.keys) : this.#makeRow(item, place);
    return item;
  }

  /**
   * @param {Item} item
   * @param {Place} place
   * @param {Key[]} keys
   * @returns {View}
   */
  #makeCard(item, place, keys) {
    const card = new Card(() => this.#makeSheet(keys, (entry) => placeInTable(this.#file, place, keys, entry)));
    const notes = new Notes();
    card.tools.append(...Object.values(item.tools));
    card.head.after(notes.element);
    this.#allowDragging(item, card);
    return {
      element: card.element,
      reveal: (dotted) => card.reveal(dotted),
      update: () => {
        const { title, summary } = describeTable(keys, item.value);
        card.title.textContent = title;
        card.summary.textContent = summary;
        card.content?.update();
        card.mark.show(this.#file.severity(place.path()));
        notes.show(this.#file.findings(place.path()).filter(({ key }) => key === place.path().join(".")));
      },
    };
  }

  /**
   * @param {Item} item
   * @param {Card} card
   */
  #allowDragging(item, { head, element: whole }) {
    head.draggable = true;
    head.addEventListener("dragstart", () => (this.#dragged = item));
    head.addEventListener("dragend", () => (this.#dragged = null));
    whole.addEventListener("dragleave", () => whole.classList.remove("is-target"));
    whole.addEventListener("dragover", (event) => {
      if (!this.#dragged || this.#dragged === item) return;
      event.preventDefault();
      event.stopPropagation();
      whole.classList.add("is-target");
    });
    whole.addEventListener("drop", () => {
      whole.classList.remove("is-target");
      if (this.#dragged) this.#move(this.#dragged, () => item.index);
    });
  }

  /**
   * @param {Item} item
   * @param {Place} place
   * @returns {View}
   */
  #makeRow(item, place) {
    const setting = new Setting(this.#file, plainKey(this.#key.label, this.#kind), place);
    setting.label.className = "unseen";
    const tools = element("div", { class: "set-tools" }, Object.values(item.tools));
    return {
      element: element("li", { class: "set-item" }, setting.element, tools),
      reveal: () => setting.reveal(),
      update: () => {
        setting.label.textContent = `${item.index + 1} of ${this.#key.label}`;
        setting.update();
      },
    };
  }

  /** @returns {HTMLElement} */
  #makeAdder() {
    const kind = this.#kind;
    const { label } = this.#key;
    if (kind.type === "table") {
      const onclick = () => this.#addTable(kind.keys);
      return element(
        "button",
        { class: "set-add", onclick },
        icon("add"),
        `Add ${label.toLowerCase().replace(/s$/, "")}`,
      );
    }
    if (kind.type !== "path") return this.#makeTypedAdder();
    return dropZone(element("span", {}, invitation(kind.accepts)), {
      book: this.#file.book,
      accepts: kind.accepts,
      label,
      takesMany: true,
      take: (paths) => this.#failures.report(paths.then((values) => this.#insert(values))),
    });
  }

  /** A field whose lines each become an item, so that a long list can be pasted. */
  #makeTypedAdder() {
    const attributes = { "aria-label": `Add to ${this.#key.label}`, placeholder: "Add one, or paste one on each line" };
    const field = textControl({ ...attributes, class: "set-lines" }, true).element;
    const add = async () => {
      const typed = field.value;
      const lines = typed.split("\n").flatMap((line) => line.trim() || []);
      if (lines.length === 0) return;
      field.value = "";
      const isSaved = await this.#failures.report(this.#insert(lines));
      if (!isSaved) field.value = [typed, field.value].filter(Boolean).join("\n");
    };
    field.addEventListener("focusout", add);
    field.addEventListener("keydown", (event) => {
      const { key, isComposing } = /** @type {KeyboardEvent} */ (event);
      if (isComposing) return;
      if (key === "Enter") {
        event.preventDefault();
        add();
      } else if (key === "Escape") {
        field.value = "";
        this.#failures.show([]);
      }
    });
    return field;
  }

  /**
   * A new table starts with the least that it can be saved with: its variant, or else its common texts. Those are
   * empty, since the book would print any words that stood in for the user's.
   * @param {Key[]} keys
   */
  async #addTable(keys) {
    const variant = choiceOf(keys, "variant");
    const texts = keys.filter(({ kind, is_common }) => is_common && kind.type === "text");
    let entries = texts.map(({ name }) => [name, ""]);
    if (variant) {
      const latest = this.#items.at(-1)?.value[variant.name] ?? variant.default;
      const name = await chooseVariant(this.#file.catalog.variants, latest);
      if (name === null) return;
      entries = [[variant.name, name]];
    }
    if (await this.#failures.report(this.#insert([Object.fromEntries(entries)]))) {
      this.reveal([...this.#place.path(), this.#items.length - 1, entries[0]?.[0]].join("."));
    }
  }

  /** @param {unknown[]} values */
  #insert(values) {
    return this.#file.save(() => {
      if (this.#place.isGone?.()) throw new Overtaken();
      const path = this.#place.path();
      const others = this.#place.alongWith?.(values) ?? [];
      const end = this.#items.length;
      return [
        ...values.map((value, at) => /** @type {const} */ ({ op: "insert", value, path: path.concat(end + at) })),
        ...others,
      ];
    });
  }

  /** @param {Item} item */
  #remove(item) {
    const saved = this.#file.save(() => {
      if (item.index < 0) throw new Overtaken();
      const path = this.#place.path();
      // An empty list would go on counting as a section's source of puzzles.
      const isLast = this.#items.length === 1 && this.#kind.type !== "table" && this.#file.inherited(path) === null;
      return [isLast ? this.#file.setting(path, null) : { op: "remove", path: [...path, item.index] }];
    });
    this.#failures.report(saved);
  }

  /**
   * @param {Item} item
   * @param {() => number} to
   */
  #move(item, to) {
    const saved = this.#file.save(() => {
      if (item.index < 0 || !this.#items[to()]) throw new Overtaken();
      return [{ op: "move", path: [...this.#place.path(), item.index], to: to() }];
    });
    this.#failures.report(saved);
  }
}

/** @param {HTMLElement} part */
function focusIn(part) {
  (part.querySelector(/** @type {"button"} */ ("button, input, select, textarea")) ?? part).focus();
}

/**
 * Finds the item that each value was, so that an open card and what is typed in it follow their table when the list
 * changes. Items have no names, so they are known by their likeness, and then by how near they were.
 * @param {Item[]} items
 * @param {any[]} values
 * @returns {(Item | undefined)[]}
 */
function pair(items, values) {
  /** @type {(Item | undefined)[]} */
  const paired = values.map((value, index) =>
    items[index] && isSame(items[index].value, value) ? items[index] : undefined,
  );
  const free = new Set(items.filter((item, index) => paired[index] !== item));
  const candidates = values
    .flatMap((value, index) =>
      paired[index] ? [] : [...free].map((item) => ({ item, index, likeness: likeness(item.value, value) })),
    )
    .sort((a, b) => b.likeness - a.likeness || Math.abs(a.index - a.item.index) - Math.abs(b.index - b.item.index));
  for (const { item, index } of candidates) if (!paired[index] && free.delete(item)) paired[index] = item;
  return paired;
}

/**
 * @param {any} one
 * @param {any} other
 */
function likeness(one, other) {
  if (isSame(one, other)) return Number.MAX_SAFE_INTEGER;
  return typeof one === "object" ? Object.keys(one).filter((name) => isSame(one[name], other[name])).length : 0;
}
