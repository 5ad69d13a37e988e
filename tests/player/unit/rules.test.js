import assert from "node:assert/strict";
import { test } from "node:test";
import { Rules, Variants } from "../player.js";

function judgeTopRow(row, clue) {
  const digits = [...row.padEnd(81, ".")].map((character) => Number(character) || 0);
  return Rules.judge({ variant: "sandwich", clues: Array(18).fill(0).with(0, clue) }, digits);
}

for (const [row, clue, status, why] of [
  ["1234", 2, "open", "there is no 9 yet"],
  ["19", 0, "met", "the ends are neighbours"],
  ["19", 5, "broken", "there is no room"],
  ["9.1", 0, "broken", "a blank adds something"],
  ["9451", 9, "met", "the 9 may come first"],
  ["1459", 10, "broken", "the sum falls short"],
  ["1..9", 15, "open", "7 and 8 would do"],
  ["1..9", 16, "broken", "8 cannot stand twice"],
  ["1..9", 4, "broken", "2 cannot stand twice"],
  ["1..97", 15, "broken", "the 7 is used outside"],
  ["14.9", 8, "broken", "it needs a second 4"],
  ["1.9.1", 35, "open", "it is not clear which 1 is meant"],
]) {
  test(`${row} with clue ${clue} is ${status}: ${why}`, () => assert.equal(judgeTopRow(row, clue).clues[0], status));
}

test("a broken line is marked from its 1 to its 9", () => {
  assert.deepEqual([...judgeTopRow("51.29.7", 30).misses], [1, 2, 3, 4]);
});

test("a digit repeats only within one grid's unit", () => {
  const repeats = (variant, ...places) => {
    const { cells } = Variants.figure(variant);
    const digits = cells.map(({ row, column }) => (places.includes(`${row},${column}`) ? 5 : 0));
    return Rules.judge({ variant, clues: [] }, digits).repeats.size;
  };
  assert.equal(repeats("classic", "0,0", "0,8"), 2);
  assert.equal(repeats("classic", "0,0", "8,0"), 2);
  assert.equal(repeats("classic", "0,0", "2,2"), 2);
  assert.equal(repeats("classic", "0,0", "3,3"), 0);
  assert.equal(repeats("windmill", "3,11", "3,12"), 0, "the arms touch there");
  assert.equal(repeats("windmill", "6,11", "6,12"), 2, "both are in the middle grid");
  assert.equal(repeats("samurai", "6,0", "6,9"), 0);
  assert.equal(repeats("samurai", "6,0", "6,8", "6,14"), 3);
});
