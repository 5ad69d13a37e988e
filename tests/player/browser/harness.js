// Runs tests in the Chromium that CHROMIUM names, or else Debian's: its headless shell takes a third of the time.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { HOSTED, isOwn } from "./host.js";
import { Tab } from "./tab.js";

const DEVICES = {
  desktop: { viewport: { width: 1280, height: 800 } },
  // What a browser leaves of a small phone's screen.
  phone: { viewport: { width: 375, height: 553 }, isMobile: true, hasTouch: true },
};

const browser = await chromium.launch({
  executablePath:
    process.env.CHROMIUM ?? String(execSync("command -v chromium-headless-shell || command -v chromium")).trim(),
});
after(() => browser.close());

/** Stands in for the print dialog, which would wait for a person. */
function countPrints() {
  window.prints = 0;
  window.print = () => window.prints++;
}

/**
 * Runs a test in a browser that has never seen the site. Any uncaught error fails it, and so does any request for
 * something outside the site.
 */
const on = (device) => (name, body, options) =>
  test(`${device}: ${name}`, async () => {
    const context = await browser.newContext({ locale: "en-GB", ...DEVICES[device], ...options });
    context.setDefaultTimeout(Number(process.env.PATIENCE ?? 60) * 1000);
    await context.addInitScript(countPrints);
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error()));
    context.on("request", (request) => isOwn(request.url()) || faults.push(request.url()));
    const open = async (fragment, address = HOSTED) => {
      const tab = new Tab(await context.newPage(), device === "phone");
      await tab.page.goto(fragment ? `${address}#${fragment}` : address);
      await tab.ready();
      return tab;
    };
    try {
      await body({ open, context });
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  });

export const onDesktop = on("desktop");
export const onPhone = on("phone");

export function onBoth(...parts) {
  onDesktop(...parts);
  onPhone(...parts);
}
