// The start: a new book from a starter, or one that is there already.

import { addressOf, get } from "../core/api.js";
import { element } from "../core/dom.js";
import { showHalt } from "../core/halt.js";
import { icon, logo } from "../core/icons.js";
import { askForPath, askForTitle } from "./prompts.js";
import { starterCards } from "./starters.js";

/** @typedef {{folder: string, recent: {id: string, title: string, path: string}[]}} Library */

const HEARTBEAT_MILLISECONDS = 3000;

export class StartScreen {
  /**
   * @param {import("./starters.js").Starter[]} starters
   * @param {Library} library
   * @param {AbortSignal} left
   */
  constructor(starters, library, left) {
    document.title = "gridpress";
    const cards = starterCards(starters, (starter) => askForTitle(this.element, starter, library.folder), left);
    /** @type {HTMLElement} */
    this.element = element(
      "div",
      { class: "start" },
      element(
        "main",
        {},
        element("h1", { tabindex: -1 }, "What would you like to make?"),
        element(
          "p",
          { class: "quiet" },
          "Each of these is a whole book, with its puzzles and answers. Choose the nearest, and make it yours.",
        ),
        cards,
      ),
      element(
        "aside",
        { "aria-labelledby": "your-books" },
        logo(),
        element("h2", { id: "your-books" }, "Your books"),
        recentBooks(library.recent),
        element("button", { onclick: () => askForPath(this.element) }, icon("folder"), "Open another book…"),
      ),
    );
    watchServer(left);
  }
}

/** @param {Library["recent"]} recent */
function recentBooks(recent) {
  if (recent.length === 0)
    return element("p", { class: "no-books" }, "The books that you make or open will be listed here.");
  const links = recent.map(({ id, title, path }) =>
    element(
      "a",
      { href: addressOf(id), title: path },
      icon("book"),
      element("strong", {}, title),
      element("span", {}, element("bdi", {}, path.replace(/[\\/]book\.toml$/, ""))),
    ),
  );
  return element(
    "ul",
    { class: "recent" },
    links.map((link) => element("li", {}, link)),
  );
}

/**
 * No request waits on this screen, so only by asking does it learn that gridpress has stopped.
 * @param {AbortSignal} left
 */
function watchServer(left) {
  const ask = () =>
    get("books", left).then(
      () => showHalt(null),
      (error) => left.aborted || showHalt(error),
    );
  const timer = setInterval(ask, HEARTBEAT_MILLISECONDS);
  left.addEventListener("abort", () => clearInterval(timer));
}
