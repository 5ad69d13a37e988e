// Hints about a cell or a hard step, for a reader who solves on paper, and for one who plays on the screen.
import assert from "node:assert/strict";
import { answers, engine } from "../player.js";
import { onBoth, onDesktop, onPhone } from "./harness.js";
import { HOSTED } from "./host.js";
import { spell } from "./tab.js";

const ID = "classic-expert-17";
const puzzle = await engine.open(ID);
const START = spell(puzzle.givens);

const about = (puzzle, topic, digits = puzzle.givens) => engine.hint(puzzle, digits, {}, topic);
const lentCells = (hint) => hint.look.lent.map(({ cell }) => cell);
const withLent = (digits, lent) => lent.reduce((all, { cell, digit }) => all.with(cell, digit), digits);

/** The last blank whose hint suits a test. */
const find = (puzzle, suits, digits = puzzle.givens) =>
  answers(puzzle)
    .filter(([cell]) => !digits[cell])
    .map(([cell]) => about(puzzle, { cell }, digits))
    .findLast(suits);

const FAR = find(puzzle, (hint) => hint.look.lent.length > 1 && hint.earlier.length + hint.reasons.length === 1);

onPhone("the first screen says in each language that a reader on paper can ask", async ({ open }) => {
  for (const [language, words, button] of [
    ["en", "on paper", "Hard steps"],
    ["de", "Papier", "Schwere Schritte"],
    ["fr", "papier", "Étapes difficiles"],
    ["es", "papel", "Pasos difíciles"],
  ]) {
    const tab = await open("windmill-expert-2", `${HOSTED}?lang=${language}`);
    assert.match(await tab.page.locator("#resting p").first().innerText(), new RegExp(words));
    assert.equal(await tab.text("proposal"), button);
    assert.deepEqual(await tab.offScreen("#resting p", "#proposal button", "#hint"), []);
  }
});

onBoth("Hint teaches the selected cell from a few lent digits, which are never saved", async ({ open }) => {
  const tab = await open(ID);
  await tab.pick(FAR.cell);
  assert.match(await tab.hint(), /digits in circles/);
  assert.equal(await tab.board(), spell(withLent(puzzle.givens, FAR.look.lent)));
  assert.deepEqual(await tab.where(".lent[aria-label*='shown by the hint']"), lentCells(FAR));
  assert.equal(await tab.text("standing"), "Assisted practice");

  await tab.press("Why?");
  assert.ok(!(await tab.where(".lent")).includes(FAR.cell));
  await tab.press("Answer");
  await tab.says(FAR.answer.text);
  assert.equal(await tab.board(), spell(withLent(puzzle.givens, [...FAR.look.lent, FAR])));
  assert.deepEqual(JSON.parse(await tab.saved(ID)).moves, []);
  await tab.press("Dismiss");
  assert.equal(await tab.board(), START);
});

onBoth("a lent digit can be asked about in turn, and the first question then goes on", async ({ open }) => {
  const tab = await open(ID);
  const [lacking] = lentCells(FAR);
  await tab.pick(FAR.cell);
  await tab.hint();
  const reason = await tab.hint();
  for (const comeBack of [["Back to my question"], ["Back"], ["Why?", "Answer", "Next"]]) {
    if (tab.touch) {
      await tab.pick(lacking);
    } else {
      await tab.type(lacking, "h");
    }
    const aside = about(puzzle, { cell: lacking });
    await tab.says(aside.look.text);
    assert.deepEqual(await tab.where(".lent"), lentCells(aside));
    await tab.press(...comeBack);
    assert.deepEqual([await tab.text("notice"), await tab.where(".lent")], [reason, lentCells(FAR)]);
  }
  assert.deepEqual(JSON.parse(await tab.saved(ID)).moves, []);
});

onDesktop("another blank is a new question, and a new language keeps the stage", async ({ open }) => {
  const tab = await open(ID);
  const taken = [FAR.cell, ...FAR.look.area, ...lentCells(FAR)];
  const other = find(puzzle, (hint) => !taken.includes(hint.cell) && hint.look.lent.length > 0);
  await tab.pick(FAR.cell);
  await tab.hint();
  await tab.pick(other.cell);
  await tab.press("Hint");
  assert.deepEqual(await tab.where(".lent"), lentCells(other));
  await tab.press("Why?");
  await tab.field("Language").selectOption("de");
  await tab.says(engine.hint(puzzle, puzzle.givens, { language: "de" }, { cell: other.cell }).reasons[0].text);
});

