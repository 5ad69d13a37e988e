import assert from "node:assert/strict";
import { test } from "node:test";
import { answers, make, Run, Shelf } from "../player.js";

const made = make("sandwich-standard-7");
const [[cell, right]] = answers(made);
const wrong = (right % 9) + 1;

/** A browser's storage, and a way to open the puzzle in it. */
function browser(items = new Map()) {
  const storage = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
  return { items, storage, open: () => new Run(made, new Shelf(() => storage), null) };
}

function solve(run) {
  for (const answer of answers(made)) run.play(["digit", ...answer]);
  assert.ok(run.timeline.solved);
  return run;
}

test("a perfect solve scores 941, and that is final", () => {
  const run = solve(browser().open());
  assert.deepEqual([run.undo(), run.play(["erase", cell]), run.play(["reveal"]), run.fillOne(0)], [[], [], [], []]);
  run.takeAnswerKey();
  run.checkOtherTabs();
  assert.deepEqual(run.result, { id: made.id, score: 941 });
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

test("Fill one cell mends a wrong digit, and otherwise goes on to the next cell", () => {
  const run = browser().open();
  run.play(["digit", cell, wrong]);
  assert.equal(run.fillOne(cell)[0].after.digit, right);
  assert.equal(run.fillOne(cell)[0].cell, answers(made)[1][0]);
});

const loopholes = {
  "undoing help": [(run) => (run.fillOne(0), run.undo()), "assisted"],
  "printing the key": [(run) => run.takeAnswerKey(), "assisted"],
  "starting over after help": [(run) => (run.play(["reveal"]), run.startOver()), "replay"],
  "starting over after a finish": [(run) => solve(run).startOver(), "replay"],
  "help in another tab": [(_, open) => open().fillOne(0), "elsewhere"],
  "a key printed in another tab": [(_, open) => open().takeAnswerKey(), "elsewhere"],
  "a finish in another tab, then forgotten": [(_, open) => solve(open()).startOver(), "elsewhere"],
};
for (const [name, [act, standing]] of Object.entries(loopholes)) {
  test(`there is no result after ${name}`, () => {
    const { open } = browser();
    const run = open();
    act(run, open);
    assert.deepEqual([solve(run).standing, run.result], [standing, null]);
  });
}

test("merely looking in another tab costs the first tab nothing", () => {
  const { open } = browser();
  const run = open();
  assert.equal(open().standing, "opened");
  assert.equal(solve(run).result.score, 941);
});

test("a checkpoint brings back progress and a final score, but takes back no help", () => {
  const run = browser().open();
  const beforeHelp = run.checkpoint();
  run.play(["reveal"]);
  beforeHelp();
  assert.deepEqual([run.timeline.solved, run.standing], [false, "assisted"]);

  const finished = solve(browser().open());
  const beforeStartingOver = finished.checkpoint();
  finished.startOver();
  beforeStartingOver();
  assert.equal(finished.result.score, 941);
});

test("a refused save is left alone until the next change, and shows that the puzzle was opened", () => {
  const key = "gridpress/save/sandwich-standard-7";
  const { items, open } = browser(new Map([[key, "{"]]));
  const run = open();
  assert.deepEqual([run.refusal, run.standing, items.get(key)], ["it is damaged", "opened", "{"]);
  run.play(["note", cell, 1]);
  assert.equal(open().standing, "restored");
});

test("storage that fills up during a challenge leaves it scored", () => {
  const { storage, open } = browser();
  const run = open();
  storage.setItem = () => assert.fail("full");
  assert.equal(solve(run).result.score, 941);
});

test("the keys in storage are those of version 1", () => {
  const { items, open } = browser();
  const run = open();
  assert.deepEqual([...items], [["gridpress/visit/sandwich-standard-7", "opened"]]);
  run.fillOne(0);
  assert.equal(items.get("gridpress/visit/sandwich-standard-7"), "answered");
  assert.equal(items.get("gridpress/latest"), "sandwich-standard-7");
  assert.ok(items.has("gridpress/save/sandwich-standard-7"));
});

test("Start over is a replay only if there was a move to forget", () => {
  const run = browser().open();
  run.startOver();
  assert.equal(run.standing, "scored");
  run.play(["digit", cell, wrong]);
  run.undo();
  run.startOver();
  assert.equal(run.standing, "replay");
});
