// Hints, checks, filled cells, and conflicts in words.
import assert from "node:assert/strict";
import { answers, engine } from "../player.js";
import { onBoth, onDesktop, onPhone } from "./harness.js";
import { spell } from "./tab.js";

// Its top row is `...4.....`, with the clue 0. Its second is `..9...5.7`, with the clue 2.
const ID = "sandwich-tough-7";
const puzzle = await engine.open(ID);
const START = spell(puzzle.givens);
const [RIGHT] = puzzle.solution;
/** For the first cell: wrong, though it breaks no rule. */
const WRONG = RIGHT === 5 ? 7 : 5;

onBoth("a hint says where to look, then why, and only then gives the digit", async ({ open }) => {
  const tab = await open(ID);
  assert.match(await tab.hint(), /^Hint 1\/3\. Placing the 1 and the 9\. Look in row 2\.$/);
  assert.deepEqual(await tab.where(".area"), [9, 10, 11, 12, 13, 14, 15, 16, 17]);
  assert.deepEqual([await tab.where(".evidence"), await tab.board()], [[], START]);
  assert.equal(await tab.text("standing"), "Assisted practice");

  assert.match(await tab.hint(), /With the 9 in column 3.*because of the 1 in row 3, column 6/);
  assert.deepEqual(await tab.where(".evidence"), [9, 11, 23]);
  assert.equal(await tab.text("progress"), "65 to go");

  assert.match(await tab.hint(), /The 1 goes in row 2, column 1/);
  assert.equal(await tab.board(), spell(puzzle.givens.with(9, 1)));
  assert.deepEqual(await tab.offScreen("#board", "#message", "#hint"), []);
});

onDesktop("a hint works from the reader's position, and ends when that changes", async ({ open }) => {
  const tab = await open(ID);
  await tab.hint();
  await tab.type(0, "n", 3, "n");
  await tab.says("Hint 1/3");
  await tab.type(9, 1);
  assert.deepEqual([await tab.text("notice"), await tab.where(".area")], ["", []]);
  await tab.keys("h", "h", "h");
  await tab.says("The 2 goes in row 2, column 2");
});

onDesktop("a hint speaks of a wrong entry first", async ({ open }) => {
  const tab = await open(ID);
  await tab.type(0, WRONG);
  assert.match(await tab.hint(), /One of your entries is wrong\. Look in the top-left box/);
  assert.match(await tab.hint(), new RegExp(`The ${WRONG} in row 1, column 1 breaks no rule yet`));
  await tab.press("Remove");
  assert.equal(await tab.board(), START);
  assert.match(await tab.hint(), /Look in row 2/);
});

for (const id of ["killer-standard-1", "sandwich-expert-1"]) {
  onPhone(`hints alone finish ${id}, and a button then leads on`, async ({ open }) => {
    const tab = await open(id);
    await tab.page.locator("#hint").evaluate((button) => {
      for (let presses = 0; presses < 1000 && !button.disabled; presses++) button.click();
    });
    assert.equal(await tab.board(), spell((await engine.open(id)).solution));
    await tab.says("Solved, with some help");
    assert.deepEqual(await tab.offScreen("#proposal button"), []);
    await tab.press("New puzzle");
    await tab.shows(id.replace(/1$/, "[2-9]"));
  });
}

onBoth("Check judges the selected digit, or all, and gives nothing else away", async ({ open }) => {
  const tab = await open(ID);
  await tab.press("Check");
  await tab.says("nothing to check");
  assert.equal(await tab.text("standing"), "Practice");

  await tab.type(9, 1);
  await tab.press("Check");
  await tab.says("The 1 in row 2, column 1 is right.");
  assert.equal(await tab.text("standing"), "Assisted practice");
  await tab.press("Check all");
  await tab.says("All your entries are right so far.");

  await tab.type(0, WRONG);
  const look = () => tab.page.locator("#board").evaluate((board) => board.outerHTML);
  const before = await look();
  await tab.press("Check");
  assert.equal(await tab.text("notice"), `The ${WRONG} in row 1, column 1 is wrong.`);
  await tab.press("Check all");
  assert.equal(await tab.text("notice"), "Not all your entries are right. Hint can show you where.");
  assert.equal(await look(), before);
});

onDesktop("Fill one cell answers that cell alone, and says what it replaces", async ({ open }) => {
  const tab = await open(ID);
  await tab.pick(3);
  await tab.press("Fill one cell");
  await tab.says("That cell is a given");
  await tab.type(9, 1);
  await tab.press("Fill one cell");
  await tab.says("The 1 in row 2, column 1 is right.");
  assert.equal(await tab.board(), spell(puzzle.givens.with(9, 1)));

  await tab.type(0, WRONG);
  await tab.press("Fill one cell");
  await tab.says(`Your ${WRONG} in row 1, column 1 was wrong. The ${RIGHT} goes there.`);
  assert.equal(await tab.board(), spell(puzzle.givens.with(9, 1).with(0, RIGHT)));
});

onDesktop(
  "digits from help differ from the reader's in colour, line and name, after a reload too",
  async ({ open }) => {
    const tab = await open(ID);
    const [[helped], [own, digit]] = answers(puzzle);
    await tab.pick(helped);
    await tab.press("Fill one cell");
    await tab.type(own, digit);
    await tab.reload();
    const look = (cell) => [getComputedStyle(cell).color, getComputedStyle(cell).textDecorationLine];
    const [first, second] = await Promise.all([helped, own].map((cell) => tab.cells.nth(cell).evaluate(look)));
    assert.ok(first[0] !== second[0] && first[1] !== second[1], `${first} and ${second}`);
    assert.deepEqual(await tab.where("[aria-label$='from help']"), [helped]);
  },
);

onPhone("a conflict comes from the rules alone, and is marked and put into words", async ({ open }) => {
  const tab = await open(ID);
  const clues = tab.page.getByRole("region", { name: "Clues" }).getByRole("listitem");
  const look = (cell) => ({ colour: getComputedStyle(cell).color, flag: getComputedStyle(cell, "::after").content });
  const marked = () => tab.where("[aria-invalid=true]");
  assert.equal(await clues.count(), 18);

  await tab.type(0, WRONG);
  assert.deepEqual([await marked(), await tab.text("conflicts")], [[], ""]);
  assert.equal((await tab.cells.first().evaluate(look)).flag, "none");
  await tab.keys(4);
  assert.deepEqual([await marked(), await tab.text("conflicts")], [[0, 3], "4 is twice in row 1."]);
  assert.deepEqual(await tab.offScreen("#board", "#conflicts"), []);
  assert.deepEqual(await tab.cells.first().evaluate(look), { colour: "rgb(173, 31, 26)", flag: '""' });
  assert.match(await tab.cells.first().getAttribute("aria-label"), /4, breaks a rule$/);
  await tab.keys("Delete");

  await tab.type(16, 1);
  assert.deepEqual(await marked(), [11, 16]);
  await tab.says("The digits between the 1 and the 9 in row 2 can no longer add up to 2.");
  assert.equal(await clues.nth(1).innerText(), "Row 2, sum 2: cannot be reached");
  await tab.keys("Delete");
  await tab.type(9, 1);
  assert.equal(await clues.nth(1).innerText(), "Row 2, sum 2: open");
  await tab.type(10, 2);
  assert.equal(await clues.nth(1).innerText(), "Row 2, sum 2: met");
  assert.equal(await tab.text("standing"), "Practice");

  await tab.visit("killer-standard-1");
  await tab.type(0, 1);
  await tab.says("The digits in the cage of 15 that starts in row 1, column 1 can no longer add up to 15.");
});
