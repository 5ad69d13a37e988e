// What fits on a screen, the zoom, and controls that stay where they are.
import assert from "node:assert/strict";
import { engine } from "../player.js";
import { onBoth, onDesktop, onPhone } from "./harness.js";
import { HOSTED } from "./host.js";
import { spell } from "./tab.js";

const ID = "sandwich-tough-7";
const puzzle = await engine.open(ID);
const START = spell(puzzle.givens);

onBoth("every figure shows whole, with its cells in reading order and its rule beside it", async ({ open }) => {
  const tab = await open("");
  for (const { key } of engine.catalogue()) {
    const { id, positions, width, rule, marks } = await engine.open(`${key}-gentle-2`, {}, { onward: true });
    await tab.visit(id);
    const found = await tab.cells.evaluateAll((cells, width) => {
      const grid = document.querySelector("[role=grid]").getBoundingClientRect();
      const place = (offset) => Math.round(Math.abs(offset) / (grid.width / width));
      return cells
        .map((cell) => cell.getBoundingClientRect())
        .map(({ x, y }) => [place(y - grid.y), place(x - grid.x)]);
    }, width);
    assert.deepEqual(found, positions, id);
    const labelled = marks.filter(({ shape, label }) => label || shape === "text");
    assert.equal(await tab.page.locator("#board > svg text").count(), labelled.length, id);
    assert.equal(await tab.page.locator("#resting p").last().innerText(), rule);
    assert.deepEqual(await tab.offScreen("#board", "#resting", "#digits", "#hint"), [], id);
  }
});

onPhone("board, message and pad fit small screens, upright and on their side", async ({ open }) => {
  const tab = await open("");
  for (const id of [ID, "samurai-gentle-1", "16x16-gentle-1"]) {
    await tab.visit(id);
    for (const [width, height] of [
      [320, 500],
      [375, 553],
      [412, 780],
      [568, 300],
      [844, 340],
      [768, 950],
    ]) {
      await tab.page.setViewportSize({ width, height });
      const parts = ["#standing", "#board", "#message", "#digits", "#hint"];
      assert.deepEqual(await tab.offScreen(...parts), [], `${id} at ${width}×${height}`);
      assert.equal(await tab.page.evaluate(() => document.documentElement.scrollWidth), width);
    }
  }
});

onPhone("on its side, a phone gives the board nearly all its height", async ({ open }) => {
  const tab = await open("");
  for (const id of ["classic-gentle-1", "16x16-gentle-1", "windmill-gentle-1"]) {
    await tab.visit(id);
    for (const [width, height, least] of [
      [667, 375, 345],
      [568, 320, 255],
    ]) {
      await tab.page.setViewportSize({ width, height });
      const board = await tab.page.locator("#board").boundingBox();
      assert.ok(board.width >= least, `${id} at ${width}×${height} has ${board.width} px`);
    }
  }
});

onPhone("what a button below the pad does to the board comes into view", async ({ open }) => {
  const tab = await open(ID);
  for (const names of [["Fill one cell"], ["Check all"], ["Start over"], ["Reveal solution", "Show the solution"]]) {
    await tab.page.locator("#chooser").scrollIntoViewIfNeeded();
    await tab.press(...names);
    assert.deepEqual(await tab.offScreen("#board", "#message"), [], names[0]);
  }
});

onPhone(
  "on a narrow screen every control is at least 44 px and holds its words, in each language",
  async ({ open }) => {
    for (const language of ["en", "de", "fr", "es"]) {
      const tab = await open("samurai-gentle-1", `${HOSTED}?lang=${language}`);
      await tab.page.setViewportSize({ width: 320, height: 600 });
      await tab.hint();
      const controls = tab.page.locator("button:visible, select:visible, input:visible");
      const faulty = await controls.evaluateAll((all) =>
        all
          .filter(
            ({ tagName, offsetWidth, offsetHeight, scrollWidth, clientWidth }) =>
              Math.min(offsetWidth, offsetHeight) < 44 || (tagName === "BUTTON" && scrollWidth > clientWidth),
          )
          .map(({ id, textContent }) => id || textContent),
      );
      assert.ok((await controls.count()) > 25);
      assert.deepEqual(faulty, [], language);
    }
  },
);

