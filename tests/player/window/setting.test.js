// The job "Set": the panel of settings, and what it does to the book file.
import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { eventually, inWindow, tinyBook } from "./harness.js";

const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90"><circle cx="45" cy="45" r="40"/></svg>';

/** What a user does in the panel. */
function panelOf({ page, saved }) {
  const setting = (key) => page.locator(`.settings [data-key="${key}"]`);
  /** Waits for the book file to match, or to stop matching. If it never does, the failure shows its text. */
  const fileComes = (check, pattern, isWanted) =>
    eventually(async () => pattern.test(await saved()) === isWanted).catch(async () => check(await saved(), pattern));
  return {
    setting,
    field: (key) => setting(key).locator("[aria-labelledby]"),
    turnTo: (group) => page.locator(`.settings [data-group="${group}"]`).click(),
    /** Goes to a setting by the search. */
    async find(words) {
      await page.getByLabel("Find a setting").fill(words);
      await page.keyboard.press("Enter");
    },
    has: (pattern) => fileComes(assert.match, pattern, true),
    lacks: (pattern) => fileComes(assert.doesNotMatch, pattern, false),
  };
}

const isFocused = (target) => target.evaluate((field) => field === document.activeElement);

/** The keys of a catalog by their dotted paths, with those of each list's first table. */
function keysOf(keys, within = "") {
  return keys.flatMap((key) => {
    const path = within + key.name;
    if (key.kind.type === "table") return keysOf(key.kind.keys, `${path}.`);
    return [{ ...key, path }, ...keysOf(key.kind.item?.keys ?? [], `${path}.0.`)];
  });
}

const EVERY_TABLE = `${tinyBook()}
[[part]]
variant = "6x6"

[[closing]]
title = "Farewell"
text = "Thank you."

[edition.large]
large_print = true
`;

inWindow(
  "every key has a labelled control with its help, and each group passes axe-core",
  async (user) => {
    const { page, audit } = user;
    const { setting, turnTo } = panelOf(user);
    const catalog = await page.evaluate(async () => (await import("/core/api.js")).get("catalog"));
    const keys = keysOf(catalog.keys);
    const found = new Map();
    for (const { name } of catalog.groups) {
      await turnTo(name);
      const shown = page.getByRole("tabpanel");
      const folded = shown.locator("[aria-expanded=false], details:not([open]) > summary").filter({ visible: true });
      while ((await folded.count()) > 0) await folded.first().click();
      const controls = await shown.locator("[data-key]").evaluateAll((settings) =>
        settings.map((setting) => {
          const control = setting.matches("[aria-labelledby]") ? setting : setting.querySelector("[aria-labelledby]");
          const text = (relation) =>
            control
              .getAttribute(relation)
              .split(" ")
              .map((id) => document.getElementById(id).textContent);
          const [label, help] = [text("aria-labelledby")[0], text("aria-describedby").at(-1)];
          return [setting.dataset.key, { label, help, isVisible: control.checkVisibility() }];
        }),
      );
      for (const [key, control] of controls) found.set(key, control);
      await audit();
    }
    assert.ok(keys.length > 100);
    for (const { path, label, help } of keys) {
      assert.deepEqual(found.get(path), { label, help: help.replaceAll("`", ""), isVisible: true }, path);
    }

    await turnTo("puzzles");
    await setting("section.0.variant").getByRole("button").first().click();
    assert.equal(await page.getByRole("dialog").locator("[data-variant]").count(), catalog.variants.length);
    await audit();
  },
  { book: EVERY_TABLE },
);

