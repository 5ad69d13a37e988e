// The screen of one book. It puts the bar, the settings and the pages together, and leads from each to the others.

import { get } from "../core/api.js";
import { element } from "../core/dom.js";
import { showHalt } from "../core/halt.js";
import { complain } from "../core/notices.js";
import { FinishDialog } from "../finish/dialog.js";
import { PuzzleCard } from "../proofread/card.js";
import { findingsButton, FindingsList } from "../proofread/findings.js";
import { Desk } from "../see/desk.js";
import { SettingsPanel } from "../settings/panel.js";
import { topBar } from "./bar.js";
import { Drawer } from "./drawer.js";
import { listenForShortcuts } from "./shortcuts.js";

/**
 * @typedef {object} Ways Where any part of the screen can send the user.
 * @property {(place: import("../see/spreads.js").Place) => void} toPlace
 * @property {(key: string) => void} toSetting
 * @property {(number: number) => void} toPuzzle
 * @property {() => void} toFindings
 */

export class BookScreen {
  #book;
  #desk;

  /**
   * @param {import("../core/book.js").Book} book
   * @param {any} catalog
   * @param {AbortSignal} left
   */
  constructor(book, catalog, left) {
    const panel = new SettingsPanel(book, catalog);
    const drawer = new Drawer(panel.element, () => desk.focus());
    /** @type {Ways} */
    const ways = {
      toPlace: (place) => desk.turnTo(place),
      toSetting(key) {
        drawer.close();
        panel.reveal(key);
      },
      toPuzzle(number) {
        const card = new PuzzleCard(book, number, {
          turnTo: ways.toPlace,
          select: (chosen) => desk.select(chosen),
          close: () => drawer.close(),
        });
        drawer.open(card);
        desk.select(number);
      },
      toFindings: () => drawer.open(new FindingsList(book, ways)),
    };
    const desk = new Desk(book, ways, left);
    const finish = new FinishDialog(book, ways);
    this.#book = book;
    this.#desk = desk;

    this.element = element(
      "div",
      { class: "book-screen" },
      topBar(book, findingsButton(book, ways), {
        chooseEdition: (name) => desk.showEdition(name),
        choosePrinter: () => ways.toSetting("printer"),
        finish: () => finish.run(),
      }),
      element("aside", { class: "side", "aria-label": "Settings and proofreading" }, panel.element, drawer.element),
      desk.element,
      finish.element,
    );

    panel.addEventListener("group", (event) =>
      this.#showGroup(/** @type {CustomEvent} */ (event).detail).catch(complain),
    );
    book.addEventListener("connection", () => showHalt(book.lost));
    listenForShortcuts(book, desk, drawer, left);
    left.addEventListener("abort", () => {
      drawer.close();
      panel.close();
      book.close();
    });
  }

  /**
   * Turns to where a group of settings has its effect, unless that is in view already.
   * @param {string} group
   */
  async #showGroup(group) {
    const desk = this.#desk;
    if (group === "cover") desk.turnTo("cover");
    else if (group === "contents" && desk.place === "cover") desk.turnTo(1);
    else if (["puzzles", "page"].includes(group) && !desk.showsPuzzles && this.#book.state.preview?.puzzles) {
      const from = desk.place;
      const { page } = await get(this.#book.path("puzzles/1"));
      if (desk.place === from) desk.turnTo(page);
    }
  }
}
