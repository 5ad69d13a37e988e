// axe-core on each kind of screen, in light and dark.
import assert from "node:assert/strict";
import axe from "axe-core";
import { Challenge, engine } from "../player.js";
import { onDesktop, onPhone } from "./harness.js";

const puzzle = await engine.open("sandwich-standard-7");

async function audit({ page }, screen) {
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"], preload: false }));
    const faults = violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join(", ")}`);
    assert.deepEqual(faults, [], `${screen}, ${colorScheme}`);
  }
}

onDesktop("axe-core finds no violation in a challenge", async ({ open }) => {
  const tab = await open(Challenge.write({ id: puzzle.id, score: 930 }));
  await tab.page.evaluate(axe.source);
  await audit(tab, "an invitation");

  await tab.press("Start same challenge");
  await tab.type(0, 2, "ArrowRight", "ArrowRight", "n", 3, 4, "n");
  await tab.field("Seed or id").fill("x");
  await tab.press("Open");
  await tab.sees("Type a whole number");
  await audit(tab, "marks, notes and a complaint");

  await tab.press("Hint");
  await audit(tab, "a question");

  await tab.press("Keep playing");
  await tab.solve(puzzle);
  await audit(tab, "a result, and its list");
});

onPhone("axe-core finds no violation in a hint, among cages or in five grids", async ({ open }) => {
  const tab = await open("killer-gentle-1");
  await tab.page.evaluate(axe.source);
  await tab.press("Fill one cell", "Hint", "Why?");
  await audit(tab, "a hint");

  await tab.visit("windmill-gentle-1");
  await audit(tab, "five grids");
});
