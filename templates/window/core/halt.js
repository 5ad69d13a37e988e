// What covers the window when it cannot go on: why, and what to do.

import { Refusal, Unreachable, addressOf } from "./api.js";
import { element, fill, withCode } from "./dom.js";
import { logo } from "./icons.js";
import { reasonOf } from "./words.js";

const START_AGAIN = "start gridpress again: double-click the program, or run `gridpress open`. It opens a new tab.";

export const halt = element("dialog", {
  class: "halt",
  role: "alertdialog",
  tabindex: -1,
  closedby: "none",
  "aria-labelledby": "halt-title",
  "aria-describedby": "halt-advice",
  oncancel: (/** @type {Event} */ event) => event.preventDefault(),
});

/** @param {unknown} error */
function explain(error) {
  if (error instanceof Unreachable) {
    const advice = ["Your books are safe. Each change was saved as you made it.", `To go on, ${START_AGAIN}`];
    return { title: "gridpress has stopped", advice };
  }
  if (error instanceof Refusal && error.isLockedOut) {
    const advice = [
      "So that no other page can reach your books, gridpress makes a new address each time it starts. This one is old, or has lost its end.",
      `Copy the whole address that gridpress printed, or ${START_AGAIN}`,
    ];
    return { title: "This address does not open gridpress", advice };
  }
  return { title: "This cannot be opened", advice: [reasonOf(error)], hasWayBack: true };
}

/** @param {unknown} error Why the window cannot go on, or `null` once it can. */
export function showHalt(error) {
  if (!error) return halt.close();
  if (halt.open) return;
  const { title, advice, hasWayBack } = explain(error);
  fill(
    halt,
    logo(),
    element("h1", { id: "halt-title" }, title),
    element(
      "div",
      { id: "halt-advice" },
      advice.map((text) => element("p", {}, withCode(text))),
    ),
    hasWayBack && element("a", { class: "button", href: addressOf() }, "Go to your books"),
  );
  halt.showModal();
}
