// The list of puzzles in progress.
/* global Challenge, Dom, Words */
/* exported Unfinished */
"use strict";

const Unfinished = (() => {
  /** @type {(address: string, title: string, id: string, state: string) => HTMLElement} */
  function item(address, title, id, state) {
    const parts = [Dom.html("b", {}, title), Dom.html("span", {}, state), Dom.html("span", { class: "id" }, id)];
    return Dom.html("li", {}, Dom.html("a", { href: `#${address}` }, ...parts));
  }

  /**
   * @param {Shelf} shelf
   * @param {Offer[]} offers
   */
  function render({ inProgress, postponed }, offers) {
    const items = inProgress.map(({ name, variant, blanks }) => {
      // A kakuro from elsewhere may have a size that is not on offer.
      const family = offers.find(({ family }) => variant.startsWith(family.key))?.family;
      const title = (offers.find(({ key }) => key === variant) ?? family)?.name ?? variant;
      const id = name.startsWith(`${variant}-`) ? name : `${name.replace(`${variant}~`, "").slice(0, 18)}…`;
      return item(name, title, id, blanks > 0 ? Words.say("toGo", { blanks }) : Words.say("full"));
    });
    if (postponed) items.unshift(item(Challenge.write(postponed), Words.say("challenge"), postponed.id, ""));
    const list = Dom.get("unfinished-list");
    const fresh = Dom.html("ul", { id: list.id }, ...items);
    // A link that is replaced between a press and its release is never clicked.
    if (!fresh.isEqualNode(list)) list.replaceWith(fresh);
    Dom.get("unfinished").hidden = items.length === 0;
  }

  return { render };
})();
