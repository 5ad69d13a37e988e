// The site in the folder that SITE names, or else the templates: as files, and on a plain static host.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const SITE = resolve(process.env.SITE ?? "../../templates/player");
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
/** The security policy that the host sends, by folder. */
const POLICIES = { "no-workers": "default-src 'self' 'wasm-unsafe-eval'", "no-wasm": "default-src 'self'" };

const server = createServer(async (request, response) => {
  const [, folder, ...path] = new URL(request.url, "http://localhost").pathname.split("/");
  const body = await readFile(join(SITE, ...path)).catch(() => null);
  if (folder in POLICIES) response.setHeader("content-security-policy", POLICIES[folder]);
  response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(path.at(-1) ?? "")] ?? "text/plain" }).end(body);
});
await once(server.listen(0, "127.0.0.1").unref(), "listening");
const origin = `http://127.0.0.1:${server.address().port}`;

export const hostedIn = (folder) => `${origin}/${folder}/index.html`;
export const HOSTED = hostedIn("play");
export const FILE = pathToFileURL(join(SITE, "index.html")).href;

export const isOwn = (url) =>
  [`${origin}/`, pathToFileURL(SITE).href, "blob:", "data:"].some((start) => url.startsWith(start));
