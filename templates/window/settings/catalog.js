// The server's description of the keys, from which every control is made.

/**
 * @typedef {import("../core/book.js").Path} Path
 * @typedef {{name: string, label: string}} Option
 *
 * @typedef {{type: "switch"} | {type: "text", is_long: boolean} | {type: "number"} | {type: "date"} |
 *   {type: "colour", names: {name: string, hex: string}[]} | {type: "percent", least: number, most: number} |
 *   {type: "path", accepts: string} | {type: "choice", of: string | null, options: Option[]} |
 *   {type: "form", description: string, suggestions: Option[]} | {type: "sides"} |
 *   {type: "symbols", suggestions: Option[]} | {type: "phrases"} | {type: "list", item: Kind} |
 *   {type: "table", keys: Key[]} | {type: "editions"}} Kind
 *
 * @typedef {object} Key
 * @property {string} name
 * @property {string} label
 * @property {string} help
 * @property {string | null} [group]
 * @property {boolean} is_common
 * @property {unknown} default
 * @property {boolean} is_list_key It chooses puzzles, so no edition may have it.
 * @property {boolean} [is_own] An edition does not take it from the book.
 * @property {Kind} kind
 *
 * @typedef {object} Variant
 * @property {string} name
 * @property {string} title
 * @property {string} summary
 * @property {string[]} levels
 * @property {string} family The title that it shares with its other sizes.
 * @property {string} size
 * @property {boolean} usual Its family's name alone means this size.
 *
 * @typedef {object} Catalog
 * @property {Key[]} keys
 * @property {{name: string, title: string}[]} groups
 * @property {{name: string, text: string}[]} phrases
 * @property {Variant[]} variants
 *
 * @typedef {{key: Key, path: Path, group: string | null}} Entry A key, and the way to it from its table.
 */

/**
 * The keys with their tables opened up, since a publisher need not know which table a key is in.
 * @param {Key[]} keys
 * @param {Path} [within]
 * @param {string | null} [outerGroup]
 * @returns {Entry[]}
 */
export function entriesOf(keys, within = [], outerGroup = null) {
  return keys.flatMap((key) => {
    const path = [...within, key.name];
    const group = key.group ?? outerGroup;
    return key.kind.type === "table" ? entriesOf(key.kind.keys, path, group) : [{ key, path, group }];
  });
}

/**
 * The groups that have keys. A key of no known group goes into the last, so that none is ever out of reach.
 * @param {Catalog} catalog
 */
export function groupsOf({ keys, groups }) {
  const entries = entriesOf(keys);
  const homeOf = (/** @type {Entry} */ entry) => groups.find(({ name }) => name === entry.group) ?? groups.at(-1);
  return groups
    .map((group) => ({ ...group, entries: entries.filter((entry) => homeOf(entry) === group) }))
    .filter((group) => group.entries.length > 0);
}

/**
 * The key among these that chooses a variant or a level.
 * @param {Key[]} keys
 * @param {"variant" | "level"} subject
 */
export function choiceOf(keys, subject) {
  return keys.find(({ kind }) => kind.type === "choice" && kind.of === subject);
}

/**
 * Describes a value that the catalog has no key for, such as a phrase or an item of a list.
 * @param {string} label
 * @param {Kind} kind
 * @param {unknown} [usual]
 * @returns {Key}
 */
export function plainKey(label, kind, usual = null) {
  return { name: label, label, help: "", is_common: true, default: usual, is_list_key: false, kind };
}

/**
 * A value as its control would show it.
 * @param {Kind} kind
 * @param {unknown} value
 * @returns {string}
 */
export function inWords(kind, value) {
  if (value === null) return "";
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (typeof value === "object") return Object.values(value).join(", ");
  const options = "options" in kind ? kind.options : "suggestions" in kind ? kind.suggestions : [];
  return options.find(({ name }) => name === value)?.label ?? String(value);
}

/**
 * Whether a text has every word of a search, whatever their capitals.
 * @param {string} text
 * @param {string} search
 */
export function matches(text, search) {
  const words = search.toLowerCase().split(/\s+/);
  return words.every((word) => text.toLowerCase().includes(word));
}
