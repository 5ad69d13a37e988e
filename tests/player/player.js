// The player's scripts, but for those of the page, loaded in the order that index.html gives.
import { readFileSync } from "node:fs";
import { runInThisContext } from "node:vm";

const folder = new URL("../../templates/player/", import.meta.url);
const read = (path) => readFileSync(new URL(path, folder), "utf8");
for (const [, path] of read("index.html").matchAll(/<script defer src="(?!page\/)(.+?)"/g)) {
  runInThisContext(read(path), { filename: path });
}

export const { Address, Challenge, Keys, Run, Saves, Shelf, Words } = runInThisContext(
  "({ Address, Challenge, Keys, Run, Saves, Shelf, Words })",
);
export const engine = await runInThisContext("Engine").load();
export const RELEASE_1 = JSON.parse(readFileSync(new URL("release-1.json", import.meta.url), "utf8"));
export const RELEASE_2 = JSON.parse(readFileSync(new URL("../data/release-2/player.json", import.meta.url), "utf8"));

/** The blank cells of a puzzle, each with its answer. */
export const answers = ({ givens, solution }) =>
  solution.flatMap((digit, cell) => (givens[cell] ? [] : [[cell, digit]]));
