// The desk on which the book lies open. It asks only for what is on screen, and keeps the old pages until it has the new.

import { element, fill } from "../core/dom.js";
import { complain } from "../core/notices.js";
import { Pager } from "./pager.js";
import { Sheet } from "./sheet.js";
import { sheetSize, spreadAt, turned, within } from "./spreads.js";
import { DeskStatus } from "./status.js";

/** @typedef {import("./spreads.js").Place} Place */

export class Desk {
  /** Where the user has turned to. It is kept while the book is too short for it. @type {Place} */
  #wanted = "cover";
  #isLarger = false;
  /** The puzzle whose card is open. @type {number | null} */
  #selected = null;
  #room = { width: 0, height: 0 };
  /** @type {Sheet[]} */
  #sheets = [];
  /** Names the pictures that were last asked for. */
  #asked = "";
  #isDrawing = false;

  #spread = element("div", { class: "spread" });
  #stage = element(
    "div",
    { class: "stage", role: "group", "aria-label": "Pages. The left and right arrow keys turn them.", tabindex: 0 },
    this.#spread,
  );
  #pager = new Pager(this);
  #status;
  #book;
  #ways;
  #left;

  /**
   * @param {import("../core/book.js").Book} book
   * @param {import("../book/screen.js").Ways} ways
   * @param {AbortSignal} left
   */
  constructor(book, ways, left) {
    this.#book = book;
    this.#ways = ways;
    this.#left = left;
    this.#status = new DeskStatus(book, ways);
    const tip = element("p", { class: "desk-tip" }, "Click a puzzle to replace, move, explain or play it.");
    this.element = element("main", { class: "desk" }, this.#status.element, this.#stage, tip, this.#pager.element);

    const observer = new ResizeObserver(([{ contentRect }]) => {
      this.#room = { width: contentRect.width, height: contentRect.height };
      this.#update();
    });
    observer.observe(this.#stage);
    left.addEventListener("abort", () => observer.disconnect());
    book.watch(() => this.#update());
  }

  get place() {
    const { preview } = this.#book.state;
    return preview ? within(preview, this.#wanted) : this.#wanted;
  }

  get showsPuzzles() {
    return this.#sheets.some(({ puzzles }) => puzzles.some(({ role }) => role === "puzzle"));
  }

  /** @param {Place} place */
  turnTo(place) {
    this.#wanted = place;
    this.#update();
  }

  /** @param {number} direction 1 or -1. */
  turn(direction) {
    const { preview } = this.#book.state;
    const next = preview && turned(preview, spreadAt(preview, this.place, this.#isLarger), direction);
    if (next) this.turnTo(next);
  }

  toggleLarger() {
    this.#isLarger = this.#stage.classList.toggle("is-larger");
    this.#update();
  }

  /** @param {string | null} edition */
  showEdition(edition) {
    this.#tellView(() => edition).catch(complain);
  }

  /** @param {number | null} number */
  select(number) {
    this.#selected = number;
    for (const button of this.#puzzleButtons())
      button.classList.toggle("is-selected", button.dataset.number === String(number));
  }

  focus() {
    (this.#puzzleButtons().find((button) => button.matches(".is-selected")) ?? this.#stage).focus();
  }

  #puzzleButtons() {
    return [...this.#spread.querySelectorAll("button")].filter((button) => button.dataset.number);
  }

  /** @param {() => string | null} edition It is read when the request is sent, which is after any choice of another. */
  #tellView(edition) {
    return this.#book.act("view", () => ({ edition: edition(), page: this.place === "cover" ? 1 : this.place }));
  }

  #update() {
    const { preview, findings } = this.#book.state;
    this.#pager.element.hidden = !preview;
    this.#spread.hidden = !preview;
    if (!preview) return;
    const spread = spreadAt(preview, this.place, this.#isLarger);
    this.#pager.show(preview, this.place, spread, this.#isLarger);
    for (const sheet of this.#sheets) sheet.mark(findings);
    if (this.#room.width > 0 && this.#room.height > 0) this.#draw(preview, spread);
  }

  /**
   * One spread is drawn at a time, so a held key or a dragged slider skips what the server could not keep up with.
   * @param {import("../core/book.js").Preview} preview
   * @param {(Place | null)[]} spread
   */
  async #draw(preview, spread) {
    const { version } = preview;
    const size = sheetSize(preview, spread, this.#room, this.#isLarger);
    const pixels = Math.round(size.width * devicePixelRatio);
    const asked = JSON.stringify([version, spread, pixels]);
    if (this.#isDrawing || asked === this.#asked || this.#left.aborted) return;
    this.#asked = asked;
    this.#isDrawing = true;
    this.#stage.setAttribute("aria-busy", "true");
    try {
      const sheets = spread.map((place) =>
        place === null ? null : Sheet.draw(this.#book, { place, version, pixels }, this.#ways, this.#left),
      );
      this.#lay(await Promise.all(sheets), size);
      this.#status.showFailure(null);
    } catch (error) {
      // Pages that a newer version has replaced are no loss.
      if (this.#book.state.preview?.version === version) this.#status.showFailure(error);
    }
    this.#isDrawing = false;
    this.#stage.setAttribute("aria-busy", "false");
    this.#update();
  }

  /**
   * @param {(Sheet | null)[]} spread
   * @param {import("./spreads.js").Size} size
   */
  #lay(spread, { width, height }) {
    const sheets = spread.flatMap((sheet) => sheet ?? []);
    const hasTurned = sheets[0].place !== this.#sheets[0]?.place;
    const focused = this.#spread.contains(document.activeElement) ? document.activeElement : null;
    this.#sheets = sheets;
    this.#spread.style.setProperty("--sheet-width", `${width}px`);
    this.#spread.style.setProperty("--sheet-height", `${height}px`);
    this.#spread.classList.toggle("is-bound", spread.length === 2);
    fill(
      this.#spread,
      spread.map((sheet) => sheet?.element ?? element("div", { class: "no-sheet" })),
    );
    this.select(this.#selected);
    if (focused)
      (this.#puzzleButtons().find((button) => button.textContent === focused.textContent) ?? this.#stage).focus();
    if (!hasTurned) return;
    this.#stage.scrollTo(0, 0);
    // This only tells the server what to draw first, so nothing is lost if it fails.
    this.#tellView(() => this.#book.state.edition).catch(() => {});
  }
}
