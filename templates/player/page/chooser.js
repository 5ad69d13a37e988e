// The form that chooses a variant, a size, a level and a seed.
/* global Address, Dom, Words */
/* exported Chooser */
"use strict";

/**
 * @typedef {object} Order
 * @property {string} text an id, a code or a link
 * @property {boolean} [onward] whether to go on from that id to the first offered seed
 */

class Chooser {
  #family = Dom.typed("variant", HTMLSelectElement);
  /** Its values are the keys of the family's variants. */
  #size = Dom.typed("size", HTMLSelectElement);
  #level = Dom.typed("level", HTMLSelectElement);
  #seed = Dom.typed("seed", HTMLInputElement);
  /** @type {Offer[]} */
  #offers = [];

  /**
   * @param {Engine} engine
   * @param {(order: Order) => void} onOrder
   */
  constructor(engine, onOrder) {
    const setting = () => `${this.#size.value}-${this.#level.value}`;
    const typed = () => {
      const text = this.#seed.value.trim();
      // A code may be all digits, but the shortest has more of them than any seed.
      return /^\+?\d{0,30}$/.test(text) ? `${setting()}-${text}` : text;
    };
    this.#family.addEventListener("change", () => this.#listSizes("", this.#level.value));
    this.#size.addEventListener("change", () => this.#listLevels(this.#level.value));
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
    const families = offers.filter(({ usual }) => usual).map(({ family }) => family);
    this.#family.replaceChildren(...families.map(({ name, key }) => new Option(name, key)));
    this.#listSizes("", "");
  }

  /** @param {Opened} puzzle */
  show({ id, family, variant, level }) {
    this.#family.value = family;
    this.#listSizes(variant.key, level?.key ?? "");
    this.#seed.value = id?.split("-").at(-1) ?? "";
    this.complain("");
  }

  /** @param {string} text why the puzzle that was chosen cannot be opened, or nothing */
  complain(text) {
    this.#seed.setAttribute("aria-invalid", String(text !== ""));
    Dom.get("complaint").classList.toggle("bad", text !== "");
    Dom.say("complaint", text || Words.say("seedAdvice"));
  }

  /**
   * @param {string} variant the one to choose; if it is not on offer, the family's usual size is chosen
   * @param {string} level
   */
  #listSizes(variant, level) {
    const sizes = this.#offers.filter(({ family }) => family.key === this.#family.value);
    sizes.sort((a, b) => parseInt(a.size) - parseInt(b.size));
    const chosen = sizes.find(({ key }) => key === variant) ?? sizes.find(({ usual }) => usual);
    this.#size.replaceChildren(...sizes.map((offer) => new Option(offer.size, offer.key, false, offer === chosen)));
    this.#listLevels(level);
  }

  /** @param {string} chosen */
  #listLevels(chosen) {
    const levels = this.#offers.find(({ key }) => key === this.#size.value)?.levels ?? [];
    this.#level.replaceChildren(...levels.map(({ name, key }) => new Option(name, key, false, key === chosen)));
  }
}
