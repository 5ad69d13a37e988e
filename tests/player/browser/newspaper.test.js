// Calcudoku, futoshiki and kakuro: their drawing, their conflicts, and the zoom that slides.
import assert from "node:assert/strict";
import axe from "axe-core";
import { engine } from "../player.js";
import { onBoth, onPhone } from "./harness.js";

/** It is wider than it is high, and a block stands between the two runs of its top row. */
const OBLONG = "kakuro3x5~..x.......x...x~4,3,15,8,3,10,7,4,6";
const first = (setting) => engine.open(`${setting}-1`, {}, { onward: true });
const boxOf = (locator) => locator.evaluate((element) => element.getBoundingClientRect().toJSON());
const selected = (tab) => tab.page.locator("[aria-selected=true]");

onBoth("an oblong kakuro has square cells, and arrows cross its blocks", async ({ open }) => {
  const tab = await open(OBLONG);
  const { width, height } = await boxOf(tab.cells.first());
  assert.ok(Math.abs(width - height) < 0.5);
  assert.deepEqual(await tab.where(".peer"), [0, 1, 4]);
  assert.equal(await tab.page.locator("#board .block-label.current").count(), 2);
  assert.match(await selected(tab).getAttribute("aria-label"), /^Row 2, column 2: blank, .*across.*down/);

  await tab.type(1, "ArrowRight");
  assert.deepEqual(await tab.where("[aria-selected=true]"), [2]);
  await tab.keys(5, "ArrowRight", 5);
  await tab.says("5 is twice");
  await tab.page.locator("#unfinished a", { hasText: "Kakuro" }).waitFor();
  await tab.solve(await engine.open(OBLONG));
});

onPhone("a large kakuro zooms at a tap, and always shows the sums of the selected cell", async ({ open }) => {
  const puzzle = await first("kakuro15x15-standard");
  const tab = await open(puzzle.id);
  await tab.pick(0);
  for (const direction of ["right", "down", "left", "up"]) {
    for (let step = 0; step < 6; step++) {
      await tab.keys(`Arrow${direction[0].toUpperCase()}${direction.slice(1)}`);
      const grid = await boxOf(tab.page.getByRole("grid"));
      const sums = await Promise.all((await tab.page.locator("#board .current").all()).map(boxOf));
      const shown = sums.filter(({ left, top }) => left > grid.left - 2 && top > grid.top - 2);
      assert.equal(shown.length, 2);
      assert.ok((await boxOf(selected(tab))).width >= grid.width / 10 - 0.5);
    }
  }
  // A tap at the edge slides the view from under the finger, and must still select the cell that it hit.
  const edge = tab.cells.last();
  const name = await edge.getAttribute("aria-label");
  await tab.hit(edge);
  assert.equal(await selected(tab).getAttribute("aria-label"), name);
  await tab.press("Zoom");
  assert.equal(await tab.cells.count(), puzzle.positions.length);
});

onPhone("a calcudoku's notes keep clear of its targets, and only the button zooms it", async ({ open }) => {
  const tab = await open((await first("calcudoku9x9-standard")).id);
  await tab.pick(0);
  assert.equal(await tab.cells.count(), 81);
  await tab.press("Zoom");
  assert.ok((await tab.cells.count()) < 81);
  await tab.keys("n", 1, 2, 9);
  const target = await boxOf(tab.page.locator("#board .corner-label.current"));
  const note = await boxOf(tab.page.locator(".notes span").first());
  assert.ok(note.top + note.height / 4 >= target.bottom - target.height / 4);
});

onPhone("each is chosen by its size, is hinted, passes axe-core, and is played to the end", async ({ open }) => {
  const tab = await open("classic-gentle-1");
  await tab.page.evaluate(axe.source);
  for (const [family, usual, size] of [
    ["calcudoku", "6x6", "4x4"],
    ["futoshiki", "5x5", "4x4"],
    ["kakuro", "9x9", "6x6"],
  ]) {
    const puzzle = await first(`${family}${size}-gentle`);
    await tab.field("Variant").selectOption(family);
    assert.equal(await tab.field("Size").inputValue(), family + usual);
    await tab.field("Size").selectOption(family + size);
    await tab.field("Seed or id").fill("0");
    await tab.press("New puzzle");
    await tab.shows(puzzle.id);
    await tab.hint();
    assert.notDeepEqual(await tab.where(".area"), []);
    assert.doesNotMatch(await tab.page.locator("#rules, #terms, #words").allInnerTexts().then(String), /sudoku|\bbox/i);
    const { violations } = await tab.page.evaluate(() => window.axe.run({ preload: false }));
    assert.deepEqual(violations, [], family);
    await tab.solve(puzzle);
  }
});
