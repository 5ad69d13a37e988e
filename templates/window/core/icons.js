// Small line drawings, in the colour of the text around them.

import { element } from "./dom.js";

const SVG = "http://www.w3.org/2000/svg";
const RING = "M10 2.5a7.5 7.5 0 1 0 0 15 7.5 7.5 0 0 0 0-15z";

/** Each is drawn on a square of 20 units. */
const PATHS = {
  answer: "M3.5 3.5h13v13h-13zM7 10l2.2 2.2L13 8",
  book: "M10 5.5C8.5 4.2 6 3.8 2.5 4v11.5c3.5-.2 6 .2 7.5 1.5 1.5-1.3 4-1.7 7.5-1.5V4c-3.5-.2-6 .2-7.5 1.5zV17",
  check: "M4 10.5l4 4 8-9",
  close: "M5 5l10 10M15 5L5 15",
  copy: "M7.5 7.5h9v9h-9zM12.5 7.5v-4h-9v9h4",
  drop: "M3.5 5.5h13M8 5.5V3h4v2.5M5 5.5L6 17h8l1-11.5",
  error: `${RING}M10 6v4.5M10 13.5v.1`,
  file: "M5 2.5h6.5L15.5 6.5v11H5zM11.5 2.5v4h4",
  folder: "M2.5 4.5h5l2 2h8v9.5h-15z",
  good: `${RING}M6.8 10.2l2.2 2.2 4.2-4.6`,
  larger: "M9 3.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11zM13 13l4 4M6.5 9h5M9 6.5v5",
  next: "M7.5 4.5L13 10l-5.5 5.5",
  play: "M6 4l10 6-10 6z",
  plus: "M10 4v12M4 10h12",
  previous: "M12.5 4.5L7 10l5.5 5.5",
  replace: "M3.5 9a6.5 6.5 0 0 1 12-2.5M16 3v4h-4M16.5 11a6.5 6.5 0 0 1-12 2.5M4 17v-4h4",
  undo: "M7 4L3.5 7.5 7 11M3.5 7.5H12a4.25 4.25 0 0 1 0 8.5H8",
  warning: "M10 3l8 13.5H2zM10 8v4M10 14.3v.1",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const path = document.createElementNS(SVG, "path");
  path.setAttribute("d", PATHS[name]);
  const drawing = document.createElementNS(SVG, "svg");
  drawing.setAttribute("viewBox", "0 0 20 20");
  drawing.setAttribute("class", "line-icon");
  drawing.setAttribute("aria-hidden", "true");
  drawing.append(path);
  return drawing;
}

/**
 * A button that shows only an icon.
 * @param {IconName} name
 * @param {string} label
 * @param {() => void} onclick
 */
export function iconButton(name, label, onclick) {
  return element(
    "button",
    { type: "button", class: "plain square", "aria-label": label, title: label, onclick },
    icon(name),
  );
}

export function logo() {
  return element("p", { class: "logo" }, element("img", { src: "/icon.svg", alt: "" }), "gridpress");
}
