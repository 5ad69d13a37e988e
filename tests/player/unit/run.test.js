import assert from "node:assert/strict";
import { test } from "node:test";
import { answers, engine, Run, Shelf } from "../player.js";

const puzzle = await engine.open("sandwich-standard-7");
const [[cell, right]] = answers(puzzle);
const wrong = (right % 9) + 1;

/** A browser's storage, and a way to open the puzzle in it. */
function browser(items = new Map()) {
  const storage = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
  };
  return { items, storage, open: () => new Run(puzzle, new Shelf(() => storage)) };
}

function solve(run) {
  for (const answer of answers(puzzle)) run.play(["digit", ...answer]);
  assert.ok(run.timeline.solved);
  return run;
}

function clear(run, move) {
  run.play(move);
  run.startOver();
  return run;
}

test("a perfect solve scores 941, and that is final", () => {
  const run = solve(browser().open());
  assert.deepEqual([run.undo(), run.play(["erase", cell]), run.play(["reveal"])], [[], [], []]);
  run.takeHelp();
  run.catchUp();
  assert.deepEqual([run.standing, run.scores], ["scored", { score: 941, rival: null }]);
});

test("a score never falls below 0", () => {
  const run = browser().open();
  for (let n = 0; n < 1002; n++) run.timeline.play(["digit", cell, 1 + (n % 2)]);
  assert.equal(run.score, 0);
});

test("a new move drops what Redo held, and a move that changes nothing does not", () => {
  const run = browser().open();
  run.play(["digit", cell, wrong]);
  run.undo();
  run.play(["erase", cell]);
  assert.ok(run.timeline.canRedo);
  run.play(["note", cell, 1]);
  assert.ok(!run.timeline.canRedo);
});

const loopholes = {
  "undoing help": [(run) => (run.play(["fill", cell]), run.undo()), "assisted"],
  "a hint, a check or the key": [(run) => run.takeHelp(), "assisted"],
  "starting over after help": [(run) => (run.play(["reveal"]), run.startOver()), "replay"],
  "help in another tab": [(_, open) => open().play(["fill", cell]), "assisted"],
  "a key printed in another tab": [(_, open) => open().takeHelp(), "assisted"],
  "help in another tab, then cleared": [(_, open) => clear(open(), ["fill", cell]), "elsewhere"],
  "starting over in another tab": [(_, open) => clear(open(), ["digit", cell, wrong]), "replay"],
  "bringing a board back": [(run) => clear(run, ["digit", cell, wrong]).bringBack(), "restored"],
  "a finish in another tab, then cleared": [(_, open) => solve(open()).startOver(), "elsewhere"],
};
for (const [name, [act, standing]] of Object.entries(loopholes)) {
  test(`there is no score after ${name}`, () => {
    const { open } = browser();
    const run = open();
    act(run, open);
    assert.deepEqual([solve(run).standing, run.scores], [standing, null]);
  });
}

test("a replay does not better a final score", () => {
  const run = browser().open();
  run.play(["digit", cell, wrong]);
  solve(run).startOver();
  assert.deepEqual([solve(run).standing, run.scores.score], ["replay", 940]);
});

test("merely looking in another tab costs the first tab nothing", () => {
  const { open } = browser();
  const run = open();
  assert.equal(open().standing, "opened");
  assert.equal(solve(run).scores.score, 941);
});

test("digits entered in another tab count towards the score", () => {
  const { open } = browser();
  const run = open();
  open().play(["digit", cell, wrong]);
  assert.equal(solve(run).scores.score, 940);
});

test("bringing a board back restores a final score, but takes back no help", () => {
  const run = clear(browser().open(), ["digit", cell, wrong]);
  run.takeHelp();
  run.bringBack();
  assert.deepEqual([run.timeline.digits[cell], run.standing], [wrong, "assisted"]);

  const finished = solve(browser().open());
  finished.startOver();
  finished.bringBack();
  assert.deepEqual([finished.standing, finished.score], ["scored", 941]);
});

test("ten boards are kept, and the one with the least work makes room", () => {
  const { open } = browser();
  const run = solve(open());
  run.startOver();
  for (let n = 0; n < 12; n++) clear(run, ["note", cell, 1]);
  const later = open();
  const lengths = Array.from({ length: 10 }, () => (later.bringBack(), later.timeline.moves.length));
  assert.deepEqual(lengths, [...Array(9).fill(1), 59]);
});

test("a refused save is left alone until the next change, and shows that the puzzle was opened", () => {
  const key = "gridpress/save/sandwich-standard-7";
  const { items, open } = browser(new Map([[key, "{"]]));
  const run = open();
  assert.deepEqual([run.refusal, run.standing, items.get(key)], ["saveDamaged", "opened", "{"]);
  run.play(["note", cell, 1]);
  assert.equal(open().standing, "restored");
});

test("storage that fills up during a challenge leaves it scored", () => {
  const { storage, open } = browser();
  const run = open();
  storage.setItem = () => assert.fail("full");
  assert.equal(solve(run).scores.score, 941);
});

test("the keys in storage are those of version 1", () => {
  const { items, open } = browser();
  const run = open();
  assert.deepEqual([...items], [["gridpress/visit/sandwich-standard-7", "opened"]]);
  run.play(["fill", cell]);
  assert.equal(items.get("gridpress/visit/sandwich-standard-7"), "answered");
  assert.equal(items.get("gridpress/latest"), "sandwich-standard-7");
  assert.ok(items.has("gridpress/save/sandwich-standard-7"));
});

test("Start over is a replay only if there was a move to clear", () => {
  const run = browser().open();
  run.startOver();
  assert.equal(run.standing, "scored");
  run.play(["digit", cell, wrong]);
  run.undo();
  run.startOver();
  assert.equal(run.standing, "replay");
});
