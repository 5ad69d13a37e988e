// What lies over the settings for a while, so that the pages stay in view: a puzzle's card, or the findings.

import { element, fill } from "../core/dom.js";
import { iconButton } from "../core/icons.js";

/**
 * @typedef {object} Content
 * @property {HTMLElement} heading
 * @property {HTMLElement} body
 * @property {() => void} close
 */

export class Drawer {
  element = element("section", { class: "drawer", hidden: true, "aria-labelledby": "drawer-heading" });
  /** @type {Content | null} */
  #content = null;
  /** @type {Element | null} */
  #opener = null;
  #covered;
  #focusElsewhere;

  /**
   * @param {HTMLElement} covered
   * @param {() => void} focusElsewhere Takes the focus when what opened the drawer has gone.
   */
  constructor(covered, focusElsewhere) {
    this.#covered = covered;
    this.#focusElsewhere = focusElsewhere;
  }

  /** @param {Content} content */
  open(content) {
    this.#content?.close();
    this.#content = content;
    this.#opener = document.activeElement;
    const { heading, body } = content;
    Object.assign(heading, { id: "drawer-heading", tabIndex: -1 });
    // It scrolls, which it must do by keyboard too.
    body.tabIndex = 0;
    body.classList.add("drawer-body");
    fill(
      this.element,
      element(
        "div",
        { class: "drawer-head" },
        heading,
        iconButton("close", "Back to the settings", () => this.close()),
      ),
      body,
    );
    this.element.hidden = false;
    this.#covered.inert = true;
    heading.focus();
  }

  close() {
    if (!this.#content) return;
    this.#covered.inert = false;
    if (this.#opener instanceof HTMLElement && this.#opener.isConnected) this.#opener.focus();
    else this.#focusElsewhere();
    this.#content.close();
    this.#content = null;
    this.element.hidden = true;
    fill(this.element);
  }
}