inWindow("a change is saved with the comments kept, is undone, and is put back to the default", async (user) => {
  const { page, saved } = user;
  const { field, setting, has, lacks, turnTo } = panelOf(user);
  const before = await saved();
  await field("title").fill('<b>"Big"</b>');
  await page.keyboard.press("Enter");
  await has(/# A comment that must stay.\ntitle = .<b>\\?"Big/);
  await page.getByRole("button", { name: /^Undo/ }).click();
  await eventually(async () => (await field("title").inputValue()) === "Tiny");
  assert.equal(await saved(), before);

  // Nothing waits for the server between these.
  await field("subtitle").fill("One");
  await field("author").fill("Two");
  await setting("title").getByRole("button", { name: "Reset" }).click();
  await has(/subtitle = "One"/);
  await has(/author = "Two"/);
  await lacks(/^title/m);

  await turnTo("contents");
  await field("pages.hints").check();
  await has(/hints = true/);
});

inWindow("sections are added by picture, reordered and removed, and have one source of puzzles", async (user) => {
  const { page, button } = user;
  const { field, find, has, lacks, turnTo } = panelOf(user);
  await turnTo("puzzles");
  await button("Add section").click();
  await page.getByRole("dialog").getByRole("searchbox").fill("4x4");
  const tiles = page.locator(".set-family:visible");
  assert.deepEqual(await tiles.locator("strong").allInnerTexts(), ["Classic Sudoku", "Calcudoku", "Futoshiki"]);
  await tiles.locator("img").first().waitFor();
  await page.locator('[data-variant="4x4"]').click();
  await has(/"6x6"[^]*"4x4"/);
  assert.ok(!(await field("section.1.level").locator("option").allTextContents()).includes("Master"));

  await field("section.1.count").fill("2");
  await button("Move up 2 of Sections").click();
  await has(/"4x4"\ncount = 2\n[^]*"6x6"\nlevel = "gentle"\ncount = 4/);
  await eventually(() => isFocused(button("Move up 1 of Sections")));

  await find("first_date");
  await field("section.0.first_date").fill("2027-01-30");
  await page.keyboard.press("Enter");
  await has(/last_date = "?2027-02-05/);
  await lacks(/count = 2/);
  await field("section.0.seeds").fill("1..3");
  await page.keyboard.press("Enter");
  await has(/seeds = "1..3"/);
  await lacks(/_date/);
  await page.getByLabel("Add to Days of the week").first().fill("Mon\nfriday");
  await page.keyboard.press("Enter");
  await has(/weekdays = \[\s*"Mon",\s*"friday"/);
  await has(/last_date/);
  await field("section.0.per_date").fill("2");
  await page.keyboard.press("Enter");
  await page.getByText("Mon, friday · 2 a day").waitFor();
  await field("section.0.seeds").fill("1..3");
  await page.keyboard.press("Enter");
  await lacks(/_date|weekdays/);

  await button("Remove 1 of Sections").click();
  await lacks(/4x4/);
  await has(/count = 4/);

  await find("closing chapters");
  await button("Add closing chapter").click();
  await has(/\[\[closing]]\ntitle = ""\ntext = ""/);
  await field("closing.0.title").fill("Farewell");
  await page.keyboard.press("Enter");
  await has(/\[\[closing]]\ntitle = "Farewell"/);
  assert.equal((await user.saved()).match(/\[\[closing/g).length, 1);
});

inWindow("a dropped picture is copied beside the book file, and named in it", async (user) => {
  const { page, folder } = user;
  const { field, find, has } = panelOf(user);
  await find("logo");
  const dataTransfer = await page.evaluateHandle((picture) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([picture], "dot.svg"));
    return transfer;
  }, PICTURE);
  await field("logo").dispatchEvent("drop", { dataTransfer });
  await has(/logo = ".*dot.svg"/);
  await eventually(async () => (await field("logo").inputValue()).endsWith("dot.svg"));
  assert.equal(await readFile(join(folder, await field("logo").inputValue()), "utf8"), PICTURE);
});

inWindow("a wrong value stays beside its message until Escape, and a finding marks its group", async (user) => {
  const { page, saved, audit } = user;
  const { field, setting, turnTo } = panelOf(user);
  const before = await saved();
  await turnTo("puzzles");
  await field("per_page").fill("lots");
  await page.keyboard.press("Enter");
  await setting("per_page").locator(".set-note").waitFor();
  assert.equal(await field("per_page").inputValue(), "lots");
  assert.equal(await field("per_page").getAttribute("aria-invalid"), "true");
  assert.equal(await saved(), before);
  await audit();
  await page.keyboard.press("Escape");
  assert.equal(await field("per_page").inputValue(), "2");
  await setting("per_page").locator(".set-note").waitFor({ state: "detached" });

  // A refusal that comes once the user has turned away still shows, on the tab.
  const markOn = (group) => page.locator(`[data-group="${group}"]`).getByRole("img", { name: "has an error" });
  await field("per_page").fill("more");
  await turnTo("cover");
  await markOn("puzzles").waitFor();

  await writeFile(user.file, tinyBook('isbn = "123"'));
  await markOn("book").waitFor();
  await setting("isbn").getByText("123").waitFor({ state: "attached" });
});

inWindow("an editor's change shows up, and is never overwritten", async (user) => {
  const { page, file, saved, sees, button } = user;
  const { field, has, turnTo } = panelOf(user);
  await field("title").fill("Mine");
  const theirs = tinyBook('author = "Them"').replace("Tiny", "Theirs");
  await writeFile(file, theirs);
  await sees("The book file now has “Theirs”");
  assert.equal(await field("author").inputValue(), "Them");
  assert.ok(await isFocused(field("title")));
  await field("subtitle").fill("Next");
  await page.keyboard.press("Enter");
  await has(/subtitle = "Next"/);
  assert.match(await saved(), /title = "Theirs"/);
  assert.equal(await field("title").inputValue(), "Mine");
  await button("Keep mine").click();
  await has(/title = "Mine"/);

  // What is being typed follows its section when another is put before it.
  await turnTo("puzzles");
  await page.locator(".set-card-toggle").first().click();
  await field("section.0.count").fill("3");
  await writeFile(file, tinyBook().replace("[[section]]", '[[section]]\nvariant = "4x4"\ncount = 4\n\n[[section]]'));
  await field("section.1.count").waitFor();
  await page.keyboard.press("Enter");
  await has(/"4x4"\ncount = 4\n[^]*"gentle"\ncount = 3/);

  const broken = tinyBook('author = "unclosed');
  await writeFile(file, broken);
  await sees("The book file has a mistake at line 5");
  await field("per_page").fill("1");
  await page.keyboard.press("Enter");
  await sees("This cannot be saved until");
  assert.equal(await saved(), broken);
});

inWindow("a text, a theme, an edition and a phrase are set by keyboard alone", async (user) => {
  const { page, tabTo, press } = user;
  const { field, has, lacks } = panelOf(user);
  const { keyboard } = page;
  const find = async (words) => {
    await tabTo(page.getByLabel("Find a setting"));
    await keyboard.type(`${words}\n`);
  };
  await tabTo(field("subtitle"));
  await keyboard.type("Typed");
  await keyboard.press("Tab");
  await has(/subtitle = "Typed"/);

  await find("theme");
  await keyboard.press("ArrowRight");
  await has(/theme = "classic"/);

  await tabTo(page.getByRole("tab", { selected: true }).and(page.locator(".settings *")));
  for (const group of ["cover", "contents", "editions"]) {
    await keyboard.press("ArrowRight");
    assert.ok(await isFocused(page.locator(`[data-group="${group}"]`)));
  }
  await press("Add an edition: Large print");
  await has(/\[edition.large-print]\nlarge_print = true/);
  await tabTo(page.getByLabel("Another setting for this edition"));
  await keyboard.type("Subtitle");
  await keyboard.press("Tab");
  await keyboard.press("Enter");
  assert.equal(await field("edition.large-print.subtitle").inputValue(), "Typed");
  await keyboard.press("ControlOrMeta+A");
  await keyboard.type("Bigger\n");
  await has(/subtitle = "Typed"[^]*large_print = true\nsubtitle = "Bigger"/);
  await press("Remove the edition large-print");
  await lacks(/edition/);

  await find("level.gentle");
  await keyboard.press("ControlOrMeta+A");
  await keyboard.type("Breezy\n");
  await has(/gentle"? = "Breezy"/);
});
