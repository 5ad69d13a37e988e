// The keyboard, the pad, notes and history.
import assert from "node:assert/strict";
import { answers, engine } from "../player.js";
import { onBoth, onDesktop } from "./harness.js";
import { spell } from "./tab.js";

// Its top row is `...4.....`.
const ID = "sandwich-tough-7";
const START = spell((await engine.open(ID)).givens);
const selectedText = async ({ page }) => (await page.locator("[aria-selected=true]").textContent()).trim();

onDesktop("the keyboard writes, erases and moves, and leaves givens alone", async ({ open }) => {
  const tab = await open(ID);
  await tab.keys(5, "ArrowRight", 7, "ArrowRight", 3, "ArrowRight", 8, "Delete", "Control+1", 0, "x");
  assert.equal(await tab.board(), `573${START.slice(3)}`);
  await tab.keys("ArrowLeft", "Backspace", "ArrowLeft", "Delete", "ArrowLeft", "ArrowLeft", "ArrowUp", "ArrowDown");
  assert.equal(await tab.board(), `5${START.slice(1)}`);
  assert.deepEqual(await tab.where("[aria-selected=true]"), [9]);
  await tab.keys("N", 3, "n");
  assert.equal(await tab.page.locator(":focus").getAttribute("aria-label"), "Row 2, column 1: blank, notes 3");
});

onDesktop(
  "keys work after a click on a clue, on text or on a button, whenever a cell looks ready",
  async ({ open }) => {
    const tab = await open(ID);
    const ring = () => tab.cells.first().evaluate((cell) => getComputedStyle(cell).outlineColor);
    const ready = await ring();
    const targets = [
      tab.page.locator(".clues span").first(),
      ...["#title", "#words"].map((id) => tab.page.locator(id)),
    ];
    for (const [n, target] of [...targets, tab.button("Print puzzle")].entries()) {
      await tab.field("Seed or id").click();
      assert.notEqual(await ring(), ready);
      await target.click({ force: true });
      await tab.keys(n + 5);
      assert.deepEqual([await tab.board(), await ring()], [`${n + 5}${START.slice(1)}`, ready]);
    }
    assert.equal(await tab.field("Seed or id").inputValue(), "7");
  },
);

onDesktop("keys work on French and Russian keyboards", async ({ open, context }) => {
  const tab = await open(ID);
  const input = await context.newCDPSession(tab.page);
  const CONTROL = 2;
  for (const [key, code, modifiers, first] of [
    ["è", "Digit7", 0, "7"],
    ["я", "KeyZ", CONTROL, "."],
    ["т", "KeyN", 0, "."],
    ["(", "Digit5", 0, "[5]"],
    ["z", "KeyW", CONTROL, "."],
  ]) {
    await input.send("Input.dispatchKeyEvent", { type: "keyDown", key, code, modifiers });
    assert.equal(await tab.board(), first + START.slice(1), key);
  }
});

onDesktop("numbers past 9 are typed as two digits or as a letter", async ({ open }) => {
  const tab = await open("16x16-gentle-1");
  const typed = (...keys) => tab.keysApart(0.1, ...keys).then(() => selectedText(tab));
  assert.deepEqual([await typed(1, 2), await typed(1, 7), await typed("g")], ["12", "7", "16"]);
  await tab.keysApart(2, 1, 5);
  assert.equal(await selectedText(tab), "5", "a pause ends the number");
});

onDesktop("a number of two digits is one move, as an entry and as a note", async ({ open }) => {
  const tab = await open("16x16-gentle-1");
  for (const [keys, shown, undone] of [
    [[1, 6], "16", ""],
    [[1, " ", " ", 1, 2], "12", "1"],
    [["Delete", "n", 1, 2], "12", ""],
    [[1, "n", "n", 1, 1], "1 11", "1"],
    [[1, 2, 3, 1, 2], "1 3", "1 3 12"],
  ]) {
    await tab.keysApart(0.1, ...keys);
    assert.equal(await selectedText(tab), shown, String(keys));
    await tab.press("Undo");
    assert.equal(await selectedText(tab), undone, String(keys));
  }
});

onBoth("the pad, the move buttons and the list of cells do what keys do", async ({ open }) => {
  const tab = await open(ID);
  await tab.field("Selected cell").selectOption("Row 2, column 2");
  await tab.press("Move up", "7", "Move left", "5", "Erase", "Move down", "Notes", "4", "Move right");
  assert.equal(await tab.board(), `.7.4.....[4]${START.slice(10)}`);
  assert.equal(await tab.button("Notes").getAttribute("aria-pressed"), "true");
  await tab.pick(80);
  assert.equal(await tab.field("Selected cell").inputValue(), "Row 9, column 9");
});

onDesktop("notes toggle, a digit clears them, and Undo and Redo step through it all", async ({ open }) => {
  const tab = await open(ID);
  const shown = async () => (await tab.board()).replace(START.slice(1), "");
  const seen = [await shown()];
  for (const keys of [["n", 7], [2], [5], [7], ["n", 3], ["n", 8, "Delete"]]) {
    await tab.keys(...keys);
    seen.push(await shown());
  }
  assert.deepEqual(seen, [".", "[7]", "[2 7]", "[2 5 7]", "[2 5]", "3", "."]);
  for (const [button, states] of [
    ["Undo", seen.toReversed()],
    ["Redo", seen],
  ]) {
    for (const state of states.slice(1)) {
      await tab.press(button);
      assert.equal(await shown(), state);
    }
    assert.ok(await tab.button(button).isDisabled());
  }
});

onBoth("a solved puzzle takes no more changes", async ({ open }) => {
  const puzzle = await engine.open("4x4-gentle-1");
  const tab = await open(puzzle.id);
  for (const [cell, digit] of answers(puzzle)) {
    await tab.pick(cell);
    await tab.press(String(digit));
  }
  assert.equal(await tab.text("progress"), "Solved");
  await tab.keys("Control+z", "Delete", 1, 2);
  assert.equal(await tab.board(), spell(puzzle.solution));
  assert.ok((await tab.button("Undo").isDisabled()) && (await tab.button("Redo").isDisabled()));
});
