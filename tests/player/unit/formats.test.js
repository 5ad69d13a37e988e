// Saves and links outlive the release that wrote them. Never edit the frozen samples: add new ones.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Challenge, engine, RELEASE_2, Run, Saves, Shelf } from "../player.js";

const FROZEN_SAVE =
  '{"version":1,"id":"sandwich-tough-7","puzzle":"...4.......9...5.7.68..1..2..48.2.....2.5...............6............7..........3:0,2,3,11,29,0,9,11,0:27,3,14,3,11,8,35,25,0",' +
  '"moves":[["digit",0,5],["note",1,7],["note",1,2],["digit",2,3],["erase",2],["fill",4],["digit",5,8]],"done":6,"assisted":true}';
const FROZEN_LINK = "gridpress/1/sandwich-standard-7/938/90937326485a";

const puzzle = await engine.open("sandwich-tough-7");
const readAltered = (fields) => Saves.read(puzzle, JSON.stringify({ ...JSON.parse(FROZEN_SAVE), ...fields }));

test("a version 1 save is read, and written back with fields added", () => {
  const { value } = Saves.read(puzzle, FROZEN_SAVE);
  const digits = value.timeline.contents.slice(0, 6).map(({ digit }) => digit);
  assert.deepEqual(digits, [5, 0, 0, 4, puzzle.solution[4], 0]);
  assert.deepEqual(value.timeline.contents[1].notes, [2, 7]);
  assert.ok(value.assisted && value.timeline.canRedo);
  assert.ok(Saves.write(puzzle, value).startsWith(`${FROZEN_SAVE.slice(0, -1)},`));
});

test("a version 1 save of a revealed puzzle is read", () => {
  assert.ok(readAltered({ moves: [["reveal"]], done: 1 }).value.timeline.revealed);
});

/** A shelf that holds what release 2 left in a browser. */
function shelfOfRelease2() {
  const items = new Map(Object.entries(RELEASE_2.storage));
  const storage = {
    length: items.size,
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
  };
  return new Shelf(() => storage);
}

/** A cell as the frozen boards write it. */
function spell({ digit, notes }) {
  if (digit) return digit.toString(17).toUpperCase();
  return notes.length > 0 ? `[${notes.join(" ")}]` : ".";
}

test("release 2's saves give their boards again, and lose no field when written back", async () => {
  const shelf = shelfOfRelease2();
  for (const [name, board] of Object.entries(RELEASE_2.boards)) {
    const opened = await engine.open(name);
    const { value } = Saves.read(opened, shelf.load(name));
    assert.equal(value.timeline.contents.map(spell).join(""), board, name);
    const written = JSON.parse(Saves.write(opened, value));
    assert.deepEqual({ ...written, ...JSON.parse(shelf.load(name)), time: written.time }, written, name);
  }
});

test("release 2's list, scores, postponed challenge and boards set aside are all there", async () => {
  const shelf = shelfOfRelease2();
  assert.deepEqual(
    shelf.inProgress.filter(({ revealed }) => !revealed).map(({ name, blanks }) => [name, blanks]),
    Object.entries(RELEASE_2.unfinished),
  );
  assert.ok(shelf.inProgress.some(({ name, revealed }) => name === "4x4-gentle-1" && revealed));
  assert.deepEqual(
    shelf.finished.map(({ id, score }) => [id, score]),
    [["sandwich-standard-7", 941]],
  );
  assert.deepEqual(shelf.postponed, { id: "sandwich-standard-8", score: 930 });
  assert.deepEqual(new Run(await engine.open("sandwich-standard-7"), shelf).scores, { score: 941, rival: 900 });
  const run = new Run(await engine.open(shelf.latest), shelf);
  assert.ok(run.timeline.canRedo);
  run.bringBack();
  assert.deepEqual(run.timeline.moves, [["note", 2, 4]]);
});

test("a save that is not one is refused as damaged", () => {
  for (const text of ["", "null", "7", "[]", "<b>", FROZEN_SAVE.slice(0, -9)]) {
    assert.equal(Saves.read(puzzle, text).refusal, "saveDamaged", text);
  }
  const badMoves = [null, "digit", ["digit", 0, 0], ["digit", 0, 10], ["digit", "0", 1], ["erase", -1], ["jump", 1]];
  const badFields = [{ version: "1" }, { done: 8 }, { done: -1 }, { done: 1.5 }, { assisted: 0 }, { moves: {} }];
  badFields.push({ earlier: 1 }, { earlier: [null] }, { undone: 1 }, { undone: [["digit", 0, 10]] });
  for (const fields of [...badFields, ...badMoves.map((move) => ({ moves: [move], done: 1 }))]) {
    assert.equal(readAltered(fields).refusal, "saveDamaged", JSON.stringify(fields));
  }
});

test("a save of something else is refused as not matching", () => {
  const impossible = [[["digit", 3, 1]], [["digit", 81, 1]], [["erase", 0]], [["reveal"], ["erase", 0]]];
  for (const fields of [{ id: "sandwich-tough-8" }, { puzzle: "." }, ...impossible.map((moves) => ({ moves }))]) {
    assert.equal(readAltered(fields).refusal, "saveMismatch", JSON.stringify(fields));
  }
});

test("what Redo held at a reveal must be moves that could have been made", () => {
  const revealed = (undone) => readAltered({ moves: [["reveal"]], done: 1, undone });
  assert.ok(revealed([["digit", 0, 5]]).value.timeline.unrevealed().canRedo);
  for (const move of [["digit", 3, 1], ["reveal"]]) assert.equal(revealed([move]).refusal, "saveMismatch");
});

test("a later version of either format is named as such", () => {
  assert.equal(readAltered({ version: 2 }).refusal, "saveNewer");
  assert.equal(Challenge.read(FROZEN_LINK.replace("/1/", "/2/")).refusal, "linkNewer");
});

test("a version 1 link is read, and written back the same", () => {
  const result = { id: "sandwich-standard-7", score: 938 };
  assert.deepEqual(Challenge.read(FROZEN_LINK), { value: result });
  assert.equal(Challenge.write(result), FROZEN_LINK);
});

test("a link carries the largest seed and the lowest score", () => {
  const result = { id: "sandwich-standard-18446744073709551615", score: 0 };
  assert.deepEqual(Challenge.read(Challenge.write(result)), { value: result });
});

test("a link with any character changed, lost or added is known for one, and refused", () => {
  for (let at = 0; at < FROZEN_LINK.length; at++) {
    const [before, here, after] = [FROZEN_LINK.slice(0, at), FROZEN_LINK[at], FROZEN_LINK.slice(at + 1)];
    for (const text of [before + (here === "0" ? "1" : "0") + after, before + after, `${before}${here}0${after}`]) {
      assert.ok(Challenge.resembles(text) && Challenge.read(text).refusal, text);
    }
    assert.ok(Challenge.read(before).refusal, before);
  }
});

test("a right checksum does not save an impossible score or another setting", () => {
  for (const rest of ["sandwich-standard-7/942", "sandwich-gentle-7/900", "sandwich-medium-7/900"]) {
    const body = `gridpress/1/${rest}`;
    assert.equal(Challenge.read(`${body}/${engine.sha256(body).slice(0, 12)}`).refusal, "linkDamaged");
  }
});