onDesktop("row clues stand left of their rows, and column clues above their columns", async ({ open }) => {
  const tab = await open(ID);
  const clues = tab.page.locator(".clues span");
  assert.equal((await clues.allTextContents()).join(), puzzle.code.split(":").slice(1).join());
  const [row, left, column, top] = await Promise.all(
    [clues.nth(4), tab.cells.nth(36), clues.nth(13), tab.cells.nth(4)].map((part) => part.boundingBox()),
  );
  assert.ok(row.x + row.width <= left.x && row.y > left.y && row.y < left.y + left.height);
  assert.ok(column.y + column.height <= top.y && column.x > top.x && column.x < top.x + top.width);
});

onBoth("every shape is drawn in its layer, and labels have room on all four sides", async ({ open }) => {
  const tab = await open("classic-gentle-1");
  const corner = [
    [1, 1],
    [2, 1],
    [2, 2],
  ];
  const marks = [
    { shape: "path", layer: "under", points: corner, pen: { round: { width: 0.3, ink: "grey" } } },
    { shape: "area", layer: "under", corners: corner, ink: "shade" },
    { shape: "disc", layer: "over", centre: [1, 0.5], diameter: 0.3, ink: "white" },
    ...["top", "right", "bottom", "left"].map((side) => ({ shape: "label", side, index: 4, text: "45", cells: [] })),
  ];
  /* global Board */
  await tab.page.evaluate((shown) => void new Board(shown, () => {}), {
    ...(await engine.open("classic-gentle-1")),
    marks,
  });
  const [under, over] = await tab.page.locator("#board > svg").all();
  assert.deepEqual([await under.locator(".stroked, .filled").count(), await over.locator("circle").count()], [2, 1]);
  const boxes = (selector) =>
    tab.page.locator(selector).evaluateAll((all) => all.map((part) => part.getBoundingClientRect().toJSON()));
  const [board, grid, ...labels] = await boxes("#board, [role=grid], .clues span");
  for (const [index, side] of ["top", "right", "bottom", "left"].entries()) {
    const { x, y, width, height } = labels[index];
    const middle = index % 2 ? x + width / 2 : y + height / 2;
    assert.ok((middle - grid[side]) * (board[side] - middle) > 0, side);
  }
});

onPhone("a tap or a hint zooms five grids to one, and arrows cross gaps and take the zoom along", async ({ open }) => {
  const tab = await open("samurai-gentle-1");
  const grid = () => tab.page.getByRole("grid").getAttribute("aria-label");
  assert.equal(await tab.page.locator("#board .outline").count(), 5);
  await tab.drum(tab.cells.nth(1));
  assert.deepEqual([await grid(), await tab.cells.count()], ["Top left", 81]);
  assert.deepEqual(await tab.where("[aria-selected=true]"), [1], "the second tap of two selects no other cell");
  await tab.press("Notes", "4");
  const size = await tab.page.locator(".notes span").evaluate((note) => parseFloat(getComputedStyle(note).fontSize));
  assert.ok(size >= 7.5, `notes of ${size} px`);

  await tab.type(8, "ArrowRight");
  assert.match(await tab.page.locator(":focus").getAttribute("aria-label"), /^Row 1, column 13 \(Top right\):/);
  assert.equal(await grid(), "Top right");
  await tab.press("Zoom");
  assert.equal(await tab.cells.count(), 369);
  await tab.hint();
  assert.equal(await tab.cells.count(), 81);
  assert.notDeepEqual(await tab.where(".area"), []);
});

