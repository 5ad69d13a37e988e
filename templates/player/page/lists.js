// The lists of what this browser keeps: puzzles in progress, and finished challenges.
/* global Challenge, Dom, Language, Question, Words */
/* exported Lists */
"use strict";

/**
 * One line of a list.
 * @typedef {object} Entry
 * @property {string} address what stands after `#` in its link
 * @property {Voice | null} voice the language and symbols that it was played in, if they are known
 * @property {string} title
 * @property {string} id short enough to show
 * @property {string} state
 * @property {() => void} [remove]
 */

class Lists {
  /** How many lines a list has until the reader asks for all. */
  static #SHORT = 6;

  /** @type {Offer[]} */
  offers = [];
  /** @type {Set<string>} The lists that show all their lines. */
  #expanded = new Set();
  #shelf;
  #actions;

  /**
   * @param {Shelf} shelf
   * @param {object} actions
   * @param {(address: string) => void} actions.follow
   * @param {(name: string) => void} actions.remove
   * @param {() => void} actions.dropPostponed
   */
  constructor(shelf, actions) {
    this.#shelf = shelf;
    this.#actions = actions;
    for (const list of ["unfinished", "finished"]) {
      Dom.onClick(`${list}-all`, () => {
        this.#expanded.add(list);
        this.render();
        Dom.get(list).querySelectorAll("a")[Lists.#SHORT].focus();
      });
    }
  }

  render() {
    const { inProgress, postponed, finished } = this.#shelf;
    const waiting = postponed ? [this.#postponed(postponed)] : [];
    this.#fill("unfinished", [...waiting, ...inProgress.map((summary) => this.#begun(summary))]);
    this.#fill(
      "finished",
      finished.map((result) => this.#finished(result)),
    );
  }

  /**
   * @param {Summary} summary
   * @returns {Entry}
   */
  #begun({ name, variant, blanks, revealed, voice }) {
    // A kakuro from elsewhere may have a size that is not on offer.
    const family = this.offers.find(({ family }) => variant.startsWith(family.key))?.family;
    const title = (this.offers.find(({ key }) => key === variant) ?? family)?.name ?? variant;
    const id = name.startsWith(`${variant}-`) ? name : `${name.replace(`${variant}~`, "").slice(0, 18)}…`;
    const state = Words.say(revealed ? "revealed" : blanks > 0 ? "toGo" : "full", { blanks });
    const remove = () => Question.ask(Words.say("askRemove", { id }), "Remove", () => this.#actions.remove(name));
    return { address: name, voice, title, id, state, remove };
  }

  /**
   * @param {Result} result
   * @returns {Entry}
   */
  #postponed(result) {
    const remove = () =>
      Question.ask(Words.say("askRemoveChallenge", result), "Remove", () => this.#actions.dropPostponed());
    const title = Words.say("challenge");
    return { address: Challenge.write(result), voice: null, title, id: result.id, state: "", remove };
  }

  /**
   * @param {Result & Scores} result
   * @returns {Entry}
   */
  #finished({ id, score, rival }) {
    const title = Words.say(rival === null ? "score" : "scoreAgainst", { score, rival });
    return { address: id, voice: this.#shelf.voice(id), title, id, state: "" };
  }

  /**
   * @param {string} list
   * @param {Entry[]} entries
   */
  #fill(list, entries) {
    const shown = this.#expanded.has(list) ? entries : entries.slice(0, Lists.#SHORT);
    const present = Dom.get(`${list}-list`);
    const fresh = Dom.html("ul", { id: present.id }, ...shown.map((entry) => this.#line(entry)));
    // A link that is replaced between a press and its release is never clicked.
    if (!fresh.isEqualNode(present)) present.replaceWith(fresh);
    Dom.say(`${list}-all`, Words.say("showAll", { count: entries.length }));
    Dom.get(`${list}-all`).hidden = shown.length === entries.length;
    Dom.get(list).hidden = entries.length === 0;
  }

  /** @param {Entry} entry */
  #line({ address, voice, title, id, state, remove }) {
    const href = Language.addressFor(address, voice, this.#shelf);
    const parts = [Dom.html("b", {}, title), Dom.html("span", {}, state), Dom.html("span", { class: "id" }, id)];
    const link = Dom.html("a", { href }, ...parts);
    link.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      // The browser would load the page again for a link with another query.
      event.preventDefault();
      this.#actions.follow(href);
    });
    if (!remove) return Dom.html("li", {}, link);
    const button = Dom.html("button", { type: "button", "aria-label": Words.say("removeNamed", { id }) }, "✕");
    button.addEventListener("click", remove);
    return Dom.html("li", {}, link, button);
  }
}
