// Runs each test of the window in Chromium, against a gridpress of its own.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { startServer } from "./server.js";

export { eventually } from "../browser/drivers.js";
export { tinyBook } from "./server.js";

const MOST_TABS = 200;

const browser = await chromium.launch({
  executablePath:
    process.env.CHROMIUM ?? String(execSync("command -v chromium-headless-shell || command -v chromium")).trim(),
});
after(() => browser.close());

/** What a user does in a tab. */
function userOf(page) {
  const button = (name) => page.getByRole("button", { name, exact: true });

  /** Moves the focus to this element with the Tab key alone. */
  async function tabTo(target) {
    await target.waitFor();
    const direction = () =>
      target.evaluate((wanted) => {
        if (wanted === document.activeElement) return null;
        const isBehind = document.activeElement.compareDocumentPosition(wanted) & Node.DOCUMENT_POSITION_PRECEDING;
        return isBehind ? "Shift+Tab" : "Tab";
      });
    for (let presses = 0; presses < MOST_TABS; presses++) {
      const key = await direction();
      if (!key) return;
      await page.keyboard.press(key);
    }
    assert.fail(`the Tab key does not reach ${target}`);
  }

  return {
    button,
    tabTo,
    /** Presses an element, or the button of this name, by keyboard alone. */
    async press(target) {
      await tabTo(typeof target === "string" ? button(target) : target);
      await page.keyboard.press("Enter");
    },
    sees: (text) => page.getByText(text).filter({ visible: true }).first().waitFor(),
    /** Waits until the book is laid out and checked, and its pages are on screen. */
    async settled() {
      await page
        .locator(".book-screen:not(:has(.facts.is-old, .verdict.is-checking)) [aria-busy=false] img")
        .first()
        .waitFor();
    },
    /** Fails if axe-core finds a violation on the screen as it is now. */
    async audit() {
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"], preload: false }));
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join(", ")}`),
        [],
      );
    },
  };
}

/**
 * A test that begins on the screen of `book`, which is the text of a book file, or with `null` at the start. An uncaught
 * error fails it, and so does anything that the page's policy refuses, or a request to another server.
 */
export function inWindow(name, body, { book, ...options } = {}) {
  test(name, async (t) => {
    const server = await startServer(book);
    t.after(() => server.remove());
    const context = await browser.newContext({
      viewport: { width: 1366, height: 768 },
      reducedMotion: "reduce",
      ...options,
    });
    context.setDefaultTimeout(Number(process.env.PATIENCE ?? 60) * 1000);
    const faults = [];
    const { origin } = new URL(server.address);
    context.on("weberror", (error) => faults.push(error.error()));
    context.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
    context.on("request", (request) => new URL(request.url()).origin === origin || faults.push(request.url()));
    // Each starter's pictures take a book to make, so one starter stands for all.
    await context.route(/\/pictures\/starter\/(?!book\/)/, (route) => route.abort());
    try {
      const page = await context.newPage();
      await page.goto(server.address);
      await body({ ...server, ...userOf(page), page, context, saved: () => readFile(server.file, "utf8") });
    } finally {
      await context.close();
      assert.deepEqual(faults, []);
    }
  });
}
