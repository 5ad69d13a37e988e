// The control for each kind of value.

import { element } from "../core/dom.js";
import { choiceControl, suggestingControl, switchControl } from "./choices.js";
import { pathControl, symbolsControl } from "./files.js";
import { textControl } from "./text.js";

/**
 * @typedef {import("./catalog.js").Kind} Kind
 *
 * @typedef {object} Site What a control is given by its setting.
 * @property {import("./book-file.js").BookFile} file
 * @property {import("./catalog.js").Key} key
 * @property {import("./setting.js").Place} place
 * @property {Record<string, string>} attributes They tie the control's main element to its label and help.
 * @property {(value: unknown) => void} choose Saves a value at once.
 * @property {(error: unknown) => void} fail
 *
 * @typedef {object} Control
 * @property {HTMLElement} element
 * @property {(value: any) => void} show
 * @property {() => unknown} [read] What has been typed, or `null` for nothing. It may throw a `RangeError`.
 */

/**
 * @param {Kind} kind
 * @param {Site} site
 * @returns {Control}
 */
export function makeControl(kind, site) {
  switch (kind.type) {
    case "switch":
      return switchControl(site);
    case "choice":
      return choiceControl(kind, site);
    case "form":
      return kind.suggestions.length > 0 ? suggestingControl(kind.suggestions, site) : textControl(site.attributes);
    case "symbols":
      return symbolsControl(kind.suggestions, site);
    case "path":
      return pathControl(kind.accepts, site);
    case "number":
      return numberControl(site);
    case "date":
      return dateControl(site);
    case "percent":
      return percentControl(kind, site);
    case "colour":
      return colourControl(kind.names, site);
    case "sides":
      return sidesControl(site);
    default:
      return textControl(site.attributes, kind.type === "text" && kind.is_long);
  }
}

/**
 * @param {Site} site
 * @returns {Control}
 */
function numberControl(site) {
  const text = textControl({ ...site.attributes, inputmode: "numeric", class: "set-number", placeholder: "Not set" });
  return {
    ...text,
    // Anything else goes as it was typed, since the server knows best what is wrong with it, and can count higher.
    read() {
      const typed = text.read();
      return typed && /^\d+$/.test(typed) && Number.isSafeInteger(Number(typed)) ? Number(typed) : typed;
    },
  };
}

/**
 * @param {Site} site
 * @returns {Control}
 */
function dateControl(site) {
  const input = element("input", { ...site.attributes, type: "date", max: "9999-12-31" });
  return {
    element: input,
    show(value) {
      if (input.value !== (value ?? "")) input.value = value ?? "";
    },
    read() {
      if (input.validity.badInput) throw new RangeError("A date needs its day, its month and its year.");
      return input.value || null;
    },
  };
}

/**
 * @param {{least: number, most: number}} range
 * @param {Site} site
 * @returns {Control}
 */
function percentControl({ least, most }, site) {
  const text = textControl({ ...site.attributes, placeholder: "Auto" });
  const slider = element("input", {
    type: "range",
    min: least,
    max: most,
    step: 5,
    "aria-label": `${site.key.label}, as a slider`,
    oninput: () => text.show(`${slider.value}%`),
    onchange: () => site.choose(`${slider.value}%`),
  });
  return {
    element: element("div", { class: "set-percent" }, slider, text.element),
    show(value) {
      // While the slider is being dragged, the file's value is already out of date.
      if (slider.matches(":active")) return;
      text.show(value);
      slider.value = String(parseFloat(value ?? "100"));
    },
    read: () => text.read()?.replace(/^([\d.]+)\s*%?$/, "$1%") ?? null,
  };
}

/**
 * @param {{name: string, hex: string}[]} names
 * @param {Site} site
 * @returns {Control}
 */
function colourControl(names, site) {
  const text = textControl({ ...site.attributes, placeholder: "Automatic" });
  const mixer = element("input", {
    type: "color",
    title: "Mix a colour",
    "aria-label": `Mix a colour for ${site.key.label}`,
    onchange: () => site.choose(mixer.value),
  });
  const swatches = names.map(({ name, hex }) => {
    const swatch = element("button", {
      type: "button",
      title: name,
      "aria-label": name,
      onclick: () => site.choose(name),
    });
    swatch.style.background = hex;
    return swatch;
  });
  return {
    element: element(
      "div",
      { class: "set-stack" },
      element("div", { class: "set-swatches" }, swatches),
      element("div", { class: "set-row" }, mixer, text.element),
    ),
    show(value) {
      text.show(value);
      const hex = names.find(({ name }) => name === value)?.hex ?? value;
      const mixed = /^#[\da-f]{6}$/i.test(hex) ? hex : "#ffffff";
      // The browser's own picker may be open, so an unchanged value is not set again.
      if (mixer.dataset.shown !== mixed) mixer.value = mixer.dataset.shown = mixed;
      swatches.forEach((swatch, index) => (swatch.ariaPressed = String(names[index].hex === hex)));
    },
    read: text.read,
  };
}

const SIDES = ["top", "bottom", "inside", "outside"];

/**
 * One length for all sides, or one for each. Typing in either form empties the other.
 * @param {Site} site
 * @returns {Control}
 */
function sidesControl(site) {
  const all = textControl({ ...site.attributes, placeholder: "The same on all sides" });
  const sides = SIDES.map((name) => ({ name, ...textControl({ placeholder: "Auto" }) }));
  all.element.addEventListener("input", () => sides.forEach((side) => side.show(null)));
  for (const typed of sides) {
    typed.element.addEventListener("input", () => {
      if (all.read() !== null) for (const side of sides) if (side !== typed) side.show(all.read());
      all.show(null);
    });
  }
  const fields = sides.map((side) => element("label", {}, element("span", {}, side.name), side.element));
  return {
    element: element("div", { class: "set-stack" }, all.element, element("div", { class: "set-sides" }, fields)),
    show(value) {
      const isTable = typeof value === "object";
      all.show(isTable ? null : value);
      for (const side of sides) side.show(isTable ? (value?.[side.name] ?? null) : null);
    },
    read() {
      const given = sides.map((side) => [side.name, side.read()]).filter(([, length]) => length !== null);
      return given.length > 0 ? Object.fromEntries(given) : all.read();
    },
  };
}
