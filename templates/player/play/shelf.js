// What the browser keeps between visits. Storage that is blocked or full never stops play.
/* global Ids */
/* exported Shelf */
"use strict";

/** @typedef {"opened" | "answered"} Visit whether a challenge has only been seen, or also helped with or solved */

class Shelf {
  /** Whether progress can be kept, as far as is known. */
  works = true;
  #storage;

  /** @param {() => Storage} storage a function, because even naming blocked storage throws */
  constructor(storage) {
    this.#storage = storage;
  }

  /**
   * @param {"save" | "visit"} kind
   * @param {Id} id
   */
  static key(kind, id) {
    return `gridpress/${kind}/${Ids.write(id)}`;
  }

  /** The id that was last saved. */
  get latest() {
    const id = Ids.read(this.#get("gridpress/latest") ?? "");
    return "value" in id ? id.value : null;
  }

  /** @param {Id} id */
  load(id) {
    return this.#get(Shelf.key("save", id));
  }

  /**
   * @param {Id} id
   * @param {string} text
   */
  save(id, text) {
    this.works = this.#attempt((storage) => storage.setItem(Shelf.key("save", id), text));
    if (this.works) this.#attempt((storage) => storage.setItem("gridpress/latest", Ids.write(id)));
  }

  /** @param {Id} id */
  forget(id) {
    this.#attempt((storage) => storage.removeItem(Shelf.key("save", id)));
  }

  /** @param {Id} id */
  visit(id) {
    return this.#get(Shelf.key("visit", id));
  }

  /**
   * @param {Id} id
   * @param {Visit} visit
   * @returns {boolean} whether it was kept
   */
  recordVisit(id, visit) {
    return this.#attempt((storage) => storage.setItem(Shelf.key("visit", id), visit));
  }

  /** @param {string} key */
  #get(key) {
    try {
      return this.#storage().getItem(key);
    } catch {
      this.works = false;
      return null;
    }
  }

  /** @param {(storage: Storage) => void} change */
  #attempt(change) {
    try {
      change(this.#storage());
      return true;
    } catch {
      this.works = false;
      return false;
    }
  }
}
