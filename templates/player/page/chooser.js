// The form that chooses a variant, a size, a level and a seed.
/* global Address, Dom, Words */
/* exported Chooser */
"use strict";

/**
 * @typedef {object} Order
 * @property {string} text an id, a code or a link
 * @property {boolean} [fresh] whether to go on from that id to the first puzzle that the reader has not met
 */

class Chooser {
  #family = Dom.typed("variant", HTMLSelectElement);
  /** Its values are the keys of the family's variants. */
  #size = Dom.typed("size", HTMLSelectElement);
  #level = Dom.typed("level", HTMLSelectElement);
  #seed = Dom.typed("seed", HTMLInputElement);
  /** @type {Offer[]} */
  #offers = [];
  /** The seed of the puzzle on the board, from which New puzzle goes on if the field holds no other. */
  #openSeed = "";

  /**
   * @param {Engine} engine
   * @param {(order: Order) => void} onOrder
   */
  constructor(engine, onOrder) {
    const setting = () => `${this.#size.value}-${this.#level.value}`;
    this.#family.addEventListener("change", () => this.#listSizes("", this.#level.value));
    this.#size.addEventListener("change", () => this.#listLevels(this.#level.value));
    Dom.get("chooser").addEventListener("submit", (event) => {
      event.preventDefault();
      const text = this.#typed(setting());
      if (text === null) this.complain(Words.say("badSeed"));
      else onOrder({ text });
    });
    Dom.onClick("new-puzzle", () => {
      const id = engine.id(Address.bare(this.#typed(setting()) ?? "")) ?? `${setting()}-${this.#openSeed || 0}`;
      onOrder({ text: Address.next(id), fresh: true });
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
    this.#seed.value = this.#openSeed = id?.split("-").at(-1) ?? "";
    this.complain("");
  }

  /** @param {string} text why the puzzle that was chosen cannot be opened, or nothing */
  complain(text) {
    this.#seed.setAttribute("aria-invalid", String(text !== ""));
    Dom.get("complaint").classList.toggle("bad", text !== "");
    Dom.say("complaint", text || Words.say("seedAdvice"));
    if (text) Dom.get("chooser").scrollIntoView({ block: "nearest" });
  }

  /**
   * The id, code or link that the field stands for, or null if it holds a seed gone wrong.
   * @param {string} setting the variant and level to which a seed belongs
   */
  #typed(setting) {
    const text = this.#seed.value.trim();
    const bare = Address.bare(text);
    // A code may be all digits, but the shortest has more of them than any seed. An id or a link has a word in it.
    if (text.length > 30 || /\p{L}{3}|~/u.test(text)) return text;
    return /^\+?\d+$/.test(bare) ? `${setting}-${bare}` : null;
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
