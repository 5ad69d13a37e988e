// The player's scripts, but for those of the page, loaded in the order that index.html gives.
import { readFileSync } from "node:fs";
import { runInThisContext } from "node:vm";

const folder = new URL("../../templates/player/", import.meta.url);
const read = (path) => readFileSync(new URL(path, folder), "utf8");
for (const [, path] of read("index.html").matchAll(/<script defer src="(?!page\/)(.+?)"/g)) {
  runInThisContext(read(path), { filename: path });
}

export const { Challenge, Formula, Ids, Proof, Recipe, Rules, Run, Saves, Sha256, Shelf, Timeline, Variants } =
  runInThisContext(
    "({ Challenge, Formula, Ids, Proof, Recipe, Rules, Run, Saves, Sha256, Shelf, Timeline, Variants })",
  );

export const idOf = (name) => Ids.read(name).value;
export const make = (name) => Recipe.make(idOf(name));

/** A puzzle as `gridpress export --format txt` prints it. */
export const exportLine = ({ id, puzzle, solution }) => `${Ids.write(id)} ${Ids.code(puzzle)} ${solution.join("")}\n`;

/** What `gridpress export --format txt` prints for an inclusive range of seeds. */
export function exportRange(variant, level, first, last) {
  let text = "";
  for (let seed = first; seed <= last; seed++) {
    const made = Recipe.make({ variant, level, seed }, Recipe.stepLimits(variant));
    if (typeof made !== "string") text += exportLine(made);
  }
  return text;
}

/** The blank cells of a puzzle, each with its answer. */
export const answers = ({ puzzle, solution }) =>
  solution.flatMap((digit, cell) => (puzzle.givens[cell] ? [] : [[cell, digit]]));
