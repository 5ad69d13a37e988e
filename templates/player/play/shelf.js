// What the browser keeps between visits. Storage that is blocked or full never stops play.
/* global Challenge, Saves */
/* exported Shelf */
"use strict";

/** @typedef {"opened" | "answered"} Visit whether a challenge has only been seen, or also helped with or solved */
/** @typedef {{ score: number, rival: number | null }} Scores of a finished challenge */

class Shelf {
  static #PREFIX = "gridpress/";
  /** Whether progress can be kept, as far as is known. */
  works = true;
  #storage;
  /** @type {Map<string, string>} What storage would not take, which so lasts at least as long as the page. */
  #unstored = new Map();

  /** @param {() => Storage} storage a function, because even naming blocked storage throws */
  constructor(storage) {
    this.#storage = storage;
  }

  /** The name of the puzzle that was last saved. */
  get latest() {
    return this.#get("latest");
  }

  /** @param {string} name */
  load(name) {
    return this.#get(`save/${name}`);
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  save(name, text) {
    this.works = this.#set(`save/${name}`, text);
    if (this.works) this.#set("latest", name);
  }

  /** The puzzles that are begun and not finished, latest first. */
  get inProgress() {
    /** @type {string[]} */
    let stored = [];
    this.#attempt((storage) => (stored = Array.from({ length: storage.length }, (_, n) => storage.key(n) ?? "")));
    return [...new Set([...stored, ...this.#unstored.keys()])]
      .filter((key) => key.startsWith(`${Shelf.#PREFIX}save/`))
      .flatMap((key) => Saves.summarise(this.#get(key.slice(Shelf.#PREFIX.length))) ?? [])
      .sort((a, b) => b.time - a.time || a.name.localeCompare(b.name));
  }

  /** @param {string} id */
  visit(id) {
    return this.#get(`visit/${id}`);
  }

  /**
   * @param {string} id
   * @param {Visit} visit
   * @returns {boolean} whether it was stored
   */
  recordVisit(id, visit) {
    return this.#set(`visit/${id}`, visit);
  }

  /**
   * @param {string} id
   * @returns {Scores | null}
   */
  scores(id) {
    const { score, rival } = Saves.fieldsOf(this.#get(`scores/${id}`));
    return typeof score === "number" ? { score, rival: typeof rival === "number" ? rival : null } : null;
  }

  /**
   * @param {string} id
   * @param {Scores} scores
   */
  recordScores(id, scores) {
    this.#set(`scores/${id}`, JSON.stringify(scores));
  }

  /** The challenge that was put off for practice, until it is started. */
  get postponed() {
    const result = Challenge.read(this.#get("postponed") ?? "");
    return "value" in result ? result.value : null;
  }

  /** @param {Result | null} result */
  postpone(result) {
    this.#set("postponed", result ? Challenge.write(result) : "");
  }

  /** @param {string} key */
  #get(key) {
    let text = this.#unstored.get(Shelf.#PREFIX + key) ?? null;
    this.#attempt((storage) => (text ??= storage.getItem(Shelf.#PREFIX + key)));
    return text;
  }

  /**
   * @param {string} key
   * @param {string} text
   */
  #set(key, text) {
    const stored = this.#attempt((storage) => storage.setItem(Shelf.#PREFIX + key, text));
    if (stored) this.#unstored.delete(Shelf.#PREFIX + key);
    else this.#unstored.set(Shelf.#PREFIX + key, text);
    return stored;
  }

  /** @param {(storage: Storage) => void} use */
  #attempt(use) {
    try {
      use(this.#storage());
      return true;
    } catch {
      this.works = false;
      return false;
    }
  }
}
