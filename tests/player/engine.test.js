// The engine against the binary that GRIDPRESS names. ENGINE names a build to test in place of the committed one.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInThisContext } from "node:vm";

const folder = new URL("../../templates/player/engine/", import.meta.url);
for (const script of [process.env.ENGINE ?? new URL("wasm.js", folder), new URL("engine.js", folder)]) {
  runInThisContext(readFileSync(script, "utf8"));
}
const engine = await runInThisContext("Engine").load();

const LANGUAGES = ["en", "de", "fr", "es"];
/** The smallest seeds, those where a double loses the last digit, and large ones. */
const FIRST_SEEDS = [0n, 2n ** 53n + 1n, 2n ** 64n - 1000n];

/** The JSON lines that a command prints. */
function run(...words) {
  const text = execFileSync(process.env.GRIDPRESS, [...words, "--format", "jsonl", "--quiet"], { encoding: "utf8" });
  return text.trim().split("\n").map(JSON.parse);
}

const spell = (digits) => digits.map((digit) => digit.toString(17).toUpperCase()).join("");

test("the catalogue has the binary's variants and levels", () => {
  const listing = execFileSync(process.env.GRIDPRESS, ["variants"], { encoding: "utf8" });
  assert.deepEqual(
    engine.catalogue().map(({ key, levels }) => [key, levels.map((level) => level.key).join(", ")]),
    Array.from(listing.matchAll(/^(\S+) .*\n +levels: (.*)/gm), ([, key, levels]) => [key, levels]),
  );
});

for (const [place, variant] of engine.catalogue().entries()) {
  for (const [rank, level] of variant.levels.entries()) {
    test(`${variant.key} ${level.key} has the binary's puzzles, ratings and steps`, async () => {
      const voice = { language: LANGUAGES[(place + rank) % LANGUAGES.length] };
      for (const seed of FIRST_SEEDS) {
        const puzzle = await engine.open(`${variant.key}-${level.key}-${seed}`, voice, { onward: true });
        const seeds = `${seed}..${puzzle.id.split("-").at(-1)}`;
        // The engine passed over the seeds that the binary leaves out, and no others.
        const records = run("export", "--variant", variant.key, "--level", level.key, "--seeds", seeds);
        assert.deepEqual(
          records.map((record) => [record.id, record.puzzle, record.solution, record.rating, record.technique]),
          [[puzzle.id, puzzle.code, spell(puzzle.solution), puzzle.rating.effort, puzzle.rating.hardest]],
        );
        assert.deepEqual(
          engine.steps(puzzle, voice),
          run("explain", puzzle.code, "--language", voice.language).map((step) => ({
            technique: step.technique,
            text: step.sentence,
          })),
        );
      }
    });
  }
}

test("hints lead from the givens to a solved puzzle", async () => {
  const puzzle = await engine.open("killer-standard-1");
  const digits = [...puzzle.givens];
  assert.equal(engine.judge(puzzle, digits).solved, false);
  for (let hint; (hint = engine.hint(puzzle, digits));) digits[hint.cell] = hint.digit;
  assert.deepEqual(digits, puzzle.solution);
  assert.equal(engine.judge(puzzle, digits).solved, true);
});

test("in every variant, a cell and each hard step are taught from few digits", async () => {
  for (const { key } of engine.catalogue()) {
    const puzzle = await engine.open(`${key}-expert-1`, {}, { onward: true });
    const hardSteps = engine.hardSteps(puzzle, puzzle.givens).map((_, hard) => ({ hard }));
    for (const topic of [{ cell: puzzle.givens.lastIndexOf(0) }, ...hardSteps]) {
      const { cell, digit, look } = engine.hint(puzzle, puzzle.givens, {}, topic);
      assert.equal(digit, puzzle.solution[cell]);
      assert.ok(look.lent.length <= 30, `${puzzle.id} lends ${look.lent.length} digits for ${JSON.stringify(topic)}`);
    }
  }
});

test("a malformed request throws, and the engine goes on", () => {
  assert.throws(() => engine.judge({ code: ".".repeat(81) }, [1]), /81 digits/);
  assert.equal(engine.id("Kazaguruma-easy-03"), "windmill-gentle-3");
});
