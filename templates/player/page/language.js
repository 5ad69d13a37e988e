// The page's language: which it is, its chooser, and the fixed texts of index.html.
/* global Dom, Words */
/* exported Language */
"use strict";

const Language = (() => {
  const chooser = Dom.typed("language", HTMLSelectElement);
  chooser.append(...Object.entries(Words.LANGUAGES).map(([tag, { language }]) => new Option(language, tag)));

  /**
   * Takes up the language and the symbols that the address asks for.
   * @returns {Voice}
   */
  function apply() {
    const query = new URLSearchParams(location.search);
    const language = Words.choose([query.get("lang") ?? "", ...navigator.languages]);
    document.documentElement.lang = chooser.value = language;
    for (const element of document.querySelectorAll("[data-say]")) {
      element.textContent = Words.say(/** @type {Phrase} */ (element.getAttribute("data-say")));
    }
    for (const element of document.querySelectorAll("[data-label]")) {
      element.setAttribute("aria-label", Words.say(/** @type {Phrase} */ (element.getAttribute("data-label"))));
    }
    return { language, symbols: query.get("symbols") ?? undefined };
  }

  /**
   * The choice goes into the address without a reload, which would end a scored run.
   * @param {() => void} act
   */
  function onChoice(act) {
    chooser.addEventListener("change", () => {
      const address = new URL(location.href);
      address.searchParams.set("lang", chooser.value);
      history.replaceState(null, "", address);
      act();
    });
  }

  return { apply, onChoice };
})();
