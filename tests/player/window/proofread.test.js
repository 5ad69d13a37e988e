// Proofread: a puzzle's card, and the findings.
import assert from "node:assert/strict";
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
  assert.match(await saved(), new RegExp(`^# A comment that must stay[^]*rejected = .*${rejected}`));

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

inWindow(
  "a finding is marked on its page, and leads to the setting that mends it",
  async ({ page, press, settled, audit }) => {
    await settled();
    await press(page.getByRole("button", { name: /^\d+ (error|warning)/ }));
    const list = page.getByRole("region", { name: "Findings" });
    const finding = list
      .getByRole("listitem")
      .filter({ hasText: "Change the setting" })
      .filter({ hasText: "Show page" })
      .first();
    await press(finding.getByRole("button", { name: "Show page" }));
    const mend = page.locator(".sheet").getByRole("button", { name: "Change the setting" }).first();
    await mend.waitFor();
    await audit();

    await press(mend);
    await list.waitFor({ state: "hidden" });
    await eventually(() => page.evaluate(() => document.activeElement.matches(".side input")));
  },
  { book: `${tinyBook('printer = "kdp"\ntrim = "6x9"', 32)}\n[style]\nmargin = "0.1in"\n` },
);
