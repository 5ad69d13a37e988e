// The bar above a book: its title, what it comes to in print, and Undo and Finish.

import { addressOf } from "../core/api.js";
import { changeDetector, element, fill, setAvailable, setText } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { complain, tell } from "../core/notices.js";
import { counted } from "../core/words.js";

/** @typedef {import("../core/book.js").Book} Book */

const MILLIMETRES_AN_INCH = 25.4;

/**
 * @param {Book} book
 * @param {HTMLElement} findings
 * @param {{chooseEdition: (name: string | null) => void, choosePrinter: () => void, finish: () => void}} actions
 */
export function topBar(book, findings, { chooseEdition, choosePrinter, finish }) {
  return element(
    "header",
    { class: "bar" },
    element(
      "div",
      { class: "bar-book" },
      element(
        "a",
        { class: "button plain square", href: addressOf(), "aria-label": "All books", title: "All books" },
        icon("previous"),
      ),
      heading(book),
    ),
    editionChooser(book, chooseEdition),
    facts(book, choosePrinter),
    element(
      "div",
      { class: "bar-actions" },
      findings,
      undoButton(book),
      element("button", { class: "primary", onclick: finish }, "Finish"),
    ),
  );
}

/** @param {Book} book */
function heading(book) {
  const title = element("h1", { tabindex: -1 });
  const summary = element("p", { class: "quiet" });
  book.watch((state) => {
    const { preview } = state;
    const name = state.title || "Your book";
    document.title = `${name} – gridpress`;
    title.title = state.path;
    setText(title, name);
    const volume = state.stated?.volume ? [`Volume ${state.stated.volume}`] : [];
    const make = preview ? [counted(preview.puzzles, "puzzle"), preview.trim, preview.printer] : [];
    setText(summary, [...volume, ...make].join(" · "));
  });
  return element("div", { class: "bar-title" }, title, summary);
}

/**
 * @param {Book} book
 * @param {(name: string | null) => void} choose
 */
function editionChooser(book, choose) {
  const select = element("select", { id: "edition-on-view" });
  select.addEventListener("change", () => choose(select.value || null));
  const chooser = element(
    "div",
    { class: "bar-edition" },
    element("label", { for: select.id, class: "quiet" }, "Edition"),
    select,
  );
  const hasChanged = changeDetector();
  book.watch(({ editions, edition }) => {
    if (!hasChanged([editions, edition])) return;
    chooser.hidden = editions.length === 0;
    fill(
      select,
      new Option("Main edition", ""),
      editions.map((name) => new Option(name, name)),
    );
    select.value = edition ?? "";
  });
  return chooser;
}

/**
 * @param {Book} book
 * @param {() => void} choosePrinter
 */
function facts(book, choosePrinter) {
  const list = element("dl", { class: "facts" });
  /**
   * @param {string} name
   * @param {import("../core/dom.js").Child} value
   * @param {string | false} [aside]
   */
  const fact = (name, value, aside) =>
    element(
      "div",
      {},
      element("dt", {}, name),
      element("dd", {}, value || "–", aside && element("span", {}, ` ${aside}`)),
    );
  const hasChanged = changeDetector();
  book.watch(({ preview, stated, inherited, edition }) => {
    const { pages, spine = null, cost = null } = preview ?? {};
    list.classList.toggle("is-old", !preview?.is_current);
    // Someone who means to publish must not overlook that the book is still made for a printer at home.
    const isForHome =
      preview !== null && edition === null && (stated?.printer ?? inherited.printer ?? "home") === "home";
    if (!hasChanged([pages, spine, cost, isForHome])) return;
    const noCost = isForHome && element("button", { class: "link", onclick: choosePrinter }, "Choose a printer");
    fill(
      list,
      fact("Pages", pages?.toLocaleString("en")),
      fact(
        "Spine",
        spine !== null && `${spine.toFixed(3)} in`,
        spine !== null && `${(spine * MILLIMETRES_AN_INCH).toFixed(1)} mm`,
      ),
      fact("Print cost", cost === null ? noCost : `$${cost.toFixed(2)}`, cost !== null && "estimate"),
    );
  });
  return list;
}

/** @param {Book} book */
function undoButton(book) {
  const button = element(
    "button",
    { class: "plain", "aria-keyshortcuts": "Control+Z", onclick: () => undo(book) },
    icon("undo"),
    "Undo",
  );
  book.watch((state) => {
    setAvailable(button, state.undo !== null);
    button.title = state.undo === null ? "There is nothing to undo" : `Undo ${state.undo} (Ctrl+Z)`;
  });
  return button;
}

/**
 * A click on Undo also leaves a field, which saves it. So what there is to undo is known only after that.
 * @param {Book} book
 */
export async function undo(book) {
  await book.settled();
  const change = book.state.undo;
  if (change !== null) await book.act("undo").then(() => tell(`Undone: ${change}`), complain);
}
