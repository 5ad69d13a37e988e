// The controls under the desk, which turn the pages.

import { changeDetector, element, fill, setAvailable, setText } from "../core/dom.js";
import { icon, iconButton } from "../core/icons.js";
import { nameOf, turned } from "./spreads.js";

/** @typedef {import("./spreads.js").Place} Place */

export class Pager {
  #chapters = element("select", { "aria-label": "Go to a chapter" });
  #slider = element("input", { type: "range", "aria-label": "Place in the book" });
  #field = element("input", { id: "page-on-view", inputmode: "numeric", autocomplete: "off", placeholder: "–" });
  #total = element("span");
  #spoken = element("span", { class: "unseen", role: "status" });
  #chaptersChanged = changeDetector();
  #placeChanged = changeDetector();
  #previous;
  #next;
  #cover;
  #larger;

  /** @param {import("./desk.js").Desk} desk */
  constructor(desk) {
    this.#previous = iconButton("previous", "Previous page", () => desk.turn(-1));
    this.#next = iconButton("next", "Next page", () => desk.turn(1));
    this.#cover = element(
      "button",
      { class: "plain", onclick: () => desk.turnTo(desk.place === "cover" ? 1 : "cover") },
      icon("book"),
      "Cover",
    );
    this.#larger = element("button", { class: "plain", onclick: () => desk.toggleLarger() }, icon("larger"), "Larger");
    this.#chapters.addEventListener("change", () => desk.turnTo(Number(this.#chapters.value)));
    this.#slider.addEventListener("input", () => desk.turnTo(this.#slider.valueAsNumber));
    this.#field.addEventListener("focus", () => this.#field.select());
    this.#field.addEventListener("change", () => {
      const page = Number.parseInt(this.#field.value, 10);
      if (page >= 1) desk.turnTo(page);
      this.#showPage(desk.place);
    });
    this.element = element(
      "nav",
      { class: "pager", "aria-label": "Turn the pages" },
      this.#cover,
      this.#chapters,
      this.#previous,
      this.#slider,
      this.#next,
      element(
        "p",
        { class: "pager-page" },
        element("label", { for: this.#field.id }, "Page"),
        this.#field,
        this.#total,
      ),
      this.#larger,
      this.#spoken,
    );
  }

  /**
   * @param {import("../core/book.js").Preview} preview
   * @param {Place} place
   * @param {(Place | null)[]} spread
   * @param {boolean} isLarger
   */
  show(preview, place, spread, isLarger) {
    const page = place === "cover" ? 0 : place;
    const open = spread.flatMap((sheet) => (sheet ? nameOf(sheet) : [])).join(" and ");
    setAvailable(this.#previous, turned(preview, spread, -1) !== null);
    setAvailable(this.#next, turned(preview, spread, 1) !== null);
    this.#cover.hidden = !preview.cover;
    this.#cover.setAttribute("aria-pressed", String(place === "cover"));
    this.#larger.setAttribute("aria-pressed", String(isLarger));
    Object.assign(this.#slider, { min: preview.cover ? 0 : 1, max: preview.pages, value: page });
    this.#slider.setAttribute("aria-valuetext", nameOf(place));
    if (this.#placeChanged(place)) this.#showPage(place);
    setText(this.#total, `of ${preview.pages.toLocaleString("en")}`);
    setText(this.#spoken, open);

    const chapters = stopsOf(preview);
    if (this.#chaptersChanged(chapters)) {
      const prompt = element("option", { value: 0, hidden: true }, "Go to a chapter…");
      fill(
        this.#chapters,
        prompt,
        chapters.map(({ title, page }) => new Option(title, String(page))),
      );
    }
    this.#chapters.value = String(chapters.filter((chapter) => chapter.page <= page).at(-1)?.page ?? 0);
  }

  /** @param {Place} place */
  #showPage(place) {
    this.#field.value = place === "cover" ? "" : String(place);
  }
}

/**
 * The first page and the chapters. Of two on one page only the later is kept, since the list shows one for each page.
 * @param {import("../core/book.js").Preview} preview
 */
function stopsOf({ chapters }) {
  const stops = [{ title: "First page", page: 1 }, ...chapters];
  return stops.filter(({ page }, index) => page !== stops[index + 1]?.page);
}
