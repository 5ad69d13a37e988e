// The keys that work anywhere on a book's screen, unless the control that has the focus needs them.

import { undo } from "./bar.js";

const TEXT_FIELDS = "textarea, input:not([type=checkbox], [type=radio], [type=range], [type=color], [type=file])";
const USERS_OF_ARROWS = "input, select, textarea, .side > :not(.drawer) *";

/** @type {Record<string, number | undefined>} */
const TURNS = { ArrowLeft: -1, ArrowRight: 1 };

/**
 * @param {import("../core/book.js").Book} book
 * @param {import("../see/desk.js").Desk} desk
 * @param {import("./drawer.js").Drawer} drawer
 * @param {AbortSignal} left
 */
export function listenForShortcuts(book, desk, drawer, left) {
  /** @param {KeyboardEvent} event */
  function actionOf({ key, target, ctrlKey, metaKey, altKey, shiftKey, repeat }) {
    if (!(target instanceof Element) || altKey || shiftKey || document.querySelector("dialog[open]")) return null;
    // Nothing redoes a change, so a key that is held down undoes only one.
    if (ctrlKey || metaKey)
      return key.toLowerCase() === "z" && !repeat && !target.matches(TEXT_FIELDS) ? () => undo(book) : null;
    if (key === "Escape") return () => drawer.close();
    const turn = TURNS[key];
    return turn && !target.matches(USERS_OF_ARROWS) ? () => desk.turn(turn) : null;
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const action = !event.defaultPrevented && actionOf(event);
    if (!action) return;
    event.preventDefault();
    action();
  }
  addEventListener("keydown", onKey, { signal: left });
}
