import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { exportLine, exportRange, idOf, Ids, make, Recipe, Sha256, Variants } from "../player.js";

const sha256 = (text) => createHash("sha256").update(text).digest("hex");
const rows = (file) =>
  readFileSync(new URL(`../../data/${file}`, import.meta.url), "utf8")
    .split("\n")
    .filter((line) => line && !line.startsWith("#"));
// The command line has more variants and levels than the player.
const isPlayable = (row) => /^(sandwich|classic|windmill|samurai)[- ](gentle|standard|tough|expert)[- ]/.test(row);

test("every vector is reproduced, or its id is refused with the cause", () => {
  assert.notEqual(rows("vectors.txt").filter(isPlayable).length, 0);
  for (const row of rows("vectors.txt")) {
    const [name] = row.split(" ");
    if (!isPlayable(row)) {
      assert.match(Ids.read(name).refusal, /is not a (variant|level)/);
      continue;
    }
    const made = make(name);
    assert.equal(typeof made === "string" ? `${name} ${made}\n` : exportLine(made), `${row}\n`);
  }
});

// The rest take minutes: ALL_DIGESTS=1 npm test
const digests = rows("digests.txt")
  .filter(isPlayable)
  .filter((row) => process.env.ALL_DIGESTS || row.includes(" 551..560 "));
assert.notEqual(digests.length, 0);
for (const [variant, level, seeds, , digest] of digests.map((row) => row.split(" "))) {
  test(`${variant} ${level} ${seeds} has its digest, within the step limits`, () => {
    assert.equal(sha256(exportRange(variant, level, ...seeds.split("..").map(BigInt))), digest);
  });
}

test("each step limit makes a search give up", () => {
  for (const limit of ["removal", "removals", "proof"]) {
    assert.equal(Recipe.make(idOf("sandwich-expert-1"), { ...Recipe.stepLimits("sandwich"), [limit]: 1 }), "gave-up");
  }
});

test("a walk passes seeds that are not offered, and goes round after the largest", () => {
  const served = (name, walk) => Recipe.serve({ id: idOf(name), walk });
  assert.equal(served("classic-expert-2", false), "not-offered");
  assert.equal(Ids.write(served("classic-expert-2", true).id), "classic-expert-3");
  assert.equal(Ids.write(served("classic-expert-18446744073709551615", true).id), "classic-expert-1");
});

test("SHA-256 agrees with Node's at every length of padding", () => {
  for (let length = 0; length < 140; length++) {
    const text = `é${"x".repeat(length)}`;
    assert.equal(Sha256.hex(text), sha256(text));
  }
});

test("figures have their cells and units", () => {
  const sizes = Variants.NAMES.map(Variants.figure).map(({ cells, units }) => `${cells.length}/${units.length}`);
  assert.deepEqual(sizes, ["81/27", "81/27", "333/127", "369/131"]);
});

test("other spellings of an id become the plain one", () => {
  assert.equal(Ids.write(idOf("Kazaguruma-EASY-007")), "windmill-gentle-7");
  assert.equal(Ids.write(idOf(" classic-medium-+000 ")), "classic-standard-0");
  assert.equal(Ids.write(idOf("samurai-Hard-018446744073709551615")), "samurai-tough-18446744073709551615");
});

test("a bad id is refused with its cause", () => {
  for (const seed of ["18446744073709551616", "-1", "", "1e3", "0x10", "1.0", "9".repeat(10_000)]) {
    assert.match(Ids.read(`classic-tough-${seed}`).refusal, /^“.{0,61}” is not a seed/);
  }
  assert.match(Ids.read("constructor-tough-1").refusal, /not a variant. The choices are sandwich, classic/);
  assert.match(Ids.read("classic-tuogh-1").refusal, /not a level/);
  assert.match(Ids.read("classic").refusal, /VARIANT-LEVEL-SEED/);
});
