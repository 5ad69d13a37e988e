// The page's language: which it is, its chooser, and the fixed texts of index.html.
/* global Address, Challenge, Dom, Words */
/* exported Language */
"use strict";

const Language = (() => {
  const chooser = Dom.typed("language", HTMLSelectElement);
  chooser.append(...Object.entries(Words.LANGUAGES).map(([tag, { language }]) => new Option(language, tag)));

  /**
   * The page's address in another voice. The query changes only where it has to.
   * @param {Voice} voice
   */
  function addressIn({ language = "en", symbols }) {
    const address = new URL(location.href);
    const query = address.searchParams;
    if (language !== (query.get("lang") ?? "en")) query.set("lang", language);
    if (symbols === undefined && query.has("symbols")) query.delete("symbols");
    else if (symbols !== undefined && symbols !== query.get("symbols")) query.set("symbols", symbols);
    return address;
  }

  /**
   * What the address asks for.
   * @returns {Voice}
   */
  function asked() {
    const query = new URLSearchParams(location.search);
    return { language: query.get("lang") ?? undefined, symbols: query.get("symbols") ?? undefined };
  }

  /**
   * Puts a voice into the address without a reload, which would end a scored run.
   * @param {Voice} voice
   */
  const record = (voice) => history.replaceState(history.state, "", addressIn(voice));

  /**
   * The link to a kept puzzle. It has the symbols that it was played in, and that language unless the reader has chosen one.
   * @param {string} fragment
   * @param {Voice | null} played null if that is not known, and the page's voice has to do
   * @param {Shelf} shelf
   */
  function addressFor(fragment, played, shelf) {
    const { language, symbols } = played ?? asked();
    const address = addressIn({ language: (played && shelf.language) ?? language, symbols });
    address.hash = fragment;
    return address.href;
  }

  /**
   * Fills in what the address leaves open when the page loads: from the reader's own choice, or else from the puzzle that
   * is taken up again. The browser's language counts only where no book has a say; an English book's link names just its
   * puzzle.
   * @param {Shelf} shelf
   */
  function completeAddress(shelf) {
    const { language, symbols } = asked();
    const resumed = location.hash === "" && shelf.latest ? shelf.voice(shelf.latest) : null;
    const namesPuzzle = location.hash !== "" && !Challenge.resembles(Address.bare(location.hash));
    const usual = namesPuzzle ? "en" : Words.choose(navigator.languages);
    record({
      language: language ?? shelf.language ?? resumed?.language ?? usual,
      symbols: symbols ?? resumed?.symbols,
    });
  }

  /**
   * Takes up the language and the symbols that the address asks for.
   * @returns {Voice}
   */
  function apply() {
    const voice = asked();
    const language = Words.choose([voice.language ?? ""]);
    document.documentElement.lang = chooser.value = language;
    for (const element of document.querySelectorAll("[data-say]")) {
      element.textContent = Words.say(/** @type {Phrase} */ (element.getAttribute("data-say")));
    }
    for (const element of document.querySelectorAll("[data-label]")) {
      element.setAttribute("aria-label", Words.say(/** @type {Phrase} */ (element.getAttribute("data-label"))));
    }
    return { ...voice, language };
  }

  /** @param {(language: string) => void} act */
  function onChoice(act) {
    chooser.addEventListener("change", () => {
      record({ ...asked(), language: chooser.value });
      act(chooser.value);
    });
  }

  return { addressFor, completeAddress, apply, onChoice };
})();
