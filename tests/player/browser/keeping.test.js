// Saves: ways back, other tabs, the list of puzzles in progress, and storage that fails.
import assert from "node:assert/strict";
import { engine, RELEASE_1 } from "../player.js";
import { onDesktop, onPhone } from "./harness.js";
import { HOSTED } from "./host.js";
import { spell } from "./tab.js";

const ID = "sandwich-tough-7";
const CHALLENGE = "sandwich-standard-7";
const puzzle = await engine.open(ID);
const START = spell(puzzle.givens);
const begun = (start) => start + START.slice(start.replace(/\[.*?\]/g, ".").length);

onDesktop("progress is saved for each puzzle, and the last one opens by default", async ({ open }) => {
  const tab = await open(ID);
  await tab.pick(2);
  assert.equal(await tab.saved(ID), null);
  await tab.type(0, 5, 3, "Control+z");
  await tab.visit("classic-gentle-1");
  await tab.press("Fill one cell");
  await tab.page.close();

  const later = await open("");
  await later.shows("classic-gentle-1");
  assert.equal(await later.text("standing"), "Assisted practice");
  await later.visit(ID);
  assert.equal(await later.board(), begun("5"));
  await later.press("Redo");
  assert.equal(await later.board(), begun("3"));
});

onPhone("a reveal is never shown as solved, and the way back outlasts keys and reloads", async ({ open }) => {
  const tab = await open(ID);
  await tab.type(0, 5, "ArrowRight", "n", 2, 7, "n");
  await tab.press("Reveal solution", "Show the solution");
  await tab.keys(3);
  for (let visits = 0; visits < 2; visits++) {
    assert.deepEqual([await tab.board(), await tab.text("progress")], [spell(puzzle.solution), "Revealed"]);
    assert.doesNotMatch(await tab.text("game"), /solved/i);
    await tab.reload();
  }
  await tab.press("Bring back my progress");
  assert.deepEqual([await tab.board(), await tab.text("standing")], [begun("5[2 7]"), "Assisted practice"]);

  await tab.press("Reveal solution", "Show the solution", "Start over");
  await tab.reload();
  await tab.press("Bring back my progress");
  assert.equal(await tab.board(), begun("5[2 7]"));
});

onPhone("Reveal asks first, and the puzzle stays in the list with all that Redo held", async ({ open }) => {
  const tab = await open(ID);
  await tab.type(0, 5, "ArrowRight", 7, "ArrowRight", 3, 8, "Control+z", "Control+z", "Control+z");
  const [fill, reveal] = await Promise.all(["#fill", "#reveal"].map((id) => tab.page.locator(id).boundingBox()));
  assert.ok(reveal.y - (fill.y + fill.height) >= 44);
  await tab.press("Reveal solution", "Keep playing");
  assert.deepEqual([await tab.board(), await tab.text("standing")], [begun("5"), "Practice"]);

  await tab.press("Reveal solution", "Show the solution");
  await tab.visit("4x4-gentle-1");
  await tab.hit(tab.page.locator("#unfinished a", { hasText: "Revealed" }));
  await tab.shows(ID);
  await tab.press("Bring back my progress");
  assert.equal(await tab.board(), begun("5"));
  await tab.press("Redo", "Redo", "Redo");
  assert.equal(await tab.board(), begun("578"));
});

onPhone("after Start over, the way back outlasts a dismissal, new digits and a reload", async ({ open }) => {
  const tab = await open(ID);
  await tab.type(0, 5);
  await tab.press("Start over", "Dismiss");
  assert.equal(await tab.board(), START);
  await tab.type(1, 7);
  await tab.reload();
  await tab.press("Bring back my progress");
  assert.equal(await tab.board(), begun("5"));
  await tab.press("Bring back my progress");
  assert.equal(await tab.board(), begun(".7"), "the newer board is kept too");
});

onDesktop("an old tab takes up the newer save, even if it slept through the change", async ({ open, context }) => {
  const awake = await open(ID);
  await context.addInitScript(() => {
    for (const type of ["storage", "visibilitychange"]) {
      addEventListener(type, (event) => event.stopImmediatePropagation(), true);
    }
  });
  const [asleep, newest] = [await open(ID), await open(ID)];
  await newest.type(0, 5, "ArrowRight", 7);
  await awake.says("newer moves from another tab");
  await awake.cells.nth(1).getByText("7").waitFor();

  await asleep.page.waitForFunction((id) => localStorage.getItem(`gridpress/save/${id}`)?.includes('"done":2'), ID);
  assert.equal(await asleep.board(), START);
  await asleep.type(2, 3);
  assert.equal(await asleep.board(), begun("573"));
  await awake.cells.nth(2).getByText("3").waitFor();
});

onPhone("puzzles in progress are listed, latest first, and open from the list", async ({ open }) => {
  const tab = await open(ID);
  const links = tab.page.getByRole("region", { name: "Puzzles in progress" }).getByRole("link");
  const listed = async () => (await links.allInnerTexts()).map((text) => text.split("\n").join(", "));
  assert.deepEqual(await listed(), []);
  await tab.type(0, 5);
  await tab.visit("4x4-gentle-1");
  await tab.solve(await engine.open("4x4-gentle-1"));
  await tab.visit("killer-standard-1");
  await tab.type(0, 7);
  assert.deepEqual(await listed(), ["Killer Sudoku, 80 to go, killer-standard-1", `Sandwich Sudoku, 64 to go, ${ID}`]);
  await tab.hit(links.last());
  await tab.shows(ID);
  assert.deepEqual([await tab.board(), await tab.offScreen("#board")], [begun("5"), []]);
});

