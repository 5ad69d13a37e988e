// Input, layout, notes, history, marks and help.
import assert from "node:assert/strict";
import { answers, make, Variants } from "../player.js";
import { atEachSize } from "./harness.js";
import { spell } from "./tab.js";

// Its top row is `...4.....`, with the clue 0. Its second is `..9...5.7`, with the clue 2.
const ID = "sandwich-tough-7";
const made = make(ID);
const START = spell(made.puzzle.givens);

atEachSize("the keyboard writes, erases and moves, and leaves givens alone", async ({ open }) => {
  const tab = await open(ID);
  await tab.pick(0);
  await tab.keys(5, "ArrowRight", 7, "ArrowRight", 3, "ArrowRight", 8, "Delete", "Control+1", 0, "x");
  assert.equal(await tab.board(), `573${START.slice(3)}`);
  await tab.keys("ArrowLeft", "Backspace", "ArrowLeft", "Delete", "ArrowLeft", "ArrowLeft", "ArrowUp", "ArrowDown");
  assert.equal(await tab.board(), `5${START.slice(1)}`);
  assert.deepEqual(await tab.where("aria-selected"), [9]);
  await tab.keys("N", 3, "n");
  assert.equal(await tab.page.locator(":focus").getAttribute("aria-label"), "Row 2, column 1: blank, notes 3");
});

atEachSize("the pad, the move buttons and the list of cells do the same", async ({ open }) => {
  const tab = await open(ID);
  await tab.field("Selected cell").selectOption("Row 2, column 2");
  await tab.press("Move up", "7", "Move left", "5", "Erase", "Move down", "Notes", "4", "Move right");
  assert.equal(await tab.board(), `.7.4.....4${START.slice(10)}`);
  assert.equal(await tab.button("Notes").getAttribute("aria-pressed"), "true");
  await tab.pick(80);
  assert.equal(await tab.field("Selected cell").inputValue(), "Row 9, column 9");
});

atEachSize("on a narrow screen every control is at least 44 px", async ({ open }) => {
  const tab = await open("samurai-gentle-1");
  await tab.page.setViewportSize({ width: 320, height: 600 });
  const sizes = await tab.page
    .locator("button:visible, select:visible, input:visible")
    .evaluateAll((controls) => controls.map(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight)));
  assert.ok(sizes.length > 25 && Math.min(...sizes) >= 44, String(sizes));
});

atEachSize("every figure shows whole, with its cells alone as gridcells, in reading order", async ({ open }) => {
  const tab = await open("");
  const { width, height } = tab.page.viewportSize();
  for (const variant of Variants.NAMES) {
    await tab.go(`${variant}-tough-1`);
    await tab.shows(`${variant}-tough-1`);
    const boxes = await tab.page
      .getByRole("gridcell", { name: /row \d, column \d: (blank|given \d)$/i })
      .evaluateAll((cells) => cells.map((cell) => cell.getBoundingClientRect().toJSON()));
    const grid = await tab.page.getByRole("grid").boundingBox();
    const { cells, size } = Variants.figure(variant);
    const place = (offset) => Math.round(Math.abs(offset) / (grid.width / size));
    assert.deepEqual(
      boxes.map(({ x, y }) => [place(y - grid.y), place(x - grid.x)]),
      cells.map(({ row, column }) => [row, column]),
    );
    assert.equal(await tab.cells.count(), cells.length);
    assert.ok(grid.x >= 0 && grid.y >= 0 && grid.x + grid.width <= width && grid.y + grid.height <= height);
    assert.equal(await tab.page.evaluate(() => document.documentElement.scrollWidth), width);
  }
});

atEachSize("row clues stand left of their rows, and column clues above their columns", async ({ open }) => {
  const tab = await open(ID);
  const clues = tab.page.locator(".clues span");
  assert.deepEqual(await clues.allTextContents(), made.puzzle.clues.map(String));
  const [row, left, column, top] = await Promise.all(
    [clues.nth(4), tab.cells.nth(36), clues.nth(13), tab.cells.nth(4)].map((part) => part.boundingBox()),
  );
  assert.ok(row.x + row.width <= left.x && row.y > left.y && row.y < left.y + left.height);
  assert.ok(column.y + column.height <= top.y && column.x > top.x && column.x < top.x + top.width);
});

