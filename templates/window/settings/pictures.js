// Pictures of variants and themes, and the dialog in which a variant is chosen by its picture.

import { showPicture } from "../core/api.js";
import { element, newId } from "../core/dom.js";
import { matches } from "./catalog.js";

/** A browser has six connections to a server, and slow pictures must leave some for saving and for the pages. */
const MOST_AT_ONCE = 2;

/** The pictures in view that have not been asked for. @type {Set<HTMLImageElement>} */
const wanted = new Set();
let underWay = 0;

const watcher = new IntersectionObserver((sightings) => {
  for (const { target, isIntersecting } of sightings) {
    const image = /** @type {HTMLImageElement} */ (target.firstElementChild);
    if (isIntersecting) wanted.add(image);
    else wanted.delete(image);
  }
  fetchWanted();
});

function fetchWanted() {
  for (const image of wanted) {
    if (underWay === MOST_AT_ONCE) return;
    const frame = /** @type {HTMLElement} */ (image.parentElement);
    wanted.delete(image);
    watcher.unobserve(frame);
    underWay += 1;
    // Its name stands beside a picture, so a choice can do without one that fails.
    Promise.allSettled([showPicture(image, image.dataset.path ?? "")]).then(([{ status }]) => {
      image.hidden = status === "rejected";
      frame.classList.remove("is-waiting");
      underWay -= 1;
      fetchWanted();
    });
  }
}

/**
 * A picture that is only fetched when it comes into view, since the server has to draw it.
 * @param {string} path
 */
export function lazyPicture(path) {
  const image = element("img", { alt: "", hidden: true, draggable: "false", "data-path": path });
  const frame = element("span", { class: "set-picture is-waiting" }, image);
  watcher.observe(frame);
  return frame;
}

/**
 * @param {import("./catalog.js").Variant[]} variants
 * @param {string | null} [current]
 * @returns {Promise<string | null>} The name of the chosen variant, if the user chooses one.
 */
export function chooseVariant(variants, current) {
  const tiles = variants.map(({ name, title, summary }) =>
    element(
      "button",
      {
        type: "button",
        "data-variant": name,
        "aria-current": name === current && "true",
        onclick: () => dialog.close(name),
      },
      lazyPicture(`pictures/variant/${name}`),
      element("strong", {}, title),
      " ",
      element("span", { class: "set-help" }, summary),
    ),
  );
  const none = element("p", { class: "set-empty", hidden: true }, "No kind of puzzle has these words.");
  const search = element("input", {
    type: "search",
    placeholder: "Search",
    "aria-label": "Search the kinds of puzzle",
    oninput() {
      for (const tile of tiles) tile.hidden = !matches(`${tile.dataset.variant} ${tile.textContent}`, search.value);
      none.hidden = tiles.some((tile) => !tile.hidden);
    },
  });
  const heading = element("h2", { id: newId() }, "Choose a kind of puzzle");
  const cancel = element("button", { type: "button", onclick: () => dialog.close() }, "Cancel");
  const dialog = element(
    "dialog",
    { class: "set-variants", "aria-labelledby": heading.id },
    element("div", { class: "set-variants-head" }, heading, search, cancel),
    element("div", { class: "set-variants-tiles" }, tiles, none),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      for (const frame of dialog.querySelectorAll(".set-picture")) watcher.unobserve(frame);
      for (const image of dialog.querySelectorAll("img")) wanted.delete(image);
      dialog.remove();
      resolve(dialog.returnValue || null);
    });
  });
}
