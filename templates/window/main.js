// Shows the screen that the address names: a book, or else the start.

import { BookScreen } from "./book/screen.js";
import { fromAddress, get } from "./core/api.js";
import { Book } from "./core/book.js";
import { element } from "./core/dom.js";
import { halt, showHalt } from "./core/halt.js";
import { clearNotice, notices } from "./core/notices.js";
import { StartScreen } from "./start/screen.js";

const holder = element("div", { class: "screen" });
let visit = new AbortController();

/** @param {AbortSignal} left Tells the screen that the user has left it. */
async function openScreen(left) {
  const id = fromAddress("book");
  const catalog = await get("catalog", left);
  if (!id) return new StartScreen(catalog.starters, await get("books", left), left);
  return new BookScreen(await Book.open(id, left), catalog, left);
}

async function followAddress() {
  visit.abort();
  visit = new AbortController();
  const left = visit.signal;
  showHalt(null);
  clearNotice();
  holder.replaceChildren(element("p", { class: "opening quiet", role: "status" }, "Opening…"));
  try {
    const screen = await openScreen(left);
    holder.replaceChildren(screen.element);
    screen.element.querySelector("h1")?.focus();
  } catch (error) {
    if (left.aborted) return;
    holder.replaceChildren();
    showHalt(error);
  }
}

document.body.append(holder, notices, halt);
addEventListener("hashchange", followAddress);
followAddress();
