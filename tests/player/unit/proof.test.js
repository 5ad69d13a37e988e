import assert from "node:assert/strict";
import { test } from "node:test";
import { Formula, make, Proof, Rules, Variants } from "../player.js";

test("the clause solver counts as many solutions as trying every assignment does", () => {
  let state = 1;
  const below = (n) => (state = (state * 48271) % 2147483647) % n;
  const counts = new Set();
  for (let round = 0; round < 200; round++) {
    const formula = new Formula();
    const variables = Array.from({ length: 10 }, () => formula.variable());
    const clauses = Array.from({ length: 40 }, () => [...new Set([below(20), below(20), below(20)])]);
    clauses.forEach((clause) => formula.require(clause));
    let count = 0;
    for (; formula.solve(Infinity); count++) {
      formula.require(variables.map((literal) => (formula.holds(literal) ? literal ^ 1 : literal)));
    }
    const meets = (bits) => clauses.every((clause) => clause.some((l) => ((bits >> (l >> 1)) & 1) === (l & 1)));
    assert.equal(count, [...Array(1024).keys()].filter(meets).length);
    counts.add(Math.min(count, 2));
  }
  assert.deepEqual([...counts].sort(), [0, 1, 2]);
});

for (const variant of Variants.NAMES) {
  const { puzzle, solution } = make(`${variant}-tough-1`);

  test(`${variant}: too few givens leave two solutions, both within the rules`, () => {
    // Swapping two digits everywhere keeps every unit whole. The clues would tell, so sandwich goes without.
    const givens = puzzle.givens.map((digit) => (digit === 4 || digit === 5 ? 0 : digit));
    const loose = { ...puzzle, givens, clues: [] };
    const found = Proof.solutions(loose, Infinity);
    assert.equal(found.length, 2);
    assert.notDeepEqual(found[0], found[1]);
    const judged = { variant: variant === "sandwich" ? "classic" : variant, clues: [] };
    assert.ok(found.every((digits) => Rules.judge(judged, digits).solved));
  });

  test(`${variant}: any wrong digit in a blank leaves no solution`, () => {
    const cell = puzzle.givens.indexOf(0);
    for (let digit = 1; digit <= 9; digit++) {
      const found = Proof.solutions({ ...puzzle, givens: puzzle.givens.with(cell, digit) }, Infinity);
      assert.deepEqual(found, digit === solution[cell] ? [solution] : []);
    }
  });
}

test("clues that hold for a grid and its mirror leave both", () => {
  // Swapping the 1s and 9s changes no clue.
  const { puzzle, solution } = make("sandwich-tough-1");
  const givens = solution.map((digit) => (digit === 1 || digit === 9 ? 0 : digit));
  assert.equal(Proof.solutions({ ...puzzle, givens }, Infinity).length, 2);
});

test("a full grid meets only its own clues, 0 included", () => {
  const { puzzle, solution } = make("sandwich-tough-7");
  assert.equal(puzzle.clues[0], 0);
  for (const line of [0, 4, 17]) {
    for (let clue = 0; clue <= 35; clue++) {
      const found = Proof.solutions({ ...puzzle, givens: solution, clues: puzzle.clues.with(line, clue) }, Infinity);
      assert.equal(found.length, clue === puzzle.clues[line] ? 1 : 0);
    }
  }
});
