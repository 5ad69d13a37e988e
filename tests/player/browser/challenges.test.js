// Scores, what counts as practice, links, and the result.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { answers, Challenge, engine } from "../player.js";
import { onBoth, onDesktop, onPhone } from "./harness.js";
import { HOSTED } from "./host.js";

const ID = "sandwich-standard-7";
const puzzle = await engine.open(ID);
const link = (score, id = ID) => Challenge.write({ id, score });
const [[cell, right]] = answers(puzzle);
const wrong = (right % 9) + 1;
const figures = ({ page }) => page.locator("#figures dd").allInnerTexts();

onDesktop("the score counts retained digits, and is final once solved", async ({ open }) => {
  const tab = await open(ID);
  assert.equal((await tab.where("[aria-readonly=true]")).length, 22);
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
    assert.equal(await tab.text("standing"), `Score ${score}`, String(keys));
  }
  await tab.press("Print puzzle", "Open");
  await tab.page.locator("[role=gridcell]:focus").waitFor();
  await tab.solve(puzzle);
  await tab.type(cell, wrong, "Control+z");
  await tab.press("Print puzzle and answer key");
  assert.equal(await tab.text("standing"), "Score 939");
  assert.equal(await tab.field("Your challenge link").inputValue(), `${HOSTED}#${link(939)}`);
  assert.match(await tab.text("outcome"), /self-reported/);
});

// Each is done to a fresh challenge with one digit in it, with the reason that the page then gives.
const PRACTICE = {
  "a hint": [(tab) => tab.press("Hint", "Take help", "Dismiss"), /had help/],
  "a check": [(tab) => tab.press("Check", "Take help", "Dismiss"), /had help/],
  "a filled cell, undone": [
    (tab) => tab.press("Move down", "Move down", "Fill one cell", "Take help", "Undo"),
    /had help/,
  ],
  "an early answer key": [(tab) => tab.press("Print puzzle and answer key", "Take help"), /answer key/],
  "restored progress": [(tab) => tab.reload(), /restored/],
  "a replay": [(tab) => tab.press("Start over", "Clear the board", "Dismiss"), /replay/],
  "help in a second tab": [
    async (tab, open) => {
      await (await open(ID)).press("Check");
      await tab.page.bringToFront();
      await tab.press("Dismiss");
    },
    /had help/,
  ],
};
for (const [name, [act, reason]] of Object.entries(PRACTICE)) {
  onPhone(`${name} makes practice, which is said beside the board, with no scored link`, async ({ open }) => {
    const tab = await open(ID);
    await tab.type(cell, right);
    assert.equal(await tab.text("standing"), "Score 999");
    await act(tab, open);
    await tab.says(reason);
    await tab.page.evaluate(() => scrollTo(0, 0));
    assert.deepEqual(await tab.offScreen("#board", "#standing", "#resting p"), []);
    await tab.solve(puzzle);
    assert.match(await tab.text("standing"), /practice/i);
    assert.ok(await tab.page.locator("#outcome").isHidden());
    assert.equal(await tab.page.locator("#link").inputValue(), "");
  });
}

onBoth("nothing ends a scored run without a question", async ({ open }) => {
  const tab = await open(ID);
  await tab.type(cell, right);
  const board = await tab.board();
  for (const [act, question] of [
    [() => tab.press("New puzzle"), "Leave this challenge?"],
    [() => tab.go("classic-gentle-1"), "Leave this challenge?"],
    [() => tab.go(link(900, "sandwich-standard-8")), "Leave this challenge?"],
    [() => tab.press("Start over"), "Start over?"],
    [() => tab.press("Reveal solution"), "With help, it becomes practice"],
  ]) {
    await act();
    await tab.page.getByRole("dialog", { name: question }).waitFor();
    await tab.press("Keep playing");
    const found = [await tab.board(), await tab.text("standing"), tab.page.url()];
    assert.deepEqual(found, [board, "Score 999", `${HOSTED}#${ID}`], String(act));
  }
  await tab.press("New puzzle", "Leave");
  await tab.shows("sandwich-standard-8");
  assert.equal(await tab.text("standing"), "Score 1000");
});

onPhone("a link shows the score and the rules, and nothing starts until it is accepted", async ({ open }) => {
  const tab = await open(link(930));
  await tab.reload();
  assert.match(await tab.text("invitation"), /Their score\s+930.*sum of the digits between.*self-reported/s);
  assert.equal(await tab.cells.count(), 0);
  assert.equal(await tab.page.evaluate(() => localStorage.length), 0);
  await tab.press("Start same challenge");
  await tab.shows(ID);
  assert.equal(await tab.text("standing"), "Score 1000 · theirs 930");

  await tab.reload();
  await tab.sees("so it will be practice");
  await tab.press("Practise first", "Back to the challenge", "Start same challenge");
  await tab.says("already opened here");
});

