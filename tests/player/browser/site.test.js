// The site as a whole: addresses, hosts, building and choosing.
import assert from "node:assert/strict";
import { make, Variants } from "../player.js";
import { atEachSize, FILE, STRICT } from "./harness.js";
import { spell } from "./tab.js";

const givens = (id) => spell(make(id).puzzle.givens);

atEachSize("every variant plays from a file, offline, up to the largest seed", async ({ open, context }) => {
  await context.setOffline(true);
  const tab = await open("", FILE);
  assert.match(await tab.text("id"), /^sandwich-/);
  for (const variant of Variants.NAMES) {
    const id = `${variant}-standard-18446744073709551615`;
    await tab.go(id);
    await tab.shows(id);
    assert.equal(await tab.board(), givens(id));
    await tab.press("Reveal solution");
    assert.equal(await tab.board(), spell(make(id).solution));
  }
});

atEachSize("a host that forbids workers still plays", async ({ open }) => {
  const tab = await open("classic-tough-1", STRICT);
  assert.equal(await tab.board(), givens("classic-tough-1"));
});

atEachSize("an address may spell an id another way, and Back returns to it", async ({ open }) => {
  const tab = await open("Kazaguruma-easy-007");
  assert.equal(new URL(tab.page.url()).hash, "#windmill-gentle-7");
  await tab.press("New puzzle");
  await tab.shows("windmill-gentle-8");
  await tab.page.goBack();
  await tab.shows("windmill-gentle-7");
});

atEachSize("a bad address is explained, as text, and a puzzle stays on the board", async ({ open }) => {
  const tab = await open("classic-tough-<img src=x>%");
  await tab.sees("is not a seed");
  await tab.go("classic-tough-1");
  await tab.shows("classic-tough-1");
  await tab.go("<img src=x>");
  await tab.sees("“<img src=x>” is not a puzzle id");
  await tab.page.waitForURL(/#classic-tough-1$/);
  await tab.go("classic-expert-2");
  await tab.sees("classic-expert-2 is not offered");
  assert.equal(await tab.board(), givens("classic-tough-1"));
});

atEachSize("play goes on while building, and a newer request supersedes an older", async ({ open }) => {
  const tab = await open("sandwich-tough-7");
  await tab.page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    window.held = [];
    Worker.prototype.postMessage = function (order) {
      window.held.push(() => post.call(this, order));
    };
  });
  await tab.go("classic-gentle-1");
  await tab.sees("building classic-gentle-1");
  await tab.type(0, 5);
  assert.match(await tab.board(), /^5/);
  await tab.go("samurai-expert-558");
  await tab.sees("building samurai-expert-558");
  await tab.page.evaluate(() => {
    window.titles = [];
    new MutationObserver(() => window.titles.push(document.title)).observe(document.querySelector("title"), {
      childList: true,
    });
    window.held.forEach((release) => release());
  });
  await tab.shows("samurai-expert-558");
  assert.deepEqual(await tab.page.evaluate(() => window.titles), ["samurai-expert-558 · gridpress"]);
  assert.equal(await tab.text("building"), "");
});

atEachSize("variant, level and seed are chosen, and a seed that is not offered keeps the board", async ({ open }) => {
  const tab = await open("sandwich-tough-7");
  await tab.sees("A level sets the number of givens: here, 16.");
  await tab.type(0, 5);
  const before = await tab.board();
  await tab.field("Variant").selectOption("Classic");
  await tab.field("Level").selectOption("Expert");
  await tab.sees("here, at most 26.");
  for (const [seed, message] of [
    ["18446744073709551616", "is not a seed"],
    ["2", "classic-expert-2 is not offered"],
  ]) {
    await tab.field("Seed").fill(seed);
    await tab.press("Generate from seed");
    await tab.sees(message);
    assert.equal(await tab.board(), before);
  }
  await tab.field("Seed").fill(" 001 ");
  await tab.press("Generate from seed");
  await tab.shows("classic-expert-1");
  await tab.press("New puzzle");
  await tab.shows("classic-expert-3");
  assert.equal(await tab.board(), givens("classic-expert-3"));
  assert.equal(await tab.field("Seed").inputValue(), "3");
});

atEachSize("each variant's rules are on the page, with drawn examples", async ({ open }) => {
  const tab = await open("");
  for (const [variant, rule, drawings] of [
    ["classic", /holds 1 to 9 once/, 1],
    ["sandwich", /between that line’s 1 and 9/, 3],
    ["windmill", /Arms that touch share nothing/, 2],
    ["samurai", /shares one shaded box/, 2],
  ]) {
    await tab.go(`${variant}-gentle-2`);
    await tab.shows(`${variant}-gentle-2`);
    const rules = tab.page.getByRole("region", { name: "Rules" });
    assert.match(await rules.innerText(), rule);
    assert.equal(await rules.locator("svg:visible").count(), drawings);
  }
});
