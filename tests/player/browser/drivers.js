// Firefox and WebKitGTK as they are installed, behind the few commands that others.test.js needs.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { launch } from "puppeteer-core";

const [WIDTH, HEIGHT] = [900, 900];

/** Tries until it gets a value that is not false, for a minute at most. */
export async function eventually(attempt) {
  for (const end = Date.now() + 60_000; Date.now() < end; await sleep(100)) {
    const value = await attempt();
    if (value) return value;
  }
  throw new Error(`timed out: ${attempt}`);
}

/** The Firefox that FIREFOX names, or else Debian's, through Puppeteer. Playwright needs its own build. */
export async function startFirefox() {
  const executablePath = process.env.FIREFOX ?? execFileSync("which", ["firefox-esr"], { encoding: "utf8" }).trim();
  const defaultViewport = { width: WIDTH, height: HEIGHT };
  const browser = await launch({ browser: "firefox", executablePath, defaultViewport });
  const [page] = await browser.pages();
  page.setDefaultTimeout(60_000);
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    run: (script, argument) => page.evaluate(script, argument),
    click: (selector) => page.click(selector),
    type: (key) => page.keyboard.press(key),
    screenshot: async () => Buffer.from(await page.screenshot()),
    quit: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** WebKitGTK on a virtual screen, through classic WebDriver. */
export async function startWebKit() {
  const port = await freePort();
  const screen = `-screen 0 ${WIDTH}x${HEIGHT}x24`;
  // A group of its own lets one signal end the screen, the driver and the browser.
  const driver = spawn("xvfb-run", ["-a", "-s", screen, "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  await once(driver, "spawn");
  const quit = () => process.kill(-driver.pid);

  async function send(path, body) {
    const request = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${JSON.stringify(value)}`);
    return value;
  }

  try {
    await eventually(() => send("status").catch(() => false));
    const { sessionId } = await send("session", { capabilities: {} });
    const command = (path, body) => send(`session/${sessionId}/${path}`, body);
    return {
      goto: (url) => command("url", { url }),
      reload: () => command("refresh", {}),
      run: (script, argument = null) =>
        command("execute/sync", { script: `return (${script})(...arguments)`, args: [argument] }),
      async click(selector) {
        const [element] = Object.values(await command("element", { using: "css selector", value: selector }));
        await command(`element/${element}/click`, {});
      },
      type(value) {
        const actions = ["keyDown", "keyUp"].map((type) => ({ type, value }));
        return command("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
      },
      screenshot: async () => Buffer.from(await command("screenshot"), "base64"),
      quit,
    };
  } catch (error) {
    quit();
    throw error;
  }
}
