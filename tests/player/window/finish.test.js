// Finish: the files, what stops them, and the next volume.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { inWindow, tinyBook } from "./harness.js";

const paperback = tinyBook('printer = "kdp"\ntrim = "6x9"\nauthor = "A Publisher"', 32);

inWindow(
  "Finish writes the bytes that the commands do, and the next volume follows",
  async ({ page, press, audit, run, home, folder }) => {
    await press("Finish");
    const dialog = page.getByRole("dialog", { name: "Your book is ready" });
    const uploads = await dialog.innerText();
    for (const wanted of [folder, "book.pdf", "cover.pdf", "kdp.amazon.com"])
      assert.ok(uploads.includes(wanted), uploads);
    await audit();

    const twin = join(home, "twin");
    await mkdir(twin);
    await writeFile(join(twin, "book.toml"), paperback);
    for (const command of ["book", "cover", "listing"]) await run(command, join(twin, "book.toml"));
    const written = (await readdir(twin, { recursive: true })).filter((name) =>
      /^[^.].*\.(pdf|csv|txt|md|png|jpg)$/.test(name),
    );
    assert.ok(written.length > 3, written.join());
    for (const name of written) {
      assert.ok((await readFile(join(twin, name))).equals(await readFile(join(folder, name))), name);
    }

    await press("Start the next volume");
    await dialog.waitFor({ state: "detached" });
    await page.getByRole("banner").getByText("Volume 2").waitFor();
    const next = await page.getByRole("heading", { level: 1 }).getAttribute("title");
    assert.match(await readFile(next, "utf8"), /^after = .*tiny\/book\.toml/m);
  },
  { book: paperback },
);

inWindow(
  "an error stops Finish, and leads to its setting",
  async ({ page, press, sees, audit, folder }) => {
    await sees("The pages cannot be made yet");
    await audit();
    await press("Finish");
    const dialog = page.getByRole("dialog", { name: "The book is not finished yet" });
    await dialog.getByText("enormous").waitFor();
    await audit();
    assert.ok(!existsSync(join(folder, "book.pdf")));

    await press(dialog.getByRole("button", { name: "Change the setting" }));
    await dialog.waitFor({ state: "hidden" });
    assert.ok(await page.evaluate(() => document.activeElement.matches(".side :is(input, select)")));
  },
  { book: tinyBook('trim = "enormous"') },
);
