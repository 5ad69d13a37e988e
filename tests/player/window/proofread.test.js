// Proofread: a puzzle's card, and the findings.
import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { eventually, inWindow, tinyBook } from "./harness.js";

async function turnToPuzzle({ page, button, settled }, number) {
  await settled();
  while (!(await button(`Puzzle ${number}`).isVisible())) {
    await page.keyboard.press("ArrowRight");
    await settled();
  }
}

const idOnCard = (page) => page.locator(".puzzle-card dd").last().textContent();

inWindow("a card explains a puzzle, and leads to its answer and to the player", async (user) => {
  const { page, context, button, press, audit } = user;
  await turnToPuzzle(user, 2);
  await press("Puzzle 2");
  const card = page.getByRole("region", { name: "Puzzle 2" });
  await press(card.locator("summary"));
  assert.ok((await card.getByRole("listitem").count()) > 5);
  await audit();

  await page.keyboard.press("Escape");
  assert.ok(await button("Puzzle 2").evaluate((opener) => opener === document.activeElement));
  await page.keyboard.press("Enter");
  await press("Answer");
  await button("Answer 2").waitFor();

  const [player] = await Promise.all([context.waitForEvent("page"), press(card.getByRole("link", { name: "Play" }))]);
  await player.getByRole("gridcell").nth(35).waitFor();
  assert.ok(player.url().includes(await idOnCard(page)));
});

inWindow("a puzzle is replaced, moved and dropped, and Ctrl+Z takes that back", async (user) => {
  const { page, press, tabTo, sees, settled, saved } = user;
  await turnToPuzzle(user, 1);
  await press("Puzzle 1");
  const rejected = await idOnCard(page);
  await press("Replace");
  await eventually(async () => (await idOnCard(page)) !== rejected);
  assert.match(await saved(), new RegExp(`^# A comment that must stay[^]*rejected = [^=]*"${rejected}"`));

  const replacement = await idOnCard(page);
  await tabTo(page.getByLabel("Move it to number"));
  await page.keyboard.type("4\n");
  await page.getByRole("region", { name: "Puzzle 4" }).waitFor();
  assert.equal(await idOnCard(page), replacement);
  await page.locator(".on-page.is-selected", { hasText: "Puzzle 4" }).waitFor();

  await press("Drop");
  await sees("3 puzzles ·");
  assert.match(await saved(), /count = 3/);
  await settled();
  await page.keyboard.press("Control+z");
  await sees("4 puzzles ·");
  await settled();
  await press("Puzzle 4");
  assert.equal(await idOnCard(page), replacement);
});

inWindow("a finding is marked on its page, and leads to the setting that mends it", async (user) => {
  const { page, press, settled, audit, folder, file } = user;
  await settled();
  await page.screenshot({ path: join(folder, "coarse.png"), clip: { x: 0, y: 0, width: 8, height: 8 } });
  await writeFile(file, `${tinyBook()}\n[style]\nbackground = "coarse.png"\n`);
  await press(page.getByRole("button", { name: /^\d+ warning/ }));
  const list = page.getByRole("region", { name: "Findings" });
  await press(list.getByRole("button", { name: "Show page" }).first());
  const mark = page.locator(".sheet .finding-note", { hasText: "dpi" }).first();
  await mark.waitFor();
  await audit();

  await press(mark.getByRole("button", { name: "Change the setting" }));
  await list.waitFor({ state: "hidden" });
  assert.ok(await page.evaluate(() => document.activeElement.matches(".settings *")));
  await page.getByRole("tabpanel").getByText("dpi").first().waitFor();
});
