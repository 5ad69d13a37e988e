// The text field, on which most other controls are built.

import { element } from "../core/dom.js";

/** An emptied field takes its key out of the file, so a text that is empty on purpose is typed as in the file. */
const EMPTY = '""';

/**
 * @param {Record<string, string>} attributes
 * @param {boolean} [isLong]
 */
export function textControl(attributes, isLong = false) {
  const field = isLong
    ? element("textarea", { ...attributes, rows: 3 })
    : element("input", { ...attributes, type: "text", autocomplete: "off" });
  return {
    element: field,

    /** @param {unknown} value */
    show(value) {
      const text = value === "" ? EMPTY : typeof value === "object" && value ? JSON.stringify(value) : `${value ?? ""}`;
      // Setting even the same text would move the caret.
      if (field.value !== text) field.value = text;
    },

    read() {
      const text = field.value.trim();
      if (text === "") return null;
      return text === EMPTY ? "" : isLong ? field.value : text;
    },
  };
}
