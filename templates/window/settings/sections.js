// How the keys of a section bear on each other, which their description does not say.

import { choiceOf, inWords } from "./catalog.js";

/**
 * @typedef {import("./book-file.js").BookFile} BookFile
 * @typedef {import("./catalog.js").Key} Key
 * @typedef {import("./setting.js").Place} Place
 */

const SEARCH = ["from_seed", "needs", "hardest", "rating"];

/** A section has one source of puzzles. Each has the keys that choose it, and others that go with it. */
const SOURCES = [
  { own: ["count"], shared: SEARCH },
  { own: ["first_date", "last_date", "weekdays", "per_date", "cycle"], shared: SEARCH },
  { own: ["seeds"], shared: [] },
  { own: ["ids"], shared: [] },
  { own: ["puzzles"], shared: [] },
];

/** A run of days needs both of its ends, so the first that is given brings the other, a week in all. */
const OTHER_END = new Map([
  ["first_date", { name: "last_date", days: 6 }],
  ["last_date", { name: "first_date", days: -6 }],
]);

/**
 * @param {string} date
 * @param {number} days
 */
function daysAfter(date, days) {
  const day = new Date(date);
  day.setUTCDate(day.getUTCDate() + days);
  return day.toISOString().slice(0, "2027-01-31".length);
}

/**
 * The place of one key in a table of a list. Only sections have sources and levels, so other tables are not affected.
 * @param {BookFile} file
 * @param {Place} table
 * @param {Key[]} keys All that the table may have.
 * @param {import("./catalog.js").Entry} entry
 * @returns {Place}
 */
export function placeInTable(file, table, keys, { key, path }) {
  const beside = (/** @type {string} */ name) => [...table.path(), name];
  const has = (/** @type {string} */ name) => file.value(beside(name)) !== null;
  const [variant, level] = [choiceOf(keys, "variant"), choiceOf(keys, "level")];
  const chosen = (/** @type {Key} */ key) => file.value(beside(key.name)) ?? key.default;
  const levelsOf = (/** @type {unknown} */ name) => file.catalog.variants.find((one) => one.name === name)?.levels;
  const source = SOURCES.find(({ own }) => own.includes(key.name));
  const rivals = source ? SOURCES.filter((other) => other !== source).flatMap(({ own }) => own) : [];
  const unsuited = source ? SEARCH.filter((name) => !source.shared.includes(name)) : [];
  /** Weekdays and the like mean nothing without dates, so a section that has none gets the coming week. */
  const firstWeek = () => {
    if (!source?.own.includes("first_date") || OTHER_END.has(key.name) || has("first_date")) return [];
    const today = new Date().toISOString();
    return [...OTHER_END.keys()].map((name, index) => file.setting(beside(name), daysAfter(today, 6 * index)));
  };
  return {
    path: () => [...table.path(), ...path],
    isGone: table.isGone,
    isSetAside: () => rivals.some(has),
    offered: () => (key === level && variant ? levelsOf(chosen(variant)) : undefined),
    alongWith(value) {
      if (key === variant && level) {
        const levels = levelsOf(value ?? variant.default);
        if (!levels || levels.includes(chosen(level))) return [];
        // A level that a variant lacks lies at one end of the scale, so the nearest is its own level at that end.
        return [file.setting(beside(level.name), levels.at(chosen(level) === "beginner" ? 0 : -1))];
      }
      const remove = (/** @type {string[]} */ names) =>
        names.filter(has).map((name) => file.setting(beside(name), null));
      const end = OTHER_END.get(key.name);
      if (value === null) return end && source ? remove(source.own.filter((name) => name !== key.name)) : [];
      const otherEnd =
        end && !has(end.name) ? [file.setting(beside(end.name), daysAfter(String(value), end.days))] : [];
      return [...otherEnd, ...firstWeek(), ...remove([...rivals, ...unsuited])];
    },
  };
}

/**
 * What a folded card says of its table.
 * @param {Key[]} keys
 * @param {Record<string, any>} table
 */
export function describeTable(keys, table) {
  const words = (/** @type {Key | undefined} */ key) => (key ? inWords(key.kind, table[key.name] ?? key.default) : "");
  const [title, ...details] = [
    words(keys.find(({ kind }) => kind.type === "text")),
    words(choiceOf(keys, "variant")),
    table.puzzles || table.ids || table.cycle ? "" : words(choiceOf(keys, "level")),
  ].filter(Boolean);
  const count = keys.find(({ name }) => name === "count");
  if (count) details.push(describeSource(table, table.count ?? count.default));
  return { title: title ?? "Untitled", summary: details.join(" · ") };
}

/**
 * @param {Record<string, any>} section
 * @param {unknown} count
 */
function describeSource({ first_date, last_date, weekdays, per_date, seeds, ids, puzzles }, count) {
  const puzzlesOf = (/** @type {unknown} */ count) => `${count}\u00a0${count === 1 ? "puzzle" : "puzzles"}`;
  if (first_date || last_date) {
    const span = `${first_date ?? "…"} to ${last_date ?? "…"}`;
    return [span, [weekdays ?? []].flat().join(", "), per_date > 1 && `${per_date}\u00a0a\u00a0day`]
      .filter(Boolean)
      .join(" · ");
  }
  if (seeds) return `Seeds ${seeds}`;
  return puzzles ?? puzzlesOf(ids?.length ?? count);
}
