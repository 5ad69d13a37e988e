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

  /**
   * Deletes a save. That a challenge was opened stays on record, so it cannot be scored again.
   * @param {string} name
   */
  remove(name) {
    this.#delete(`save/${name}`);
    if (this.latest === name) this.#delete("latest");
  }

  /**
   * Whether a puzzle has been played here, or opened as a challenge.
   * @param {string} name
   */
  knows(name) {
    return this.load(name) !== null || this.visit(name) !== null;
  }

  /**
   * The language and symbols that a puzzle was last played in, if they are known.
   * @param {string} name
   */
  voice(name) {
    return Saves.voiceOf(Saves.fieldsOf(this.load(name)));
  }

  /** The puzzles that are begun and not solved, latest first. */
  get inProgress() {
    return this.#names("save/")
      .flatMap((name) => Saves.summarise(this.load(name)) ?? [])
      .sort((a, b) => b.time - a.time || a.name.localeCompare(b.name));
  }

  /** The challenges that have a final score, with the one last played first. */
  get finished() {
    const time = (/** @type {string} */ id) => Number(Saves.fieldsOf(this.load(id)).time) || 0;
    return this.#names("scores/")
      .flatMap((id) => {
        const scores = this.scores(id);
        return scores ? { id, ...scores, time: time(id) } : [];
      })
      .sort((a, b) => b.time - a.time || a.id.localeCompare(b.id));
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

  /** The language that the reader has chosen on the page, if they ever have. */
  get language() {
    return this.#get("language");
  }

  /** @param {string} language */
  chooseLanguage(language) {
    this.#set("language", language);
  }

  /**
   * What follows this start in each key that has it.
   * @param {string} start
   */
  #names(start) {
    /** @type {string[]} */
    let stored = [];
    this.#attempt((storage) => (stored = Array.from({ length: storage.length }, (_, n) => storage.key(n) ?? "")));
    const prefix = Shelf.#PREFIX + start;
    const keys = [...new Set([...stored, ...this.#unstored.keys()])];
    return keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  }

  /** @param {string} key */
  #delete(key) {
    this.#unstored.delete(Shelf.#PREFIX + key);
    this.#attempt((storage) => storage.removeItem(Shelf.#PREFIX + key));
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
