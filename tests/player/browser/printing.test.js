// What reaches the paper.
import assert from "node:assert/strict";
import { engine } from "../player.js";
import { onBoth, onDesktop } from "./harness.js";

/** The number of pages, and each drawing's numbers. */
async function paper({ page }) {
  await page.emulateMedia({ media: "print" });
  assert.ok(!(await page.locator("main").isVisible()));
  const drawings = await page
    .locator("svg:visible")
    .evaluateAll((all) =>
      all.map((svg) => Array.from(svg.querySelectorAll("text"), (text) => Number(text.textContent))),
    );
  const pdf = (await page.pdf()).toString("latin1");
  await page.emulateMedia({ media: null });
  return { pages: pdf.match(/\/Type \/Page\b/g).length, drawings };
}

const sums = ({ marks }) => marks.map(({ label, text }) => Number(label ?? text));

onBoth("printing gives givens and clues only, unless the key is asked for", async ({ open }) => {
  const puzzle = await engine.open("sandwich-tough-7");
  const [blank, key] = [puzzle.givens, puzzle.solution].map((digits) => [...digits.filter(Boolean), ...sums(puzzle)]);
  const puzzleOnly = { pages: 1, drawings: [blank] };
  const tab = await open(puzzle.id);
  await tab.type(0, 5, "ArrowRight", "n", 3);
  assert.deepEqual(await paper(tab), puzzleOnly, "the browser's own Print");
  await tab.press("Print puzzle");
  assert.deepEqual([await paper(tab), await tab.text("standing")], [puzzleOnly, "Practice"]);

  await tab.press("Print puzzle and answer key");
  assert.deepEqual(await paper(tab), { pages: 2, drawings: [blank, key] });
  assert.equal(await tab.text("standing"), "Assisted practice");
  assert.equal(await tab.page.evaluate(() => window.prints), 2);
  await tab.pick(0);
  assert.deepEqual(await paper(tab), puzzleOnly, "the browser's own Print, afterwards");
});

onDesktop("five grids print whole, even when zoomed, and a killer prints its sums", async ({ open }) => {
  const [windmill, killer] = [await engine.open("windmill-gentle-1"), await engine.open("killer-standard-1")];
  const tab = await open(windmill.id);
  await tab.press("Zoom", "Print puzzle and answer key");
  assert.deepEqual(await paper(tab), { pages: 2, drawings: [windmill.givens.filter(Boolean), windmill.solution] });
  await tab.visit(killer.id);
  assert.deepEqual(await paper(tab), { pages: 1, drawings: [sums(killer)] });
});
