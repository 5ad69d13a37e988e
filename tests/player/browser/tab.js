// One tab of the player, as a user works it. Whatever takes time is waited for by what it shows, never by a clock.
import { answers } from "../player.js";

export class Tab {
  constructor(page, touch) {
    this.page = page;
    this.touch = touch;
    this.cells = page.locator("[role=gridcell]");
  }

  ready() {
    return this.page.locator("#game:visible, #invitation:visible").waitFor();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** Changes the address after `#`, without a reload. */
  go(fragment) {
    return this.page.evaluate((fragment) => (location.hash = fragment), fragment);
  }

  /** Waits until a text is on view. */
  sees(text) {
    return this.page.getByText(text).filter({ visible: true }).first().waitFor();
  }

  /** Waits until a puzzle is on the board. */
  shows(id) {
    return this.page.locator("#id:visible", { hasText: new RegExp(`^${id}$`) }).waitFor();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  field(label) {
    return this.page.getByLabel(label, { exact: true });
  }

  text(id) {
    return this.page.locator(`#${id}`).innerText();
  }

  hit(locator) {
    return this.touch ? locator.tap() : locator.click();
  }

  async press(...names) {
    for (const name of names) await this.hit(this.button(name));
  }

  pick(cell) {
    return this.hit(this.cells.nth(cell));
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(String(key));
  }

  async type(cell, ...keys) {
    await this.cells.nth(cell).focus();
    await this.keys(...keys);
  }

  /** Types the whole answer. The keys are sent from inside the page, which spares a hundred round trips. */
  async solve(made) {
    await this.cells.first().waitFor();
    await this.cells.evaluateAll((cells, answers) => {
      for (const [cell, digit] of answers) {
        cells[cell].click();
        cells[cell].dispatchEvent(new KeyboardEvent("keydown", { key: digit, bubbles: true }));
      }
    }, answers(made));
    await this.page.locator("#progress", { hasText: "Solved" }).waitFor();
  }

  /** Each cell's text, with a dot for none. */
  async board() {
    return (await this.cells.allTextContents()).map((text) => text || ".").join("");
  }

  /** The cells that have an attribute set to true. */
  where(attribute) {
    return this.cells.evaluateAll(
      (cells, attribute) => cells.flatMap((cell, n) => (cell.getAttribute(attribute) === "true" ? [n] : [])),
      attribute,
    );
  }

  saved(id) {
    return this.page.evaluate((id) => localStorage.getItem(`gridpress/save/${id}`), id);
  }
}

export const spell = (digits) => digits.map((digit) => digit || ".").join("");