for (const id of ["windmill-expert-2", "killer-expert-1", "kakuro9x9-expert-1"]) {
  onPhone(`two presses lead to a hard step of ${id}, and the last stage to the next one`, async ({ open }) => {
    const puzzle = await engine.open(id);
    const steps = engine.hardSteps(puzzle, puzzle.givens);
    const tab = await open(id);
    await tab.press("Hard steps");
    assert.deepEqual(
      await tab.page.locator("#hard-list b").allInnerTexts(),
      steps.map(({ name }) => name),
    );
    await tab.hit(tab.page.locator("#hard-list li button").first());
    const hint = about(puzzle, { hard: 0 });
    await tab.says(`${steps[0].name}. ${hint.look.text}`);
    assert.equal((await tab.where(".lent")).length, hint.look.lent.length);
    for (const { text } of [...hint.reasons, hint.answer]) assert.ok((await tab.hint()).includes(text));
    assert.deepEqual(JSON.parse(await tab.saved(id)).moves, []);
    await tab.press("Next");
    await tab.says(`${steps[1].name}. ${about(puzzle, { hard: 1 }).look.text}`);
  });
}

onPhone("in five grids, a tap on a lent digit asks about it although it also zooms", async ({ open }) => {
  const windmill = await engine.open("windmill-expert-2");
  const hint = find(windmill, ({ look, cell }) => look.lent.length > 1 && !windmill.grids[0].cells.includes(cell));
  const tab = await open(windmill.id);
  await tab.pick(hint.cell);
  await tab.hint();
  await tab.hit(tab.page.locator(".lent").first());
  await tab.says(about(windmill, { cell: lentCells(hint)[0] }).look.text);
  await tab.press("Back to my question");
  await tab.says(hint.look.text);
});

onDesktop("on the screen, a cell is taught from the reader's digits, or else what comes first", async ({ open }) => {
  const tab = await open(ID);
  const first = engine.hint(puzzle, puzzle.givens);
  const digits = puzzle.givens.with(first.cell, first.digit);
  await tab.type(first.cell, first.digit);
  const far = find(puzzle, (hint) => hint.look.lent.length > 0, digits);
  await tab.pick(far.cell);
  assert.match(await tab.hint(), /must come first/);
  const needed = far.look.lent.map(({ cell }) => ({ cell, digit: "?" }));
  assert.equal(await tab.board(), spell(withLent(digits, needed)));
  await tab.press("Easiest step");
  const easiest = engine.hint(puzzle, digits);
  await tab.says(easiest.look.text);
  await tab.press("Dismiss");

  const near = find(puzzle, ({ look, cell }) => look.lent.length === 0 && cell !== easiest.cell, digits);
  await tab.pick(near.cell);
  await tab.press("Hint", "Why?", "Answer");
  assert.equal(await tab.board(), spell(digits.with(near.cell, near.digit)));
});

onPhone("a hint of many stages has a way back, and marks the cages that it rests on", async ({ open }) => {
  const killer = await engine.open("killer6x6-tough-3");
  const { reasons } = engine.hint(killer, killer.givens);
  const tab = await open(killer.id);
  const marked = () => tab.page.locator(".dashes.cited").count();
  await tab.hint();
  assert.ok(await tab.button("Back").isDisabled());
  const first = await tab.hint();
  assert.equal(await marked(), 1);
  await tab.hint();
  await tab.press("Back");
  assert.equal(await tab.text("notice"), first);
  for (let stage = 1; stage < reasons.length; stage++) await tab.hint();
  assert.equal(await marked(), reasons.length - 1);
});

onDesktop("the list of hard steps is help, so a scored run is asked first", async ({ open }) => {
  const tab = await open("sandwich-standard-7");
  await tab.press("Hard steps", "Keep playing");
  assert.deepEqual(
    [await tab.text("standing"), await tab.page.locator("#hard-list").isVisible()],
    ["Score 1000", false],
  );
  await tab.press("Hard steps", "Take help");
  assert.equal(await tab.text("standing"), "Assisted practice");

  await tab.visit("4x4-gentle-1");
  await tab.press("Hard steps");
  await tab.says("No hard step lies ahead");
});
