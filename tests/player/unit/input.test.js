// Keys and addresses, as they arrive.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Address, Keys } from "../player.js";

const NUMBERS = [..."123456789"];

test("a key means the same on any layout, and a symbol comes before a command", () => {
  for (const [key, code, symbols, meaning] of [
    ["7", "Numpad7", NUMBERS, 7],
    ["&", "Digit1", NUMBERS, 1],
    ["ě", "Digit2", NUMBERS, 2],
    ["٣", "Digit3", NUMBERS, 3],
    ["Process", "Digit4", NUMBERS, 4],
    ["ν", "KeyN", NUMBERS, "notes"],
    ["b", "KeyN", NUMBERS, null],
    ["Tab", "Tab", NUMBERS, null],
    ["5", "Digit5", [..."1234"], null],
    ["2", "Digit2", [..."○□△♡"], 2],
    ["0", "Digit0", [..."0123456789ABCDEF"], 1],
    ["h", "KeyH", [..."ABCDEFGHI"], 8],
    ["?", "Slash", [..."ABCDEFGHI"], "hint"],
    ["A", "KeyA", [..."aAbB"], 2],
  ]) {
    assert.equal(Keys.read({ key, code, chord: false, shift: false }, symbols), meaning, key);
  }
});

test("an address is read whole first, and then without what a sentence added", () => {
  assert.deepEqual(Address.readings("https://a.org/#12%2E)."), ["12.).", "12.)", "12.", "12"]);
  assert.deepEqual(Address.readings(" 100% "), ["100%"]);
});

test("seed 0 follows the largest", () => {
  assert.equal(Address.next("4x4-gentle-9007199254740992"), "4x4-gentle-9007199254740993");
  assert.equal(Address.next("4x4-gentle-18446744073709551615"), "4x4-gentle-0");
});
