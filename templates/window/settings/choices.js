// Controls that offer a choice, which is saved as soon as it is made.

import { element, newId } from "../core/dom.js";
import { chooseVariant, lazyPicture } from "./pictures.js";
import { textControl } from "./text.js";

/**
 * @typedef {import("./catalog.js").Option} Option
 * @typedef {import("./controls.js").Site} Site
 * @typedef {import("./controls.js").Control} Control
 */

/** The most characters that fit side by side in a row of buttons. */
const LONGEST_ROW = 32;

const AUTOMATIC = { value: null, label: "Automatic" };

/**
 * @param {Site} site
 * @returns {Control}
 */
export function switchControl(site) {
  if (typeof site.key.default !== "boolean") {
    const answers = [AUTOMATIC, { value: true, label: "Yes" }, { value: false, label: "No" }];
    const row = buttonRow(answers, site);
    return { ...row, show: (value) => row.show(value === null ? null : isOn(value)) };
  }
  const box = element("input", {
    ...site.attributes,
    type: "checkbox",
    role: "switch",
    onchange: () => site.choose(box.checked),
  });
  return { element: box, show: (value) => (box.checked = isOn(value)) };
}

/**
 * A book file may spell a switch in several ways.
 * @param {unknown} value
 */
function isOn(value) {
  return /^(true|yes|on)$/i.test(String(value));
}

/**
 * @param {{of: string | null, options: Option[]}} kind
 * @param {Site} site
 * @returns {Control}
 */
export function choiceControl({ of, options }, site) {
  if (of === "variant") return variantControl(site);
  const named = options.map(({ name, label }) => ({ value: name, label }));
  if (of === "theme") return buttonRow(named, site, (name) => lazyPicture(`pictures/theme/${name}/front`));
  const all = site.key.default === null && of === null ? [AUTOMATIC, ...named] : named;
  const fitsInRow = all.length <= 3 && all.map(({ label }) => label).join("").length <= LONGEST_ROW;
  return fitsInRow ? buttonRow(all, site) : menu(options, site);
}

/**
 * @param {{value: unknown, label: string}[]} options
 * @param {Site} site
 * @param {(value: unknown) => HTMLElement} [pictureOf]
 * @returns {Control}
 */
function buttonRow(options, site, pictureOf) {
  const name = newId();
  const radios = options.map(({ value }) =>
    element("input", { type: "radio", name, onchange: () => site.choose(value) }),
  );
  const labels = options.map(({ value, label }, index) =>
    element("label", {}, radios[index], pictureOf?.(value), element("span", {}, label)),
  );
  const attributes = { ...site.attributes, role: "radiogroup", class: pictureOf ? "set-gallery" : "set-segments" };
  return {
    element: element("div", attributes, labels),
    show: (value) => radios.forEach((radio, index) => (radio.checked = options[index].value === value)),
  };
}

/**
 * Gives a menu these options, unless it has them, since that would close it under the user.
 * @param {HTMLSelectElement} select
 * @param {Option[]} options
 * @param {string} value
 */
function fill(select, options, value) {
  const isFilled =
    select.length === options.length && options.every(({ name }, at) => select[at].getAttribute("value") === name);
  if (!isFilled) select.replaceChildren(...options.map(({ name, label }) => element("option", { value: name }, label)));
  if (select.value !== value) select.value = value;
}

/**
 * @param {Option[]} options
 * @param {Site} site
 * @returns {Control}
 */
function menu(options, site) {
  const select = element("select", { ...site.attributes, onchange: () => site.choose(select.value || null) });
  return {
    element: select,
    show(value) {
      const name = String(value ?? "");
      const offered = site.place.offered?.();
      const shown = options.filter((option) => option.name === name || (offered?.includes(option.name) ?? true));
      if (site.key.default === null) shown.unshift({ name: "", label: AUTOMATIC.label });
      // What the file has is shown even if it is no choice of ours.
      if (!shown.some((option) => option.name === name)) shown.push({ name, label: name });
      fill(select, shown, name);
    },
  };
}

/**
 * A menu of suggestions, whose last line opens a field for anything else.
 * @param {Option[]} suggestions
 * @param {Site} site
 * @returns {Required<Control>}
 */
export function suggestingControl(suggestions, site) {
  const other = { name: "…", label: "Something else…" };
  const options = [...(site.key.default === null ? [{ name: "", label: AUTOMATIC.label }] : []), ...suggestions, other];
  const text = textControl({ "aria-label": `${site.key.label}, typed`, placeholder: "Type your own" });
  let wantsOther = false;
  const select = element("select", {
    ...site.attributes,
    onchange() {
      wantsOther = select.value === other.name;
      text.element.hidden = !wantsOther;
      if (wantsOther) text.show(null);
      else site.choose(select.value || null);
    },
  });
  const whole = element("div", { class: "set-stack" }, select, text.element);
  return {
    element: whole,
    show(value) {
      const isSuggested = options.some(({ name }) => name === (value ?? ""));
      const isTyping = text.element === document.activeElement;
      const isOther = !isSuggested || isTyping || (wantsOther && whole.contains(document.activeElement));
      fill(select, options, isOther ? other.name : (value ?? ""));
      text.element.hidden = !isOther;
      text.show(isSuggested && !(isTyping && text.read() !== null) ? null : value);
    },
    read: text.read,
  };
}

/**
 * @param {Site} site
 * @returns {Control}
 */
function variantControl(site) {
  const { variants } = site.file.catalog;
  const face = element("span", { id: newId(), class: "set-variant-face" });
  const link = element("span", { id: newId(), class: "set-link" }, "Change");
  /** @type {string | null | undefined} */
  let shown;
  const button = element(
    "button",
    {
      ...site.attributes,
      "aria-labelledby": `${site.attributes["aria-labelledby"]} ${face.id} ${link.id}`,
      "aria-haspopup": "dialog",
      type: "button",
      class: "set-variant",
      async onclick() {
        const name = await chooseVariant(variants, shown);
        if (name !== null && name !== shown) site.choose(name);
      },
    },
    face,
    " ",
    link,
  );
  return {
    element: button,
    show(name) {
      if (name === shown) return;
      shown = name;
      const variant = variants.find((variant) => variant.name === name);
      const title = element("strong", {}, variant?.title ?? String(name ?? "None yet"));
      face.replaceChildren(...(variant ? [lazyPicture(`pictures/variant/${variant.name}`)] : []), title);
    },
  };
}
