// Scores, what counts as practice, links, and the result.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { answers, Challenge, make } from "../player.js";
import { atEachSize, HOSTED } from "./harness.js";

const ID = "sandwich-standard-7";
const made = make(ID);
const link = (score, { id } = made) => Challenge.write({ id, score });
const [[cell, right]] = answers(made);
const wrong = (right % 9) + 1;

atEachSize("the score counts retained digits, and is final once solved", async ({ open, context }) => {
  await context.addInitScript(() => (window.print = () => {}));
  const tab = await open(ID);
  assert.equal((await tab.where("aria-readonly")).length, 22);
  for (const [keys, score] of [
    [["n", 1, 2, "n"], 1000],
    [[wrong], 999],
    [[wrong, "Delete"], 999],
    [[wrong], 998],
    [[right], 997],
    [["Control+z"], 998],
    [["Control+y"], 997],
  ]) {
    await tab.type(cell, ...keys);
    assert.equal(await tab.text("score"), `Score ${score}`, String(keys));
  }
  await tab.press("Generate from seed");
  await tab.page.locator("[role=gridcell]:focus").waitFor();
  await tab.solve(made);
  await tab.type(cell, wrong, "Control+z");
  await tab.press("Print puzzle and answer key");
  assert.equal(await tab.text("score"), "Score 939");
  assert.equal(await tab.field("Your challenge link").inputValue(), `${HOSTED}#${link(939)}`);
  assert.match(await tab.text("outcome"), /self-reported/);
});

// Each is done to a fresh challenge, with the reason that the page then gives.
const PRACTICE = {
  help: [(tab) => tab.press("Fill one cell", "Undo"), /had help/],
  "an early answer key": [(tab) => tab.press("Print puzzle and answer key"), /answer key/],
  "restored progress": [(tab) => tab.type(cell, wrong).then(() => tab.reload()), /restored/],
  "a replay": [(tab) => tab.type(cell, wrong).then(() => tab.press("Start over")), /replay/],
  "a reload before any move": [(tab) => tab.reload(), /already opened/],
  "leaving and coming back": [
    async (tab) => {
      await tab.go("classic-gentle-1");
      await tab.shows("classic-gentle-1");
      await tab.go(link(900));
      await tab.sees("so it will be practice");
      await tab.press("Start same challenge");
      await tab.shows(ID);
    },
    /already opened/,
  ],
  "help in a second tab": [
    async (tab, open) => {
      const second = await open(ID);
      await second.press("Reveal solution");
      await tab.page.bringToFront();
      await tab.sees("also being played in another tab");
    },
    /another tab/,
  ],
};
for (const [name, [act, reason]] of Object.entries(PRACTICE)) {
  atEachSize(`${name} makes practice, with no scored link`, async ({ open, context }) => {
    await context.addInitScript(() => (window.print = () => {}));
    const tab = await open(ID);
    assert.equal(await tab.text("standing"), "Challenge");
    await act(tab, open);
    await tab.solve(made);
    assert.match(await tab.text("standing"), /practice/i);
    assert.match(await tab.text("reason"), reason);
    assert.ok(await tab.page.locator("#outcome").isHidden());
    assert.equal(await tab.page.locator("#link").inputValue(), "");
  });
}

atEachSize("a link shows the score and the rules, and nothing starts until it is accepted", async ({ open }) => {
  const tab = await open(link(930));
  await tab.reload();
  assert.match(await tab.text("invitation"), /Their score\s+930.*self-reported/s);
  await tab.sees("sum of the digits between");
  await tab.sees("Your score is 1000 minus");
  assert.equal(await tab.cells.count(), 0);
  assert.equal(await tab.page.evaluate(() => localStorage.length), 0);
  await tab.press("Start same challenge");
  await tab.shows(ID);
  assert.equal(await tab.text("standing"), "Challenge");
});

atEachSize("a damaged or altered link is refused, opens practice, and uses up nothing", async ({ open }) => {
  for (const bad of [link(930).replace("930", "931"), link(930).slice(0, -1), "gridpress/1/<b>%"]) {
    const tab = await open(bad);
    await tab.sees("link is damaged or altered");
    assert.equal(await tab.text("standing"), "Practice");
    assert.equal(await tab.cells.count(), 81);
  }
  const tab = await open(encodeURIComponent(link(930)));
  await tab.press("Start same challenge");
  await tab.shows(ID);
  assert.equal(await tab.text("standing"), "Challenge");
});

atEachSize("a fresh solve is compared with the link's score, and gets a link of its own", async ({ open }) => {
  for (const [seed, theirs, difference, verdict] of [
    [1, 930, "+10", "better"],
    [2, 940, "±0", "tied"],
    [3, 941, "−1", "lower"],
  ]) {
    const puzzle = make(`sandwich-standard-${seed}`);
    const [[blank, digit]] = answers(puzzle);
    const tab = await open(link(theirs, puzzle), `${HOSTED}?from=mail`);
    await tab.press("Start same challenge");
    await tab.type(blank, (digit % 9) + 1);
    await tab.solve(puzzle);
    assert.deepEqual(await tab.page.locator("#figures dd").allInnerTexts(), ["940", String(theirs), difference]);
    assert.match(await tab.text("verdict"), new RegExp(verdict));
    assert.equal(await tab.field("Your challenge link").inputValue(), `${HOSTED}#${link(940, puzzle)}`);
  }
});

atEachSize("a result can be copied, shared, and downloaded as a PNG", async ({ open, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const tab = await open(ID);
  const { page } = tab;
  const address = `${HOSTED}#${link(941)}`;
  await tab.solve(made);
  await tab.press("Copy challenge link");
  await tab.sees("The link is copied");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), address);

  await page.evaluate(() => void (navigator.share = async (data) => (window.shared = data)));
  await tab.press("Share challenge");
  assert.equal(await page.evaluate(() => window.shared.url), address);

  // A host without HTTPS has neither sharing nor a clipboard.
  await page.evaluate(() => Object.defineProperties(navigator, { share: { value: undefined }, clipboard: {} }) && null);
  await tab.press("Share challenge");
  await tab.sees("The link is selected");
  assert.equal(await page.evaluate(() => String(getSelection())), address);

  const [download] = await Promise.all([page.waitForEvent("download"), tab.press("Download result card")]);
  const png = await readFile(await download.path());
  assert.equal(download.suggestedFilename(), `gridpress-${ID}.png`);
  assert.deepEqual([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)], ["PNG", 1200, 630]);
});

atEachSize("a random challenge is a fresh one", async ({ open }) => {
  const tab = await open("");
  await tab.press("Try a random challenge");
  await tab.shows("sandwich-standard-\\d+");
  assert.equal(await tab.text("standing"), "Challenge");
});
