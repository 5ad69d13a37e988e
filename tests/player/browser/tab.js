// One tab of the player, as a user works it. Whatever takes time is waited for by what it shows, never by a clock.
import { setTimeout as sleep } from "node:timers/promises";
import { answers } from "../player.js";

/** Two taps this close, in pixels and milliseconds, may pass for a double tap. */
const DOUBLE_TAP = { distance: 40, time: 550 };

export class Tab {
  #lastTap = null;

  constructor(page, touch) {
    this.page = page;
    this.touch = touch;
    this.cells = page.locator("[role=gridcell]");
  }

  ready() {
    return this.page.locator("#game:visible, #invitation:visible, #failure:visible").waitFor();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** Changes the address after `#`, without a reload. */
  go(fragment) {
    return this.page.evaluate((fragment) => (location.hash = fragment), fragment);
  }

  /** Goes to an id, and waits for its puzzle. */
  async visit(id) {
    await this.go(id);
    await this.shows(id);
  }

  /** Waits until a text is on the page. */
  sees(text) {
    return this.page.getByText(text).filter({ visible: true }).first().waitFor();
  }

  /** Waits until a text is in the box beside the board. */
  says(text) {
    return this.page.locator("#words", { hasText: text }).waitFor();
  }

  /** Waits until a puzzle is on the board. */
  shows(id) {
    return this.page.locator("#id:visible", { hasText: new RegExp(`^${id}$`) }).waitFor();
  }

  /** The first of that name: one beside the board comes before its twin below the pad. */
  button(name) {
    return this.page.getByRole("button", { name, exact: true }).first();
  }

  field(label) {
    return this.page.getByLabel(label, { exact: true });
  }

  text(id) {
    return this.page.locator(`#${id}`).innerText();
  }

  /** Scrolls to a control, and gives its centre once a tap there would not continue the last one. */
  async #aim(locator) {
    const point = await locator.evaluate((element) => {
      element.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    });
    const last = this.#lastTap;
    if (
      last &&
      last.target !== String(locator) &&
      Math.hypot(point.x - last.x, point.y - last.y) < DOUBLE_TAP.distance
    ) {
      await sleep(Math.max(0, last.time + DOUBLE_TAP.time - Date.now()));
    }
    return point;
  }

  async hit(locator) {
    const point = await this.#aim(locator);
    await (this.touch ? locator.tap() : locator.click());
    this.#lastTap = { ...point, target: String(locator), time: Date.now() };
  }

  /** Taps several times where a control is at first, whatever then comes to be there. */
  async drum(locator, times = 2) {
    const { x, y } = await this.#aim(locator);
    // The events carry their own times, so that they are quick taps however slow the machine is.
    const input = await this.page.context().newCDPSession(this.page);
    const start = Date.now() / 1000;
    for (let n = 0; n < times; n++) {
      for (const [step, type] of ["touchStart", "touchEnd"].entries()) {
        const touchPoints = type === "touchStart" ? [{ x, y }] : [];
        await input.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + 0.15 * n + 0.05 * step });
      }
    }
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    this.#lastTap = { x, y, time: Date.now() + 150 * times };
  }

  async press(...names) {
    for (const name of names) await this.hit(this.button(name));
  }

  /** Presses the button for hints, whatever it reads, and gives what is then said. */
  async hint() {
    await this.hit(this.page.locator("#hint"));
    return this.text("notice");
  }

  pick(cell) {
    return this.hit(this.cells.nth(cell));
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(String(key));
  }

  /** Presses keys that carry their own times, this many seconds apart however slow the machine is. */
  async keysApart(seconds, ...keys) {
    const input = await this.page.context().newCDPSession(this.page);
    const start = Date.now() / 1000;
    for (const [n, key] of keys.entries()) {
      await input.send("Input.dispatchKeyEvent", { type: "keyDown", key: String(key), timestamp: start + n * seconds });
    }
  }

  async type(cell, ...keys) {
    await this.cells.nth(cell).focus();
    await this.keys(...keys);
  }

  /** Types the whole answer. The keys are sent from inside the page, which spares a hundred round trips. */
  async solve(puzzle) {
    await this.cells.first().waitFor();
    await this.cells.evaluateAll((cells, answers) => {
      for (const [cell, digit] of answers) {
        cells[cell].click();
        cells[cell].dispatchEvent(new KeyboardEvent("keydown", { key: String(digit), bubbles: true }));
      }
    }, answers(puzzle));
    await this.page.locator("#progress", { hasText: "Solved" }).waitFor();
  }

  /** Each cell's text, with notes in brackets and a dot for none. */
  board() {
    return this.cells.evaluateAll((cells) =>
      cells
        .map((cell) => {
          const notes = Array.from(cell.querySelectorAll(".notes > *"), (note) => note.textContent);
          return notes.length > 0 ? `[${notes.join(" ")}]` : cell.textContent || ".";
        })
        .join(""),
    );
  }

  /** The cells that match a selector. */
  where(selector) {
    return this.cells.evaluateAll(
      (cells, selector) => cells.flatMap((cell, n) => (cell.matches(selector) ? [n] : [])),
      selector,
    );
  }

  /** Those of the selectors whose element is not wholly on the screen. */
  offScreen(...selectors) {
    return this.page.evaluate(
      (selectors) =>
        selectors.filter((selector) => {
          const { top, left, bottom, right, height } = document.querySelector(selector).getBoundingClientRect();
          return height === 0 || top < 0 || left < 0 || bottom > innerHeight + 0.5 || right > innerWidth + 0.5;
        }),
      selectors,
    );
  }

  saved(id) {
    return this.page.evaluate((id) => localStorage.getItem(`gridpress/save/${id}`), id);
  }
}

export const spell = (digits) => digits.map((digit) => digit || ".").join("");
