// The words beside the board. Their box never changes its size, so nothing that is said moves a control.
/* global Dom, Words */
/* exported Message */
"use strict";

/** @typedef {{ label: Phrase, act: () => void }} Proposal a button beside the words */

/**
 * @typedef {object} News
 * @property {string} text
 * @property {string} [title]
 * @property {"good" | "bad" | "hint"} [tone]
 * @property {Proposal} [proposal]
 */

const Message = (() => {
  /** @type {Proposal | undefined} */
  let proposed;

  Dom.onClick("proposal", () => proposed?.act());

  /** @param {Proposal | undefined} proposal */
  function propose(proposal) {
    const label = proposal ? Words.say(proposal.label) : "";
    proposed = proposal;
    if (Dom.get("proposal").textContent === label) return;
    // A new button for a new meaning, so that a double tap cannot press both.
    Dom.get("proposal").replaceChildren(...(proposal ? [Dom.html("button", { type: "button" }, label)] : []));
  }

  /**
   * @param {object} parts
   * @param {News | null} parts.news what has just happened, until it is dismissed
   * @param {string[]} parts.conflicts
   * @param {string | null} parts.warning
   * @param {string[]} parts.resting what shows when there is no news and no conflict
   * @param {Proposal} [parts.proposal] likewise
   */
  function render({ news, conflicts, warning, resting, proposal }) {
    const words = Dom.get("words");
    const before = words.textContent;
    const busy = news !== null || conflicts.length > 0;
    Dom.say("news-title", news?.title ? `${news.title} ` : "");
    Dom.say("news-text", news?.text ?? "");
    Dom.say("conflicts", news?.tone === "hint" ? "" : conflicts.join(" "));
    Dom.say("unsaved", warning ?? "");
    Dom.get("resting").replaceChildren(...Dom.paragraphs(busy ? [] : resting));
    Dom.get("message").className = news?.tone ?? (conflicts.length > 0 ? "bad" : "");
    Dom.get("dismiss").hidden = !news;
    propose(busy ? news?.proposal : proposal);
    if (words.textContent !== before) words.scrollTop = 0;
  }

  return { render };
})();
