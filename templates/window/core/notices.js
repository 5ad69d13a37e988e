// A short message at the foot of the window, about what has just happened.

import { Unreachable } from "./api.js";
import { element, fill, withCode } from "./dom.js";
import { icon, iconButton } from "./icons.js";
import { reasonOf } from "./words.js";

const SHOWN_MILLISECONDS = 6000;

export const notices = element("div", { class: "notices", role: "status" });
let timer = 0;

export function clearNotice() {
  clearTimeout(timer);
  fill(notices);
}

/** @param {string} text */
export function tell(text) {
  clearNotice();
  fill(notices, element("p", { class: "notice" }, icon("check"), text));
  timer = setTimeout(clearNotice, SHOWN_MILLISECONDS);
}

/**
 * A failure stays until it is dismissed. That gridpress has stopped is said elsewhere, over the whole window.
 * @param {unknown} error
 */
export function complain(error) {
  if (error instanceof Unreachable) return;
  clearNotice();
  const reason = element("span", {}, withCode(reasonOf(error)));
  fill(
    notices,
    element("p", { class: "notice is-wrong" }, icon("error"), reason, iconButton("close", "Dismiss", clearNotice)),
  );
}
