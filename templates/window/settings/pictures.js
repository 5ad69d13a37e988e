// Pictures of variants and themes, and the dialog in which a variant is chosen by its picture.

import { showPicture } from "../core/api.js";
import { element, newId } from "../core/dom.js";
import { matches } from "./catalog.js";

/** @typedef {import("./catalog.js").Variant} Variant */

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
 * A family's picture, which chooses one of its sizes, and a button for each size if it has several.
 * @param {Variant[]} sizes
 * @param {string | null | undefined} current
 * @param {(name: string) => void} choose
 */
function familyTile(sizes, current, choose) {
  const shown = sizes.find(({ name }) => name === current) ?? sizes.find(({ usual }) => usual) ?? sizes[0];
  /** @param {Variant} variant */
  const choosing = ({ name }) => ({
    type: "button",
    "aria-current": name === current && "true",
    onclick: () => choose(name),
  });
  const face = element(
    "button",
    { ...choosing(shown), class: "set-family-face", "data-variant": sizes.length === 1 && shown.name },
    lazyPicture(`pictures/variant/${shown.name}`),
    element("strong", {}, shown.family),
    " ",
    element("span", { class: "set-help" }, shown.summary),
  );
  const buttons = sizes
    .slice()
    .sort((a, b) => parseInt(a.size) - parseInt(b.size))
    .map((size) =>
      element(
        "button",
        { ...choosing(size), "data-variant": size.name, "aria-label": `${size.family} ${size.size}` },
        size.size,
      ),
    );
  const row = sizes.length > 1 ? [element("div", { class: "set-family-sizes" }, buttons)] : [];
  return element("div", { class: "set-family" }, face, ...row);
}

/**
 * @param {Variant[]} variants
 * @param {string | null} [current]
 * @returns {Promise<string | null>} The name of the chosen variant, if the user chooses one.
 */
export function chooseVariant(variants, current) {
  const families = variants
    .filter(({ usual }) => usual)
    .map(({ family }) => variants.filter((variant) => variant.family === family));
  const tiles = families.map((sizes) => familyTile(sizes, current, (name) => dialog.close(name)));
  const none = element("p", { class: "set-empty", hidden: true }, "No kind of puzzle has these words.");
  const search = element("input", {
    type: "search",
    placeholder: "Search",
    "aria-label": "Search the kinds of puzzle",
    oninput() {
      /** @param {Variant} variant */
      const isFound = ({ name, title, summary }) => matches(`${name} ${title} ${summary}`, search.value);
      tiles.forEach((tile, index) => (tile.hidden = !families[index].some(isFound)));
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