atEachSize("five grids zoom to one, and arrows cross gaps and take the zoom along", async ({ open }) => {
  const tab = await open("samurai-gentle-1");
  assert.deepEqual(
    [await tab.page.locator("#board .outline").count(), await tab.page.locator("#board .shared").count()],
    [5, 4],
  );
  const whole = await tab.cells.first().boundingBox();
  await tab.field("Zoom").selectOption("Top left grid");
  assert.equal(await tab.cells.count(), 81);
  assert.ok((await tab.cells.first().boundingBox()).width > 2 * whole.width);
  assert.match(
    await tab.cells.last().getAttribute("aria-label"),
    /row 9, column 9, shared with middle grid, row 3, column 3/,
  );
  await tab.type(8, "ArrowRight");
  assert.match(await tab.page.locator(":focus").getAttribute("aria-label"), /^Top right grid, row 1, column 1:/);
  assert.equal(await tab.field("Zoom").inputValue(), "Top right grid");
  await tab.field("Zoom").selectOption("Whole figure");
  assert.equal(await tab.cells.count(), 369);
});

atEachSize("notes toggle, a digit clears them, and Undo and Redo step through it all", async ({ open }) => {
  const tab = await open(ID);
  const seen = [""];
  const shown = () => tab.cells.first().textContent();
  await tab.pick(0);
  for (const keys of [["n", 7], [2], [5], [7], ["n", 3], ["n", 8, "Delete"]]) {
    await tab.keys(...keys);
    seen.push(await shown());
  }
  assert.deepEqual(seen, ["", "7", "2 7", "2 5 7", "2 5", "3", ""]);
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

atEachSize("a solved puzzle takes no more changes", async ({ open }) => {
  const easy = make("classic-gentle-1");
  const tab = await open("classic-gentle-1");
  for (const answer of answers(easy)) await tab.type(...answer);
  assert.equal(await tab.text("progress"), "Solved");
  await tab.keys("Control+z", "Delete", 1, 2);
  assert.equal(await tab.board(), spell(easy.solution));
  assert.ok((await tab.button("Undo").isDisabled()) && (await tab.button("Redo").isDisabled()));
});

atEachSize("marks come from the rules alone, in red and with a flag, and clues are listed", async ({ open }) => {
  const tab = await open(ID);
  const clues = tab.page.getByRole("region", { name: "Clues" }).getByRole("listitem");
  const look = (cell) => ({ colour: getComputedStyle(cell).color, flag: getComputedStyle(cell, "::after").content });
  assert.equal(await clues.count(), 18);

  await tab.type(0, made.solution[0] === 5 ? 7 : 5);
  assert.deepEqual(await tab.where("aria-invalid"), [], "a wrong digit that breaks no rule");
  assert.equal((await tab.cells.first().evaluate(look)).flag, "none");
  await tab.keys(4);
  assert.deepEqual(await tab.where("aria-invalid"), [0, 3]);
  assert.deepEqual(await tab.cells.first().evaluate(look), { colour: "rgb(173, 31, 26)", flag: '""' });
  assert.match(await tab.cells.first().getAttribute("aria-label"), /4, repeated$/);
  await tab.keys("Delete");

  await tab.type(16, 1);
  assert.deepEqual(await tab.where("aria-invalid"), [11, 12, 13, 14, 15, 16]);
  assert.equal(await clues.nth(1).innerText(), "Row 2, sum 2: cannot be reached");
  await tab.keys("Delete");
  await tab.type(9, 1);
  assert.equal(await clues.nth(1).innerText(), "Row 2, sum 2: open");
  await tab.type(10, 2);
  assert.equal(await clues.nth(1).innerText(), "Row 2, sum 2: met");
});

atEachSize("Fill one cell and Reveal solution make the run assisted practice", async ({ open }) => {
  const tab = await open(ID);
  const [cell, digit] = answers(made)[5];
  await tab.pick(cell);
  await tab.press("Fill one cell");
  assert.equal(await tab.board(), spell(made.puzzle.givens.with(cell, digit)));
  await tab.press("Undo");
  assert.equal(await tab.text("standing"), "Assisted practice");

  await tab.press("Start over");
  assert.equal(await tab.text("standing"), "Practice");
  await tab.type(0, 5);
  await tab.press("Reveal solution");
  assert.equal(await tab.board(), spell(made.solution));
  assert.equal(await tab.text("standing"), "Assisted practice");
  await tab.press("Bring back my progress");
  assert.equal(await tab.board(), `5${START.slice(1)}`);
  assert.equal(await tab.text("standing"), "Assisted practice");
  await tab.page.keyboard.press("6");
  assert.equal(await tab.board(), `6${START.slice(1)}`);
});