onPhone("a tap zooms a 16×16, and its notes can be read", async ({ open }) => {
  const tab = await open("16x16-gentle-1");
  await tab.pick(0);
  assert.equal(await tab.cells.count(), 64);
  await tab.press("Notes", "3", "12", "16");
  const notes = tab.page.locator(".notes span");
  const size = await notes.first().evaluate((note) => parseFloat(getComputedStyle(note).fontSize));
  assert.ok(size >= 10, `notes of ${size} px`);
});

onPhone(
  "a zoomed grid is named, and a shared cell leads to its other grid and the conflict there",
  async ({ open }) => {
    const { id, grids, givens, positions } = await engine.open("windmill-gentle-1");
    const holding = (cell) => grids.filter(({ cells }) => cells.includes(cell));
    const shared = givens.findIndex((given, cell) => !given && holding(cell).length === 2);
    const tab = await open(id);
    await tab.pick(shared);
    const shown = await tab.text("grid-name");
    const [here, there] = holding(shared).sort((grid) => (grid.name === shown ? -1 : 1));
    assert.equal(shown, here.name);

    const inLine = (cell) => positions[cell].some((line, axis) => line === positions[shared][axis]);
    const beyond = there.cells.find((cell) => givens[cell] && inLine(cell) && !here.cells.includes(cell));
    await tab.press(String(givens[beyond]), "Show its other grid");
    assert.equal(await tab.text("grid-name"), there.name);
    const marked = await tab.where("[aria-invalid=true]");
    assert.ok([shared, beyond].every((cell) => marked.includes(there.cells.indexOf(cell))));
    await tab.press("Show its other grid");
    assert.equal(await tab.text("grid-name"), here.name);
  },
);

onDesktop("where cells are large enough, only the button zooms", async ({ open }) => {
  const tab = await open("samurai-gentle-1");
  await tab.pick(1);
  assert.equal(await tab.cells.count(), 369);
  await tab.press("Zoom");
  assert.equal(await tab.cells.count(), 81);
});

/** Where each button of the pad and below it is on the page. */
const places = ({ page }) =>
  page
    .locator("#pad button, #actions button")
    .evaluateAll((buttons) => buttons.map((button) => [button.offsetLeft, button.offsetTop, button.offsetHeight]));

onPhone("repeated taps move no control, and do nothing that was not asked", async ({ open }) => {
  const tab = await open(ID);
  const filled = spell(puzzle.givens.with(0, puzzle.solution[0]).with(1, 4));
  await tab.type(1, 4, "ArrowLeft");
  for (const [name, times, board] of [
    ["Fill one cell", 2, filled],
    ["Dismiss", 2, filled],
    ["Print puzzle", 2, filled],
    ["Print puzzle and answer key", 2, filled],
    ["Move down", 10, filled],
    ["Move up", 10, filled],
    ["Start over", 2, START],
    // That uncovers another button.
    ["Dismiss", 2, START],
    ["Bring back my progress", 2, filled],
    ["Undo", 6, START],
    ["Redo", 6, filled],
  ]) {
    await tab.button(name).evaluate((button) => button.scrollIntoView({ block: "nearest" }));
    const [before, scrolled] = [await places(tab), await tab.page.evaluate(() => scrollY)];
    const showsBoard = await tab.button(name).evaluate((button) => "showsBoard" in button.dataset);
    await tab.drum(tab.button(name), times);
    assert.deepEqual([await tab.board(), await places(tab)], [board, before], name);
    assert.equal(await tab.page.evaluate(() => scrollY), showsBoard ? 0 : scrolled, name);
  }
});

onPhone("a double tap neither answers the question that it raises, nor plays under one", async ({ open }) => {
  const tab = await open("sandwich-standard-7");
  await tab.type(0, 6);
  const board = await tab.board();
  await tab.drum(tab.button("Start over"));
  await tab.drum(tab.button("Keep playing"));
  assert.deepEqual([await tab.board(), await tab.text("standing")], [board, "Score 999"]);
  assert.deepEqual(await tab.where("[aria-selected=true]"), [0]);
});
