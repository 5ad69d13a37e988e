// The words beside the board. Their box never changes its size, so nothing that is said moves a control.
/* global Dom, Words */
/* exported Message */
"use strict";

/** @typedef {{ label: Phrase, act: () => void }} Proposal a button beside the words */

/**
 * @typedef {object} Notice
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
   * @param {Notice | null} parts.notice what has just happened, until it is dismissed
   * @param {string[]} parts.conflicts
   * @param {string | null} parts.warning
   * @param {string[]} parts.resting what shows when there is no notice and no conflict
   * @param {Proposal} [parts.proposal] what shows when there is no notice
   */
  function render({ notice, conflicts, warning, resting, proposal }) {
    const words = Dom.get("words");
    const before = words.textContent;
    const busy = notice !== null || conflicts.length > 0;
    Dom.say("notice-title", notice?.title ? `${notice.title} ` : "");
    Dom.say("notice-text", notice?.text ?? "");
    Dom.say("conflicts", notice?.tone === "hint" ? "" : conflicts.join(" "));
    Dom.say("unsaved", warning ?? "");
    Dom.get("resting").replaceChildren(...Dom.paragraphs(busy ? [] : resting));
    Dom.get("message").className = notice?.tone ?? (conflicts.length > 0 ? "bad" : "");
    Dom.get("dismiss").hidden = !notice;
    propose(notice ? notice.proposal : proposal);
    if (words.textContent !== before) words.scrollTop = 0;
  }

  return { render };
})();
