// Making elements. Text is only ever added as text.

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} [attributes] A function under `onclick` or the like is a listener. An attribute that
 *   is `false` or nothing is left out.
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (value === true) made.setAttribute(name, "");
    else if (value !== false && value !== null && value !== undefined) made.setAttribute(name, String(value));
  }
  for (const child of children.flat()) if (child) made.append(child);
  return made;
}

/**
 * A sentence of ours, in which what stands between backticks is set as code.
 * @param {string} text
 * @returns {(Node | string)[]}
 */
export function withCode(text) {
  return text.split("`").map((part, index) => (index % 2 === 1 ? element("code", {}, part) : part));
}

/**
 * Gives an element these children in place of those that it has.
 * @param {Element} parent
 * @param {...(Child | Child[])} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flat().flatMap((child) => child || []));
}

/**
 * Changes an element's text only if it differs, so that a live region does not repeat itself.
 * @param {Element} target
 * @param {string} text
 */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/**
 * Makes a button look and sound unavailable. Unlike a `disabled` one, it keeps the focus if it has it.
 * @param {Element} button
 * @param {boolean} isAvailable
 */
export function setAvailable(button, isAvailable) {
  button.setAttribute("aria-disabled", String(!isAvailable));
}

/**
 * A test of whether a value differs from the one before. The state comes many times a second during long work, and a
 * part that was made afresh each time would lose the focus.
 * @returns {(value: unknown) => boolean}
 */
export function changeDetector() {
  let last = "";
  return (value) => {
    const before = last;
    last = JSON.stringify([value]);
    return last !== before;
  };
}

let lastId = 0;

/** An id that no other element has. */
export function newId() {
  lastId += 1;
  return `id-${lastId}`;
}
