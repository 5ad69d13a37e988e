// Printing and saving.
import assert from "node:assert/strict";
import { Ids, make } from "../player.js";
import { atEachSize } from "./harness.js";
import { spell } from "./tab.js";

const ID = "sandwich-standard-7";
const made = make(ID);
const START = spell(made.puzzle.givens);

/** What would reach the paper: the number of pages, and each drawing's numbers. */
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

const numbers = (digits, { clues }) => [...digits.filter(Boolean), ...clues];
const countPrints = () => {
  window.prints = 0;
  window.print = () => window.prints++;
};

atEachSize("printing gives givens and clues only, unless the key is asked for", async ({ open, context }) => {
  await context.addInitScript(countPrints);
  const tab = await open(ID);
  const puzzleOnly = { pages: 1, drawings: [numbers(made.puzzle.givens, made.puzzle)] };
  await tab.type(0, 4, "ArrowRight", "ArrowRight", "n", 3);
  assert.deepEqual(await paper(tab), puzzleOnly, "the browser's own Print");
  await tab.press("Print puzzle");
  assert.deepEqual(await paper(tab), puzzleOnly);
  assert.equal(await tab.text("standing"), "Challenge");

  await tab.press("Print puzzle and answer key");
  assert.deepEqual(await paper(tab), {
    pages: 2,
    drawings: [...puzzleOnly.drawings, numbers(made.solution, made.puzzle)],
  });
  assert.equal(await tab.text("standing"), "Assisted practice");
  assert.equal(await tab.page.evaluate(() => window.prints), 2);
  await tab.pick(0);
  assert.deepEqual(await paper(tab), puzzleOnly, "the browser's own Print, afterwards");
});

atEachSize("five grids print whole, even when zoomed", async ({ open, context }) => {
  await context.addInitScript(countPrints);
  const { puzzle, solution } = make("windmill-gentle-1");
  const tab = await open("windmill-gentle-1");
  await tab.field("Zoom").selectOption("Top grid");
  await tab.press("Print puzzle and answer key");
  assert.deepEqual(await paper(tab), { pages: 2, drawings: [numbers(puzzle.givens, puzzle), solution] });
});

atEachSize("progress is saved for each id, replayed on return, and forgotten by Start over", async ({ open }) => {
  const tab = await open(ID);
  await tab.pick(2);
  assert.equal(await tab.saved(ID), null);
  await tab.type(0, 4, 3, "Control+z");
  await tab.go("classic-gentle-1");
  await tab.shows("classic-gentle-1");
  await tab.press("Reveal solution");
  assert.deepEqual(JSON.parse(await tab.saved("classic-gentle-1")), {
    version: 1,
    id: "classic-gentle-1",
    puzzle: Ids.code(make("classic-gentle-1").puzzle),
    moves: [["reveal"]],
    done: 1,
    assisted: true,
  });
  await tab.page.close();

  const later = await open("");
  await later.shows("classic-gentle-1");
  assert.equal(await later.text("standing"), "Assisted practice");
  await later.go(ID);
  await later.shows(ID);
  assert.equal(await later.board(), `4${START.slice(1)}`);
  await later.press("Redo");
  assert.equal(await later.board(), `3${START.slice(1)}`);
  await later.press("Start over");
  assert.deepEqual([await later.board(), await later.saved(ID)], [START, null]);
  await later.reload();
  assert.equal(await later.board(), START);
});

atEachSize("a save that does not match is refused with a message", async ({ open }) => {
  const tab = await open(ID);
  await tab.type(0, 4);
  const altered = (await tab.saved(ID)).replace('"puzzle":".', '"puzzle":"8');
  await tab.page.evaluate(([id, text]) => localStorage.setItem(`gridpress/save/${id}`, text), [ID, altered]);
  await tab.reload();
  await tab.sees("refused, because it does not match this puzzle");
  assert.equal(await tab.board(), START);
});

atEachSize("with storage blocked, play goes on as practice and the page says so", async ({ open, context }) => {
  await context.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  });
  const tab = await open(ID);
  await tab.sees("Progress is not being saved");
  await tab.sees("cannot record which puzzles it has opened");
  await tab.solve(made);
  assert.equal(await tab.button("Copy challenge link").count(), 0);
});

atEachSize("with storage full, play goes on and the page says so, until there is room", async ({ open }) => {
  const tab = await open(ID);
  await tab.page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
  await tab.type(0, 4);
  await tab.sees("Progress is not being saved");
  assert.equal(await tab.board(), `4${START.slice(1)}`);
  await tab.page.evaluate(() => localStorage.clear());
  await tab.keys(3);
  assert.ok(await tab.page.locator("#unsaved").isHidden());
});
