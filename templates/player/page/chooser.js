// The form that chooses a variant, a level and a seed.
/* global Dom, Ids, Notice, Variants, Words */
/* exported Chooser */
"use strict";

class Chooser {
  #variant = Dom.typed("variant", HTMLSelectElement);
  #level = Dom.typed("level", HTMLSelectElement);
  #seed = Dom.typed("seed", HTMLInputElement);

  /** @param {(order: Order) => void} onOrder */
  constructor(onOrder) {
    this.#variant.append(...Variants.NAMES.map((name) => new Option(Words.capital(name), name)));
    this.#level.append(...Variants.LEVELS.map((name) => new Option(Words.capital(name), name)));
    this.#describeLevel();
    Dom.get("chooser").addEventListener("change", () => this.#describeLevel());
    Dom.get("chooser").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#withId((id) => onOrder({ id, walk: false }));
    });
    Dom.onClick("new-puzzle", () => this.#withId((id) => onOrder({ id: Ids.next(id), walk: true })));
  }

  /** @param {Id} id */
  show({ variant, level, seed }) {
    this.#variant.value = variant;
    this.#level.value = level;
    this.#seed.value = String(seed);
    this.#seed.removeAttribute("aria-invalid");
    this.#describeLevel();
  }

  /** @param {(id: Id) => void} use */
  #withId(use) {
    const id = Ids.read(`${this.#variant.value}-${this.#level.value}-${this.#seed.value}`);
    this.#seed.setAttribute("aria-invalid", String("refusal" in id));
    if ("value" in id) use(id.value);
    else Notice.show(id.refusal);
  }

  #describeLevel() {
    const variant = Variants.NAMES[this.#variant.selectedIndex];
    const target = Variants.targetGivens(variant, Variants.LEVELS[this.#level.selectedIndex]);
    // Where cells are blanked in pairs, the last pair may pass the target.
    Dom.say("target", Variants.figure(variant).lines.length > 0 ? target : `at most ${target}`);
  }
}
