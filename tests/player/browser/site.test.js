// The site as a whole: addresses, languages, hosts, building and choosing.
import assert from "node:assert/strict";
import { Challenge, engine } from "../player.js";
import { onDesktop, onPhone } from "./harness.js";
import { FILE, HOSTED, hostedIn } from "./host.js";
import { spell } from "./tab.js";

const givens = async (id) => spell((await engine.open(id)).givens);

onDesktop("every variant and level plays from a file, offline, with seeds of 64 bits", async ({ open, context }) => {
  await context.setOffline(true);
  const tab = await open("", FILE);
  for (const variant of engine.catalogue()) {
    for (const level of variant.levels) {
      const puzzle = await engine.open(`${variant.key}-${level.key}-18446744073709551000`, {}, { onward: true });
      const { cell, digit } = engine.hint(puzzle, puzzle.givens);
      await tab.visit(puzzle.id);
      assert.equal(await tab.board(), spell(puzzle.givens));
      await tab.keys("h");
      if (Challenge.covers(puzzle.id)) await tab.press("Take help");
      await tab.page.locator("#hint").evaluate((button) => {
        while (button.textContent !== "Hint") button.click();
      });
      assert.equal(await tab.board(), spell(puzzle.givens.with(cell, digit)));
    }
  }
});

onDesktop("a host that forbids workers still plays, and one that forbids WebAssembly is named", async ({ open }) => {
  const tab = await open("classic-tough-1", hostedIn("no-workers"));
  assert.equal(await tab.board(), await givens("classic-tough-1"));
  await (await open("classic-tough-1", hostedIn("no-wasm"))).sees("needs WebAssembly");
});

onDesktop("a code opens a puzzle from elsewhere, which is saved and listed like any other", async ({ open }) => {
  for (const id of ["killer-standard-1", "jigsaw-gentle-1", "sandwich-standard-7"]) {
    const { code, givens, variant } = await engine.open(id);
    const tab = await open(code);
    assert.deepEqual([await tab.text("title"), await tab.text("standing")], [variant.name, "Practice"]);
    await tab.keys(1);
    await tab.visit("4x4-gentle-1");
    await tab.hit(tab.page.locator("#unfinished a", { hasText: variant.name }));
    await tab.page.locator("#title", { hasText: variant.name }).waitFor();
    assert.equal(await tab.board(), spell(givens.with(givens.indexOf(0), 1)));
  }
  await (await open(".".repeat(81))).says("more than one solution");
  await (await open(".".repeat(80))).says("the code has 80 cells");
});

onDesktop("an address may spell an id another way, or end in . or /", async ({ open }) => {
  const tab = await open("Kazaguruma-easy-007");
  assert.equal(new URL(tab.page.url()).hash, "#windmill-gentle-7");
  await tab.press("New puzzle");
  await tab.shows("windmill-gentle-8");
  await tab.page.goBack();
  await tab.shows("windmill-gentle-7");
  for (const [seed, end] of [".", "/", ")."].entries()) {
    await tab.go(`6x6-gentle-${seed}${end}`);
    await tab.shows(`6x6-gentle-${seed}`);
  }
  // This code ends in dots of its own.
  const { code, givens } = await engine.open("samurai-standard-18446744073709551615");
  assert.equal(await (await open(`${code}.`)).board(), spell(givens));
});

