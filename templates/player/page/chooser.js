// The form that chooses a variant, a level and a seed.
/* global Address, Dom, Words */
/* exported Chooser */
"use strict";

/**
 * @typedef {object} Order
 * @property {string} text an id, a code or a link
 * @property {boolean} [onward] whether to go on from that id to the first offered seed
 */

class Chooser {
  #variant = Dom.typed("variant", HTMLSelectElement);
  #level = Dom.typed("level", HTMLSelectElement);
  #seed = Dom.typed("seed", HTMLInputElement);
  /** @type {Offer[]} */
  #offers = [];

  /**
   * @param {Engine} engine
   * @param {(order: Order) => void} onOrder
   */
  constructor(engine, onOrder) {
    const setting = () => `${this.#variant.value}-${this.#level.value}`;
    const typed = () => {
      const text = this.#seed.value.trim();
      // A code may be all digits, but the shortest has more of them than any seed.
      return /^\+?\d{0,30}$/.test(text) ? `${setting()}-${text}` : text;
    };
    this.#variant.addEventListener("change", () => this.#listLevels(this.#level.value));
    Dom.get("chooser").addEventListener("submit", (event) => {
      event.preventDefault();
      onOrder({ text: typed() });
    });
    Dom.onClick("new-puzzle", () => {
      const id = engine.id(Address.bare(typed())) ?? `${setting()}-0`;
      onOrder({ text: Address.next(id), onward: true });
    });
  }

  /** @param {Offer[]} offers */
  list(offers) {
    this.#offers = offers;
    this.#variant.replaceChildren(...offers.map(({ name, key }) => new Option(name, key)));
    this.#listLevels("");
  }

  /** @param {Opened} puzzle */
  show({ id, variant, level }) {
    this.#variant.value = variant.key;
    this.#listLevels(level?.key ?? "");
    this.#seed.value = id?.split("-").at(-1) ?? "";
    this.complain("");
  }

  /** @param {string} text why the puzzle that was chosen cannot be opened, or nothing */
  complain(text) {
    this.#seed.setAttribute("aria-invalid", String(text !== ""));
    Dom.get("complaint").classList.toggle("bad", text !== "");
    Dom.say("complaint", text || Words.say("seedAdvice"));
  }

  /** @param {string} chosen */
  #listLevels(chosen) {
    const { levels } = this.#offers[this.#variant.selectedIndex];
    this.#level.replaceChildren(...levels.map(({ name, key }) => new Option(name, key, false, key === chosen)));
  }
}
