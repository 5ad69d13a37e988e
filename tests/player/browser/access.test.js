// axe-core on each kind of screen, in light and dark.
import assert from "node:assert/strict";
import axe from "axe-core";
import { Challenge, make } from "../player.js";
import { atEachSize } from "./harness.js";

const made = make("sandwich-standard-7");

async function audit({ page }, screen) {
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"], preload: false }));
    const faults = violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join(", ")}`);
    assert.deepEqual(faults, [], `${screen}, ${colorScheme}`);
  }
}

atEachSize("axe-core finds no violation", async ({ open }) => {
  const tab = await open(Challenge.write({ id: made.id, score: 930 }));
  await tab.page.evaluate(axe.source);
  await audit(tab, "an invitation");

  await tab.press("Start same challenge");
  await tab.type(0, 2, "ArrowRight", "ArrowRight", "n", 3, 4, "n");
  await tab.field("Seed").fill("x");
  await tab.press("Generate from seed");
  await audit(tab, "marks, notes and a message");

  await tab.press("Dismiss");
  await tab.solve(made);
  await audit(tab, "a result");

  await tab.go("windmill-gentle-1");
  await tab.shows("windmill-gentle-1");
  await audit(tab, "five grids");
});
