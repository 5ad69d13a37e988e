// The small pieces that the panel is put together from.

import { element, withCode } from "../core/dom.js";
import { Overtaken, isSame, worst } from "./book-file.js";

/**
 * @typedef {import("./book-file.js").Severity} Severity
 *
 * @typedef {object} View A piece of the panel that shows a piece of the book file.
 * @property {HTMLElement} element
 * @property {() => void} update Shows the book's state, in place.
 * @property {(dotted: string) => void} reveal Unfolds and focuses the setting at a dotted path within it.
 */

const STROKES = {
  up: "M8 13V3M4 7l4-4 4 4",
  down: "M8 3v10M4 9l4 4 4-4",
  remove: "M3 4.5h10M6.5 4.5v-2h3v2M4.5 4.5l.5 9h6l.5-9",
  add: "M8 3v10M3 8h10",
  reset: "M3 3v3.5h3.5M3.3 6.5A5 5 0 1 1 3.4 10",
  unfold: "M6 4l4 4-4 4",
  search: "M11.5 7a4.5 4.5 0 1 1-9 0 4.5 4.5 0 0 1 9 0M10.5 10.5L14 14",
};

/** @param {keyof STROKES} name */
export function icon(name) {
  const namespace = "http://www.w3.org/2000/svg";
  const drawing = document.createElementNS(namespace, "svg");
  drawing.setAttribute("viewBox", "0 0 16 16");
  drawing.setAttribute("class", `set-icon set-icon-${name}`);
  drawing.setAttribute("aria-hidden", "true");
  drawing.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", STROKES[name]);
  return drawing;
}

/**
 * @param {keyof STROKES} name
 * @param {string} title
 * @param {() => void} onclick
 */
export function iconButton(name, title, onclick) {
  return element("button", { type: "button", class: "plain set-tool", title, onclick }, icon(name));
}

/**
 * @param {string} text
 * @param {string} [id]
 */
export function helpText(text, id) {
  return element("p", { class: "set-help", id, hidden: !text }, withCode(text));
}

/**
 * Gives `parent` these children in this order. The one with the focus is never moved, since it would lose it.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} children
 */
export function arrange(parent, children) {
  if (children.length === parent.children.length && children.every((child, at) => parent.children[at] === child))
    return;
  for (const child of [...parent.children]) if (!children.some((kept) => kept === child)) child.remove();
  const fixed = children.findIndex((child) => child.contains(document.activeElement));
  if (fixed < 0) return parent.append(...children);
  children[fixed].before(...children.slice(0, fixed));
  children[fixed].after(...children.slice(fixed + 1));
}

/** A dot on something folded away, which says that something in it is wrong. */
export class Mark {
  element = element("span", { class: "set-mark", role: "img", hidden: true });

  /** @param {(Severity | undefined)[]} severities */
  show(...severities) {
    const severity = worst(severities);
    this.element.hidden = !severity;
    this.element.dataset.severity = severity;
    this.element.ariaLabel = severity === "error" ? "has an error" : "has a warning";
  }
}

const LONGEST_CLICK_MILLISECONDS = 700;

/** It settles when the mouse button is let go. @type {Promise<void> | null} */
let press = null;

addEventListener(
  "pointerdown",
  () => {
    press = new Promise((resolve) => {
      addEventListener("pointerup", () => setTimeout(resolve), { once: true, capture: true });
      // A menu or a drag keeps the release to itself.
      setTimeout(resolve, LONGEST_CLICK_MILLISECONDS);
    });
  },
  { capture: true },
);

/** @typedef {{severity: Severity, message: string, isAnswer?: boolean, actions?: Record<string, () => void>}} Note */

/** The messages beside a setting. */
export class Notes {
  element = element("div", { class: "set-notes", "aria-live": "polite" });
  /** @type {string[][]} */
  #shown = [];

  /** @param {Note[]} notes */
  async show(notes) {
    const words = notes.map(({ severity, message }) => [severity, message]);
    if (isSame(words, this.#shown)) return;
    this.#shown = words;
    // Pressing a button leaves a field, which may bring a message. That must not push the button from under the mouse.
    await press;
    if (this.#shown !== words) return;
    const distinct = new Map(notes.map((note) => [note.message, note]));
    this.element.replaceChildren(...[...distinct.values()].map(noteElement));
    // The answer to what the user has just done must not appear below the edge.
    const isAnswer = notes.some((note) => note.isAnswer) && this.element.parentElement?.matches(":focus-within");
    if (isAnswer) this.element.scrollIntoView({ block: "nearest" });
  }

  /**
   * Shows why some work fails, if it does.
   * @param {Promise<unknown>} work
   * @returns {Promise<boolean>} Whether it went well.
   */
  async report(work) {
    try {
      await work;
      this.show([]);
      return true;
    } catch (error) {
      const isSilent = error instanceof Overtaken && !error.message;
      this.show(isSilent ? [] : [{ severity: "error", message: messageOf(error), isAnswer: true }]);
      return false;
    }
  }
}

/** @param {Note} note */
function noteElement({ severity, message, actions = {} }) {
  const buttons = Object.entries(actions).map(([name, onclick]) =>
    element("button", { type: "button", onclick }, name),
  );
  return element(
    "div",
    { class: "set-note", "data-severity": severity },
    element("p", {}, withCode(message.charAt(0).toUpperCase() + message.slice(1))),
    buttons.length > 0 && element("div", { class: "set-row" }, buttons),
  );
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/** A box whose heading folds it. What is in it is only made when it is first opened. */
export class Card {
  title = element("span", { class: "set-card-title" });
  summary = element("span", { class: "set-card-summary" });
  tools = element("div", { class: "set-tools" });
  mark = new Mark();
  /** @type {View | null} */
  content = null;
  #body = element("div", { class: "set-card-body", hidden: true });
  #makeContent;

  /** @param {() => View} makeContent */
  constructor(makeContent) {
    this.#makeContent = makeContent;
    this.toggle = element(
      "button",
      {
        type: "button",
        class: "set-card-toggle",
        "aria-expanded": "false",
        onclick: () => this.open(this.#body.hidden),
      },
      icon("unfold"),
      element("span", { class: "set-card-words" }, this.title, " ", this.summary),
      this.mark.element,
    );
    this.head = element("div", { class: "set-card-head" }, this.toggle, this.tools);
    this.element = element("li", { class: "set-card" }, this.head, this.#body);
  }

  open(isOpen = true) {
    if (!this.content) {
      this.content = this.#makeContent();
      this.#body.append(this.content.element);
      this.content.update();
    }
    this.#body.hidden = !isOpen;
    this.toggle.ariaExpanded = String(isOpen);
  }

  /** @param {string} dotted */
  reveal(dotted) {
    this.open();
    this.toggle.focus();
    this.content?.reveal(dotted);
  }
}
