// One page, or the cover, as it will print, with its puzzles to click and its findings.

import { get, showPicture } from "../core/api.js";
import { changeDetector, element, fill } from "../core/dom.js";
import { findingMark } from "../proofread/findings.js";
import { nameOf } from "./spreads.js";

/**
 * @typedef {import("./spreads.js").Place} Place
 * @typedef {import("../book/screen.js").Ways} Ways
 * @typedef {{number: number, role: "puzzle" | "answer", area: number[]}} PlacedPuzzle
 */

export class Sheet {
  #mark = element("div", { class: "sheet-mark" });
  #findingsChanged = changeDetector();
  #ways;

  /**
   * @param {Place} place
   * @param {HTMLImageElement} image
   * @param {PlacedPuzzle[]} puzzles
   * @param {Ways} ways
   */
  constructor(place, image, puzzles, ways) {
    this.place = place;
    this.puzzles = puzzles;
    this.#ways = ways;
    this.element = element(
      "div",
      { class: "sheet" },
      image,
      this.#mark,
      puzzles.map((puzzle) => puzzleButton(puzzle, ways)),
    );
  }

  /**
   * A sheet whose picture is ready to be shown.
   * @param {import("../core/book.js").Book} book
   * @param {{place: Place, version: number, pixels: number}} wanted
   * @param {Ways} ways
   * @param {AbortSignal} left
   */
  static async draw(book, { place, version, pixels }, ways, left) {
    const image = element("img", { alt: nameOf(place), draggable: "false" });
    await showPicture(image, book.path(`pages/${place}?width=${pixels}&version=${version}`), left);
    // The picture waits until its page is laid out, and only then is it known where the puzzles are.
    const puzzles = place === "cover" ? [] : await get(book.path(`pages/${place}/puzzles?version=${version}`), left);
    return new Sheet(place, image, puzzles, ways);
  }

  /** @param {import("../core/book.js").Finding[]} findings Those of the whole book. */
  mark(findings) {
    const own = findings.filter(({ page }) => page === this.place);
    if (!this.#findingsChanged(own)) return;
    const worst = own.find(({ severity }) => severity === "error") ?? own.at(0);
    this.element.dataset.severity = worst?.severity ?? "";
    fill(this.#mark, worst && findingMark(worst, own.length - 1, this.#ways));
  }
}

/**
 * @param {PlacedPuzzle} puzzle
 * @param {Ways} ways
 */
function puzzleButton({ number, role, area }, ways) {
  const label = `${role === "puzzle" ? "Puzzle" : "Answer"} ${number}`;
  const button = element(
    "button",
    { class: "on-page", "data-number": number, onclick: () => ways.toPuzzle(number) },
    element("span", {}, label),
  );
  const [left, top, width, height] = area.map((share) => `${share * 100}%`);
  Object.assign(button.style, { left, top, width, height });
  return button;
}
