// The book file as the controls see it: what holds at each path, and how a change is sent.

import { Refusal } from "../core/api.js";
import { entriesOf } from "./catalog.js";

/**
 * @typedef {import("../core/book.js").Path} Path
 * @typedef {import("../core/book.js").Change} Change
 * @typedef {import("../core/book.js").Finding["severity"]} Severity
 */

/** A change was not sent, since what it was about has changed or gone meanwhile. */
export class Overtaken extends Error {}

/** It sends an `update` event when a save has ended, or what could not be saved has been given up. */
export class BookFile extends EventTarget {
  /** The places whose controls hold a value that is not saved. @type {Map<import("./setting.js").Place, Severity>} */
  troubles = new Map();
  /** The keys that the file had when it could last be read. @type {Record<string, any> | null} */
  lastStated = null;

  /**
   * @param {import("../core/book.js").Book} book
   * @param {import("./catalog.js").Catalog} catalog
   */
  constructor(book, catalog) {
    super();
    this.book = book;
    this.catalog = catalog;
    this.editionsKey = entriesOf(catalog.keys).find(({ key }) => key.kind.type === "editions")?.key.name;
  }

  /** @param {Path} path */
  stated(path) {
    this.lastStated = this.book.state.stated ?? this.lastStated;
    return valueAt(this.lastStated, path);
  }

  /**
   * What holds where the file says nothing: an earlier volume's value or, in an edition, the book's.
   * @param {Path} path
   * @returns {any}
   */
  inherited(path) {
    // A list is stated or inherited whole, so the items of a stated one inherit nothing.
    const list = listAbove(path);
    if (list && this.stated(list) !== null) return null;
    const isInEdition = path[0] === this.editionsKey && path.length > 2;
    return this.fromEarlierVolume(path) ?? (isInEdition ? this.value(path.slice(2)) : null);
  }

  /** @param {Path} path */
  fromEarlierVolume(path) {
    return valueAt(this.book.state.inherited, path);
  }

  /** @param {Path} path */
  value(path) {
    return this.stated(path) ?? this.inherited(path);
  }

  /**
   * The findings about a setting, or about anything in it.
   * @param {Path} path
   */
  findings(path) {
    return this.book.state.findings.filter(({ key }) => key !== null && isWithin(key, path));
  }

  /**
   * The worst that is wrong with a setting or with anything in it, be it a finding or a value that is not saved.
   * @param {Path} path
   * @returns {Severity | undefined}
   */
  severity(path) {
    const troubles = [...this.troubles].filter(
      ([place]) => !place.isGone?.() && isWithin(place.path().join("."), path),
    );
    return worst([...troubles.map(([, severity]) => severity), ...this.findings(path).map(({ severity }) => severity)]);
  }

  /**
   * @param {Path} path
   * @param {unknown} value
   * @returns {Change}
   */
  setting(path, value) {
    return { op: "set", path, value, was: this.stated(path) };
  }

  /**
   * Saves changes as one step. They are only worked out when their turn comes, since the changes before them may move
   * what they are about. If the file has changed elsewhere, they are worked out once more against its new text.
   * @param {() => Change[]} changes It throws `Overtaken` if they no longer apply.
   */
  async save(changes) {
    const send = () =>
      this.book.act("changes", () => {
        const { stated, revision } = this.book.state;
        if (stated === null) throw new Error("This cannot be saved until the mistake in the book file is mended.");
        return { revision, changes: this.#withInheritedList(changes()) };
      });
    await send().catch((error) => {
      if (error instanceof Refusal && error.isConflict) return send();
      throw error;
    });
  }

  /**
   * An edition's list replaces the book's whole, so it starts as a copy. The server does this for the book's own lists.
   * @param {Change[]} changes
   * @returns {Change[]}
   */
  #withInheritedList(changes) {
    const list = changes.length > 0 ? listAbove(changes[0].path) : null;
    if (!list || list[0] !== this.editionsKey || this.stated(list) !== null) return changes;
    const items = this.inherited(list);
    if (items === null) return changes;
    const rest = changes.map((change) => (change.op === "set" ? { ...change, was: this.value(change.path) } : change));
    return [this.setting(list, items), ...rest];
  }
}

/** @param {(Severity | undefined)[]} severities */
export function worst(severities) {
  return severities.find((severity) => severity === "error") ?? severities.find(Boolean);
}

/**
 * @param {any} table
 * @param {Path} path
 * @returns {any} `null` if nothing is there.
 */
function valueAt(table, path) {
  const step = (/** @type {any} */ value, /** @type {string | number} */ name) =>
    value !== null && typeof value === "object" && Object.hasOwn(value, name) ? value[name] : null;
  return path.reduce(step, table ?? null);
}

/**
 * The outermost list that a path leads through.
 * @param {Path} path
 */
function listAbove(path) {
  const index = path.findIndex((step) => typeof step === "number");
  return index < 0 ? null : path.slice(0, index);
}

/**
 * Whether a dotted path such as `section.2.count` leads to `path` or into it.
 * @param {string} dotted
 * @param {Path} path
 */
export function isWithin(dotted, path) {
  return `${dotted}.`.startsWith(`${path.join(".")}.`);
}

/**
 * Compares by content, in whatever order a table has its keys.
 * @param {any} one
 * @param {any} other
 * @returns {boolean}
 */
export function isSame(one, other) {
  if (!one || !other || typeof one !== "object" || typeof other !== "object") return one === other;
  const names = Object.keys(one);
  return names.length === Object.keys(other).length && names.every((name) => isSame(one[name], other[name]));
}
