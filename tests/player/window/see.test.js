// See: the spreads, the figures beside them, and what becomes of both when the book changes.
import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { eventually, inWindow, tinyBook } from "./harness.js";

const sheets = (page) => page.locator(".sheet img").evaluateAll((images) => images.map(({ alt }) => alt).join());
const shows = (page, names) => eventually(async () => (await sheets(page)) === names);

inWindow(
  "the keys turn real spreads, and only those are drawn",
  async ({ page, press, tabTo, settled, audit }) => {
    await settled();
    const asked = [];
    page.on("request", (request) => asked.push(...(request.url().match(/(?<=pages\/)\w+(?=\?width)/) ?? [])));
    assert.equal(await sheets(page), "Cover");
    assert.match(
      await page.locator(".facts").innerText(),
      /Pages\s+\d+\s+Spine\s+0\.\d{3} in.*\s+Print cost\s+\$\d\.\d\d estimate/,
    );
    await audit();

    await page.keyboard.press("ArrowRight");
    await shows(page, "Page 1");
    const [first, stage] = [await page.locator(".sheet").boundingBox(), await page.locator(".stage").boundingBox()];
    assert.ok(Math.abs(first.x - (stage.x + stage.width / 2)) < 2, "page 1 lies to the right of the fold");
    assert.equal(await page.locator(".sheet img").evaluate((image) => image.naturalWidth), first.width * 2);

    await press("Next page");
    await shows(page, "Page 2,Page 3");
    await tabTo(page.getByLabel("Page", { exact: true }));
    await page.keyboard.type("9\n");
    await shows(page, "Page 8,Page 9");
    assert.deepEqual(asked.sort(), ["1", "2", "3", "8", "9"]);
    await audit();

    await press("Larger");
    await shows(page, "Page 9");
    assert.ok((await page.locator(".sheet").boundingBox()).width > first.width * 1.8);
    await audit();

    const chapters = page.getByLabel("Go to a chapter");
    await tabTo(chapters);
    await page.keyboard.press("End");
    await shows(page, `Page ${await chapters.locator("option").last().getAttribute("value")}`);
    await press("Cover");
    await shows(page, "Cover");
  },
  { book: tinyBook('printer = "kdp"\ntrim = "6x9"', 32), deviceScaleFactor: 2 },
);

inWindow(
  "an editor’s change shows up, and a wrong one leaves the last good pages",
  async ({ page, file, sees, settled, audit }) => {
    await settled();
    await page.evaluate(() => {
      const spread = document.querySelector(".spread");
      const check = () => (window.hasFlickered ||= !(spread.querySelector("img")?.naturalWidth > 0));
      new MutationObserver(check).observe(spread, { childList: true, subtree: true });
    });
    const picture = () => page.locator(".sheet img").getAttribute("src");
    const before = await picture();

    await writeFile(file, tinyBook().replace("Tiny", "Renamed"));
    await page.getByRole("heading", { level: 1, name: "Renamed" }).waitFor();
    await eventually(async () => (await picture()) !== before);

    await writeFile(file, tinyBook('trim = "enormous"'));
    await page
      .getByRole("main")
      .getByRole("alert")
      .filter({ hasText: /last good pages.*enormous/ })
      .waitFor();
    assert.equal(await page.locator(".sheet img").count(), 1);
    await audit();

    await writeFile(file, tinyBook("", 3));
    await sees("3 puzzles ·");
    await page.getByText("last good pages").waitFor({ state: "detached" });
    assert.equal(await page.evaluate(() => window.hasFlickered), false);
  },
);

inWindow(
  "an edition for screens has single pages",
  async ({ page, tabTo, settled, sees }) => {
    await settled();
    await tabTo(page.getByRole("banner").getByLabel("Edition"));
    await page.keyboard.press("ArrowDown");
    await sees(/puzzles · .*screen/i);
    await tabTo(page.getByLabel("Page", { exact: true }));
    await page.keyboard.type("2\n");
    await shows(page, "Page 2");
  },
  { book: `${tinyBook()}\n[edition.tablet]\nprinter = "screen"\n` },
);
