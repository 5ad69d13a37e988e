// The page's language: which it is, its chooser, and the fixed texts of index.html.
/* global Address, Challenge, Dom, Words */
/* exported Language */
"use strict";

const Language = (() => {
  const chooser = Dom.typed("language", HTMLSelectElement);
  chooser.append(...Object.entries(Words.LANGUAGES).map(([tag, { language }]) => new Option(language, tag)));

  /**
   * Puts a language into the address without a reload, which would end a scored run.
   * @param {string} language
   */
  function record(language) {
    const address = new URL(location.href);
    address.searchParams.set("lang", language);
    history.replaceState(null, "", address);
  }

  /** The browser's language counts only where no book has a say. An English book's link names just its puzzle. */
  function followBrowser() {
    const namesPuzzle = location.hash !== "" && !Challenge.resembles(Address.bare(location.hash));
    if (namesPuzzle || new URLSearchParams(location.search).has("lang")) return;
    const language = Words.choose(navigator.languages);
    if (language !== "en") record(language);
  }

  /**
   * Takes up the language and the symbols that the address asks for.
   * @returns {Voice}
   */
  function apply() {
    const query = new URLSearchParams(location.search);
    const language = Words.choose([query.get("lang") ?? ""]);
    document.documentElement.lang = chooser.value = language;
    for (const element of document.querySelectorAll("[data-say]")) {
      element.textContent = Words.say(/** @type {Phrase} */ (element.getAttribute("data-say")));
    }
    for (const element of document.querySelectorAll("[data-label]")) {
      element.setAttribute("aria-label", Words.say(/** @type {Phrase} */ (element.getAttribute("data-label"))));
    }
    return { language, symbols: query.get("symbols") ?? undefined };
  }

  /** @param {() => void} act */
  function onChoice(act) {
    chooser.addEventListener("change", () => {
      record(chooser.value);
      act();
    });
  }

  return { followBrowser, apply, onChoice };
})();