onDesktop("a bad address is explained, as text, and a puzzle stays on the board", async ({ open }) => {
  const tab = await open("classic-tough-<img src=x>7");
  await tab.says("<img src=x>7");
  await tab.go("classic-tough-7%");
  await tab.says("7%");
  await tab.visit("classic-tough-1");
  await tab.go("classic-expert-2");
  await tab.says("There is no puzzle with that id");
  await tab.page.waitForURL(/#classic-tough-1$/);
  assert.equal(await tab.board(), await givens("classic-tough-1"));
});

onDesktop("play goes on while building, and a newer request supersedes an older", async ({ open }) => {
  const tab = await open("sandwich-tough-7");
  await tab.page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    window.held = [];
    Worker.prototype.postMessage = function (order) {
      window.held.push(() => post.call(this, order));
    };
  });
  await tab.go("classic-gentle-1");
  await tab.sees("Making the puzzle");
  await tab.type(0, 5);
  assert.match(await tab.board(), /^5/);
  await tab.go("samurai-expert-558");
  await tab.page.waitForFunction(() => window.held.length === 2);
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

onPhone("a puzzle is chosen by variant, level and seed, or by its printed id", async ({ open }) => {
  const tab = await open("sandwich-tough-7");
  const enter = (text) =>
    tab
      .field("Seed or id")
      .fill(text)
      .then(() => tab.press("Open"));
  await tab.type(0, 5);
  const before = await tab.board();
  await tab.field("Variant").selectOption("classic");
  await tab.field("Level").selectOption("expert");
  for (const [seed, message] of [
    ["18446744073709551616", "is not a seed"],
    ["2", "There is no puzzle with that id"],
  ]) {
    await enter(seed);
    await tab.sees(message);
    assert.equal(await tab.board(), before);
  }
  await enter(" 001 ");
  await tab.shows("classic-expert-1");
  await tab.press("New puzzle");
  await tab.shows("classic-expert-3");
  assert.equal(await tab.field("Seed or id").inputValue(), "3");
  await enter("Killer-gentle-12");
  await tab.shows("killer-gentle-12");
  assert.deepEqual(await tab.offScreen("#board"), []);
  await enter(`${HOSTED}#6x6-tough-1.`);
  await tab.shows("6x6-tough-1");
});

onDesktop("the query sets the language of page, rules, conflicts and hints", async ({ open }) => {
  for (const [language, notes, rule, conflict, hint] of [
    ["de", "Notizen", "Jede Zeile", "zweimal in Zeile 1", "Einer Ihrer Einträge ist falsch"],
    ["fr", "Notes", "Chaque ligne", "deux fois", "Un de vos chiffres est faux"],
    ["es", "Notas", "Cada fila", "dos veces", "Una de tus cifras está mal"],
  ]) {
    const tab = await open("sandwich-tough-7", `${HOSTED}?lang=${language}`);
    assert.deepEqual([await tab.page.getAttribute("html", "lang"), await tab.text("notes")], [language, notes]);
    await tab.says(rule);
    await tab.type(0, 4);
    await tab.says(conflict);
    await tab.hint();
    await tab.says(hint);
    await tab.keys("Delete");
  }
});

onDesktop("the query sets the symbols, for the variants that they suit", async ({ open }) => {
  const tab = await open("4x4-gentle-1", `${HOSTED}?symbols=${encodeURIComponent("<&>é")}`);
  const { givens } = await engine.open("4x4-gentle-1");
  const inSymbols = (digits) => digits.map((digit) => ".<&>é"[digit]).join("");
  await tab.press("é");
  assert.equal(await tab.board(), inSymbols(givens.with(givens.indexOf(0), 4)));
  await tab.keys("<");
  assert.equal(await tab.board(), inSymbols(givens.with(givens.indexOf(0), 1)));
  await tab.visit("killer-gentle-1");
  assert.equal((await tab.text("digits")).replace(/\s/g, ""), "123456789");
});

onDesktop(
  "the browser's language counts unless a book's link has a say, and a change keeps the score",
  async ({ open }) => {
    const language = ({ page }) => page.getAttribute("html", "lang");
    const home = await open("");
    await home.reload();
    assert.equal(await language(home), "fr");
    assert.equal(await language(await open(Challenge.write({ id: "sandwich-standard-1", score: 900 }))), "fr");
    assert.equal(await language(await open("4x4-gentle-1", `${HOSTED}?lang=es`)), "es");

    const tab = await open("sandwich-standard-7");
    await tab.type(0, 6);
    await tab.field("Language").selectOption("Deutsch");
    await tab.says("Jede Zeile");
    assert.equal(await tab.text("standing"), "999 Punkte");
    assert.equal(tab.page.url(), `${HOSTED}?lang=de#sandwich-standard-7`);
  },
  { locale: "fr-CA" },
);

onDesktop("each variant's rules are on the page in full, with drawn examples", async ({ open }) => {
  const tab = await open("");
  for (const [id, drawings] of [
    ["classic-gentle-2", 1],
    ["sandwich-gentle-2", 3],
    ["windmill-gentle-2", 1],
  ]) {
    await tab.visit(id);
    const rules = tab.page.getByRole("region", { name: "Rules" });
    assert.deepEqual(await rules.locator("p").allInnerTexts(), (await engine.open(id)).rules);
    assert.equal(await rules.locator("svg:visible").count(), drawings);
  }
});

onDesktop(
  "the rules' picture crosses out just the cells that the dot sees, whatever else is shaded",
  async ({ open }) => {
    const tab = await open("");
    for (const variant of ["windoku", "flower", "butterfly"]) {
      const { id, units, positions } = await engine.open(`${variant}-gentle-1`, {}, { onward: true });
      await tab.visit(id);
      const squares = await tab.page
        .locator("#rules .square :is(.given, .cross)")
        .evaluateAll((parts) =>
          parts
            .map((part) => part.getBBox())
            .map(({ x, y, width, height }) => [y + height / 2, x + width / 2].map((at) => Math.floor(at / 100)).join()),
        );
      const cells = squares.map((square) => positions.findIndex((position) => position.join() === square));
      const seen = new Set(units.filter((unit) => unit.includes(cells.at(-1))).flat());
      assert.deepEqual(new Set(cells), seen, id);
      assert.match(await tab.text("rules"), /no cell with a cross/);
    }
  },
);

onDesktop("the guide names no shortcut whose key writes a symbol", async ({ open }) => {
  const shortcuts = ({ page }) => page.locator("#guide [data-command]:visible").allInnerTexts();
  assert.deepEqual(await shortcuts(await open("classic-gentle-1")), ["N", "H", "?"]);
  assert.deepEqual(await shortcuts(await open("classic-gentle-1", `${HOSTED}?symbols=letters`)), ["N", "?"]);
  assert.deepEqual(await shortcuts(await open("16x16-gentle-1", `${HOSTED}?symbols=letters`)), ["?"]);
});

onDesktop(
  "a mistyped seed is explained in view, and New puzzle goes on from the one on the board",
  async ({ open }) => {
    const tab = await open("classic-gentle-20");
    for (const [n, seed] of ["-3", "12a", "1,5", ""].entries()) {
      await tab.field("Seed or id").fill(seed);
      await tab.keys("Enter");
      assert.match(await tab.text("complaint"), /^Type a whole number/);
      assert.deepEqual(await tab.offScreen("#seed", "#complaint"), []);
      await tab.press("New puzzle");
      await tab.shows(`classic-gentle-${21 + n}`);
    }
    await tab.field("Seed or id").fill("7.");
    await tab.keys("Enter");
    await tab.shows("classic-gentle-7");
  },
);

onDesktop("New puzzle passes over those that are solved or begun", async ({ open }) => {
  const tab = await open("4x4-gentle-2");
  await tab.solve(await engine.open("4x4-gentle-2"));
  await tab.visit("4x4-gentle-3");
  await tab.keys(1);
  await tab.visit("4x4-gentle-1");
  await tab.press("New puzzle");
  await tab.shows("4x4-gentle-4");
});

onDesktop("a change of language keeps Notes, the zoom and the stage of a hint", async ({ open }) => {
  const tab = await open("windmill-gentle-5");
  await tab.press("Zoom", "Notes", "Hint", "Why?");
  const state = async () => [await tab.board(), await tab.where(".evidence"), await tab.where("[aria-selected=true]")];
  const before = await state();
  await tab.field("Language").selectOption("Deutsch");
  await tab.says("Tipp 2/");
  assert.deepEqual(await state(), before);
  assert.equal(await tab.cells.count(), 81);
  assert.equal(await tab.button("Notizen").getAttribute("aria-pressed"), "true");
});
