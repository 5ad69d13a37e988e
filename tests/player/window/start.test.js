// Start: a new book, an old one, and an address that leads nowhere.
import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { inWindow, tinyBook } from "./harness.js";

const atTheStart = { book: null };

inWindow(
  "a starter and a title make a book, which is then listed",
  async ({ page, press, sees, audit, home }) => {
    const starter = page.getByRole("button", { name: /worksheets/i });
    await page.locator(".starter img").first().waitFor();
    await sees("will be listed here");
    await audit();

    await press(starter);
    await page.keyboard.press("Enter");
    await sees("Type a title");
    await audit();
    await page.keyboard.press("Escape");
    assert.ok(await starter.evaluate((button) => button === document.activeElement));

    await press(starter);
    await page.keyboard.type("Friday Puzzles\n");
    const file = await page.getByRole("heading", { level: 1, name: "Friday Puzzles" }).getAttribute("title");
    assert.ok(file.startsWith(home), file);
    assert.match(await readFile(file, "utf8"), /^title = "Friday Puzzles"/m);

    await press(page.getByRole("link", { name: "All books" }));
    await page.getByRole("link", { name: "Friday Puzzles" }).waitFor();
    await audit();
    await press(page.getByRole("link", { name: "Friday Puzzles" }));
    await page.getByRole("heading", { level: 1, name: "Friday Puzzles" }).waitFor();
  },
  atTheStart,
);

inWindow(
  "a book opens by its path, and a title with HTML stays text",
  async ({ page, press, settled, folder, file }) => {
    const title = "<img src=x><b>Bold</b> & co";
    await press("Open another book…");
    await page.keyboard.type(`${folder}\n`);
    await page.getByRole("alert").filter({ hasText: "book.toml" }).waitFor();

    await writeFile(file, tinyBook().replace("Tiny", title));
    await page.keyboard.press("Enter");
    await settled();
    assert.equal(await page.getByRole("heading", { level: 1 }).textContent(), title);
    assert.equal(await page.locator("b, img[src=x]").count(), 0);

    await page.goBack();
    assert.equal(await page.locator(".recent strong").textContent(), title);
    assert.equal(await page.locator("b, img[src=x]").count(), 0);
  },
  atTheStart,
);

inWindow("an address without the right token says what to do", async ({ page, sees, audit, settled, address }) => {
  for (const wrong of [address.split("#")[0], address.replace("token=", "token=0")]) {
    await page.goto(wrong);
    await sees("Copy the whole address");
  }
  await audit();
  await page.goto(address);
  await settled();
  assert.equal(await page.getByRole("alertdialog").count(), 0);
});

for (const [screen, options] of [
  ["the start", atTheStart],
  ["a book’s screen", {}],
]) {
  inWindow(
    `${screen} says that gridpress has stopped`,
    async ({ page, stop, audit }) => {
      await page.getByRole("heading", { level: 1 }).waitFor();
      await stop();
      await page.getByRole("alertdialog", { name: "gridpress has stopped" }).getByText("gridpress open").waitFor();
      await audit();
    },
    options,
  );
}
