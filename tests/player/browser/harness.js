// Drives the site in the folder that SITE names, in the Chromium that CHROMIUM names or else the one on the PATH.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { Tab } from "./tab.js";

const SITE = resolve(process.env.SITE ?? "../../templates/player");
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const SIZES = {
  desktop: { viewport: { width: 1280, height: 800 } },
  phone: { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true },
};

// A plain static host, with the site in a folder. Under /strict/ it forbids workers.
const server = createServer(async (request, response) => {
  const [, folder, ...path] = new URL(request.url, "http://localhost").pathname.split("/");
  const body = await readFile(join(SITE, ...path)).catch(() => null);
  if (folder === "strict") response.setHeader("content-security-policy", "default-src 'self'");
  response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(path.at(-1) ?? "")] ?? "text/plain" }).end(body);
});
await once(server.listen(0, "127.0.0.1"), "listening");
const origin = `http://127.0.0.1:${server.address().port}`;

export const HOSTED = `${origin}/play/index.html`;
export const STRICT = `${origin}/strict/index.html`;
export const FILE = pathToFileURL(join(SITE, "index.html")).href;

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
});
after(async () => {
  await browser.close();
  server.close();
});

/**
 * Runs a test at each size, in a browser that has never seen the site. Any uncaught error fails it, and so does any
 * request for something outside the site.
 */
export function atEachSize(name, body) {
  for (const [size, options] of Object.entries(SIZES)) {
    test(`${size}: ${name}`, async () => {
      const context = await browser.newContext(options);
      context.setDefaultTimeout(60_000);
      const faults = [];
      context.on("weberror", (error) => faults.push(error.error()));
      context.on("request", (request) => {
        const own = [`${origin}/`, pathToFileURL(SITE).href, "blob:", "data:"];
        if (!own.some((start) => request.url().startsWith(start))) faults.push(request.url());
      });
      const open = async (fragment, address = HOSTED) => {
        const tab = new Tab(await context.newPage(), size === "phone");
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
  }
}
