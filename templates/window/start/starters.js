// A card for each starter, with its cover and a page behind that.

import { showPicture } from "../core/api.js";
import { element } from "../core/dom.js";

/** @typedef {{name: string, title: string, about: string}} Starter */

/** A browser has six connections to a server. Slow pictures must leave some for what the user does meanwhile. */
const PICTURES_AT_ONCE = 2;

/**
 * @param {Starter[]} starters
 * @param {(starter: Starter) => void} choose
 * @param {AbortSignal} left
 */
export function starterCards(starters, choose, left) {
  /** @type {{frame: HTMLElement, path: string}[]} */
  const waiting = [];
  const cards = starters.map((starter) => {
    const frames = ["front", "page"].map((side) => {
      const frame = element("span", { class: `starter-${side}` });
      waiting.push({ frame, path: `pictures/starter/${starter.name}/${side}` });
      return frame;
    });
    const about = `about-${starter.name}`;
    return element(
      "button",
      { class: "starter", "aria-describedby": about, onclick: () => choose(starter) },
      element("span", { class: "starter-pictures" }, frames),
      element("strong", {}, starter.title),
      element("span", { id: about, class: "quiet", "aria-hidden": "true" }, starter.about),
    );
  });

  async function drawWaiting() {
    for (let next = waiting.shift(); next && !left.aborted; next = waiting.shift()) {
      const { frame, path } = next;
      const image = element("img", { alt: "" });
      await showPicture(image, path, left).then(
        () => frame.append(image),
        () => frame.remove(),
      );
    }
  }
  for (let lane = 0; lane < PICTURES_AT_ONCE; lane++) drawWaiting();

  return element(
    "ul",
    { class: "starters" },
    cards.map((card) => element("li", {}, card)),
  );
}
