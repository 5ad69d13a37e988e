// Starts the gridpress that GRIDPRESS names, in a scratch folder that is also its home.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, realpath, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";

/** A few pages for a home printer. `keys` are more lines for the top of its file. */
export const tinyBook = (keys = "", count = 4) => `# A comment that must stay.
title = "Tiny"
from_seed = 7654321
per_page = 2
${keys}

[pages]
lessons = false

[[section]]
variant = "6x6"
level = "gentle"
count = ${count}
`;

/** With `book`, the text of a book file, the address leads to that book. With `null`, it leads to the start. */
export async function startServer(book = tinyBook()) {
  const home = await realpath(await mkdtemp(join(tmpdir(), "gridpress-window-")));
  const folder = join(home, "tiny");
  const file = join(folder, "book.toml");
  await mkdir(folder);
  if (book !== null) await writeFile(file, book);
  const places = ["CONFIG", "DATA", "STATE", "CACHE"].map((kind) => [`XDG_${kind}_HOME`, join(home, `.${kind}`)]);
  const options = { cwd: home, env: { ...process.env, HOME: home, ...Object.fromEntries(places) } };

  const command = ["open", ...(book === null ? [] : [file]), "--no-browser"];
  const server = spawn(process.env.GRIDPRESS, command, { ...options, stdio: ["ignore", "pipe", "pipe"] });
  const ended = once(server, "close");
  let said = "";
  server.stderr.on("data", (text) => (said += text));
  const [address] = await Promise.race([once(createInterface(server.stdout), "line"), ended.then(() => [])]);
  if (!address) throw new Error(`gridpress printed no address: ${said}`);

  async function stop() {
    server.kill();
    await ended;
  }

  return {
    address,
    home,
    folder,
    file,
    stop,
    /** Runs another command as the same user. */
    run: (...words) => promisify(execFile)(process.env.GRIDPRESS, words, options),
    async remove() {
      await stop();
      await rm(home, { recursive: true });
    },
  };
}
