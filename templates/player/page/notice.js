// The message at the top of the page.
/* global Dom */
/* exported Notice */
"use strict";

const Notice = (() => {
  function clear() {
    Dom.get("notice").replaceChildren();
  }

  /**
   * @param {string} text
   * @param {Record<string, () => void>} offers buttons, by their labels
   */
  function show(text, offers = {}) {
    const buttons = Object.entries({ ...offers, Dismiss: () => {} }).map(([label, act]) => {
      const button = Dom.html("button", { type: "button" }, label);
      button.addEventListener("click", () => {
        clear();
        act();
      });
      return button;
    });
    Dom.get("notice").replaceChildren(Dom.html("p", {}, text), ...buttons);
  }

  /** Takes back a message whose offer no longer holds. */
  function withdrawOffers() {
    if (Dom.get("notice").querySelectorAll("button").length > 1) clear();
  }

  return { show, clear, withdrawOffers };
})();
