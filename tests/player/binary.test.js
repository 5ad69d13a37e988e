// The player's recipe against that of the binary that GRIDPRESS names.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { exportRange, Variants } from "./player.js";

const LARGEST = 2n ** 64n - 1n;

function exported(variant, level, first, last) {
  const flags = ["--variant", variant, "--level", level, "--seeds", `${first}..${last}`, "--format", "txt", "--quiet"];
  return execFileSync(process.env.GRIDPRESS, ["export", ...flags], { encoding: "utf8" });
}

for (const variant of Variants.NAMES) {
  const count = Variants.figure(variant).grids.length === 1 ? 20n : 6n;
  // The smallest seeds, those where a double loses the last digit, and the largest.
  const starts = [0n, 2n ** 53n - count / 2n, LARGEST - count + 1n];
  for (const level of Variants.LEVELS) {
    test(`${3n * count} ids of ${variant} ${level} give the binary's puzzles`, () => {
      for (const first of starts) {
        const range = [variant, level, first, first + count - 1n];
        assert.equal(exportRange(...range), exported(...range));
      }
    });
  }
}
