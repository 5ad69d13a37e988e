// The short way through the window, in Firefox.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { eventually, startFirefox } from "../browser/drivers.js";
import { startServer } from "./server.js";

test("Firefox shows a book, opens a puzzle’s card, and finishes", async (t) => {
  const server = await startServer();
  t.after(() => server.remove());
  const firefox = await startFirefox();
  t.after(() => firefox.quit());
  const has = (selector) => firefox.run((wanted) => document.querySelector(wanted) !== null, selector);

  await firefox.goto(server.address);
  for (;;) {
    await eventually(() => has(".stage[aria-busy=false] img"));
    if (await has(".on-page")) break;
    await firefox.type("ArrowRight");
  }
  assert.ok(await firefox.run(() => document.querySelector(".sheet img").naturalWidth > 100));
  await firefox.click(".on-page");
  await eventually(() => has(".card-steps li"));

  await firefox.click(".bar .primary");
  await eventually(() => has(".finished-files"));
  assert.match(await readFile(join(server.folder, "book.pdf"), "latin1"), /^%PDF-/);
});