onDesktop("a long list says how long it is, and a puzzle can be removed from it", async ({ open }) => {
  const tab = await open("");
  const links = tab.page.locator("#unfinished a");
  for (let seed = 1; seed <= 8; seed++) {
    await tab.visit(`4x4-gentle-${seed}`);
    await tab.keys(1);
  }
  assert.equal(await links.count(), 6);
  await tab.press("Show all 8", "Remove 4x4-gentle-1", "Keep it");
  assert.equal(await links.count(), 8);
  await tab.press("Remove 4x4-gentle-1", "Remove it", "Remove 4x4-gentle-8", "Remove it");
  assert.deepEqual(
    [await links.count(), await tab.saved("4x4-gentle-1"), await tab.saved("4x4-gentle-8")],
    [6, null, null],
  );
  assert.equal(await tab.board(), spell((await engine.open("4x4-gentle-8")).givens));
});

onDesktop("removing a challenge's save does not let it be scored again", async ({ open }) => {
  const tab = await open(CHALLENGE);
  await tab.type(0, 6);
  await tab.press(`Remove ${CHALLENGE}`, "Remove it", "Clear the board");
  assert.equal(await tab.text("standing"), "Practice");
});

onDesktop("a kept puzzle opens in its own symbols and language, unless a language was chosen", async ({ open }) => {
  const voice = async (tab) => [
    await tab.page.getAttribute("html", "lang"),
    (await tab.text("digits")).replace(/\s/g, ""),
  ];
  const fromList = async (tab, id) => {
    await tab.hit(tab.page.locator("#unfinished a", { hasText: id }));
    await tab.shows(id);
    return voice(tab);
  };
  await (await open("4x4-gentle-1")).keys(1);
  const tab = await open("4x4-gentle-2", `${HOSTED}?lang=fr&symbols=letters`);
  await tab.keys("a");
  assert.deepEqual(await voice(await open("")), ["fr", "ABCD"]);
  assert.deepEqual(await fromList(tab, "4x4-gentle-1"), ["en", "1234"]);
  assert.deepEqual(await fromList(tab, "4x4-gentle-2"), ["fr", "ABCD"]);

  await tab.page.locator("#language").selectOption("Deutsch");
  await tab.sees("Übung");
  assert.deepEqual(await fromList(tab, "4x4-gentle-1"), ["de", "1234"]);
  assert.deepEqual(await voice(await open("4x4-gentle-3")), ["de", "1234"]);
});

onDesktop("release 1's saves and link open whole", async ({ open }) => {
  const tab = await open("4x4-gentle-1");
  await tab.page.evaluate((storage) => void Object.assign(localStorage, storage), RELEASE_1.storage);
  const later = await open("");
  await later.shows(RELEASE_1.storage["gridpress/latest"]);
  assert.equal(await later.page.locator("#unfinished a").count(), 5);
  for (const [id, board] of Object.entries(RELEASE_1.boards)) {
    await later.visit(id);
    assert.deepEqual([await later.board(), await later.text("notice")], [board, ""], id);
  }
  await later.visit("classic-gentle-1");
  assert.equal(await later.text("progress"), "Revealed");
  await later.press("Bring back my progress");
  assert.match(await later.board(), /^8576\.\.192\./);

  await later.go(RELEASE_1.link);
  await later.sees("You have been challenged");
  assert.deepEqual([await later.text("invited-id"), await later.text("invited-score")], [CHALLENGE, "940"]);
});

onDesktop("a save that does not match is refused with a message", async ({ open }) => {
  const tab = await open(ID);
  await tab.type(0, 5);
  const altered = (await tab.saved(ID)).replace('"puzzle":".', '"puzzle":"8');
  await tab.page.evaluate(([id, text]) => localStorage.setItem(`gridpress/save/${id}`, text), [ID, altered]);
  await tab.reload();
  await tab.says("refused, because it does not match this puzzle");
  assert.deepEqual([await tab.board(), await tab.saved(ID)], [START, altered]);
});

onPhone(
  "with storage blocked, play goes on as practice, and that is said beside the board",
  async ({ open, context }) => {
    await context.addInitScript(() => {
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("blocked", "SecurityError");
        },
      });
    });
    const tab = await open(CHALLENGE);
    await tab.says(/Progress is not being saved.*cannot record which puzzles it has opened/s);
    assert.equal(await tab.text("standing"), "Practice");
    assert.deepEqual(await tab.offScreen("#board", "#standing", "#not-saved", "#unsaved"), []);
    await tab.solve(await engine.open(CHALLENGE));
    assert.ok(await tab.page.locator("#outcome").isHidden());
  },
);

onPhone("with storage full, play goes on, and that is said beside the board until there is room", async ({ open }) => {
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
  await tab.type(0, 5);
  await tab.says("Progress is not being saved");
  assert.deepEqual([await tab.board(), await tab.offScreen("#board", "#not-saved", "#unsaved")], [begun("5"), []]);
  await tab.page.evaluate(() => localStorage.clear());
  await tab.keys(3);
  assert.ok((await tab.page.locator("#not-saved").isHidden()) && (await tab.text("unsaved")) === "");
});