onPhone("Practise first has a way back, which lasts until the challenge starts", async ({ open }) => {
  const tab = await open(link(930));
  await tab.press("Practise first");
  await tab.shows("sandwich-gentle-1");
  await tab.reload();
  assert.deepEqual(await tab.offScreen("#proposal button"), []);
  await tab.press("Back to the challenge", "Start same challenge");
  await tab.shows(ID);
  assert.equal(await tab.text("standing"), "Score 1000 · theirs 930");
  assert.equal(await (await open("sandwich-gentle-1")).button("Back to the challenge").count(), 0);
});

onDesktop("a damaged or altered link is refused, opens practice, and uses up nothing", async ({ open }) => {
  for (const bad of [link(930).replace("930", "931"), link(930).slice(0, -1), "gridpress/1/<b>%"]) {
    const tab = await open(bad);
    await tab.says("link is damaged or altered");
    assert.equal(await tab.text("standing"), "Practice");
  }
  for (const harmless of [`${link(930)}.`, `${link(930)}/`]) await (await open(harmless)).sees("have been challenged");
  const tab = await open(encodeURIComponent(link(930)));
  await tab.press("Start same challenge");
  await tab.shows(ID);
  assert.equal(await tab.text("standing"), "Score 1000 · theirs 930");
});

onDesktop("a fresh solve is compared with the link's score, and gets a link of its own", async ({ open }) => {
  for (const [seed, theirs, difference, verdict] of [
    [1, 930, "+10", "better"],
    [2, 940, "±0", "tied"],
    [3, 941, "−1", "lower"],
  ]) {
    const other = await engine.open(`sandwich-standard-${seed}`);
    const [[blank, digit]] = answers(other);
    const tab = await open(link(theirs, other.id), `${HOSTED}?from=mail`);
    await tab.press("Start same challenge");
    await tab.type(blank, (digit % 9) + 1);
    await tab.solve(other);
    assert.deepEqual(await figures(tab), ["940", String(theirs), difference]);
    assert.match(await tab.text("verdict"), new RegExp(verdict));
    assert.equal(await tab.field("Your challenge link").inputValue(), `${HOSTED}#${link(940, other.id)}`);
  }
});

onPhone("a result outlasts a reload and Start over, and a friend's reply is compared with it", async ({ open }) => {
  const tab = await open(ID);
  await tab.solve(puzzle);
  await tab.reload();
  await tab.says("Your challenge score is 941.");
  await tab.press("Share your result");
  assert.deepEqual(await tab.offScreen("#outcome"), []);
  assert.equal(await tab.field("Your challenge link").inputValue(), `${HOSTED}#${link(941)}`);
  await tab.press("Start over");

  const reply = await open(link(936));
  await reply.says("Your score is better: 941 against 936.");
  assert.ok(await reply.button("Download result card").isVisible());
  assert.deepEqual(await figures(await open(ID)), ["941", "936", "+5"]);
});

onDesktop("a result can be copied, shared, and downloaded as a PNG", async ({ open, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const tab = await open(ID);
  const { page } = tab;
  const address = `${HOSTED}#${link(941)}`;
  await tab.solve(puzzle);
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

onDesktop("a random challenge is a fresh one", async ({ open }) => {
  const tab = await open("");
  await tab.press("Try a random challenge");
  await tab.shows("sandwich-standard-\\d+");
  assert.equal(await tab.text("standing"), "Score 1000");
});

onDesktop("a finished challenge is listed, and its own link is not taken for a friend's", async ({ open }) => {
  const tab = await open(ID);
  await tab.solve(puzzle);
  await tab.visit("4x4-gentle-1");
  await tab.hit(tab.page.getByRole("region", { name: "Finished challenges" }).getByRole("link", { name: "Score 941" }));
  await tab.says("Your challenge score is 941.");

  const own = await open(link(941));
  await own.says("This is your own link");
  assert.doesNotMatch(await own.text("game"), /tied|theirs/i);
});

onDesktop("a replay does not pass the earlier score off as its own", async ({ open }) => {
  const tab = await open(ID);
  await tab.solve(puzzle);
  await tab.press("Start over");
  await tab.pick(cell);
  await tab.press("Fill one cell");
  await tab.solve(puzzle);
  await tab.says("This run is practice. Your earlier run scored 941.");
  assert.equal(await tab.text("verdict"), "Your earlier, scored run");
  assert.doesNotMatch(await tab.text("game"), /Your challenge score is/);
});
