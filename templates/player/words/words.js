// The page's own phrases, in the reader's language. Rules, conflicts and hints are put into words by the engine.
/* global ENGLISH, FRENCH, GERMAN, SPANISH */
/* exported Words */
"use strict";

/** @typedef {keyof typeof ENGLISH} Phrase */

const Words = (() => {
  /** @type {Record<string, Record<Phrase, string>>} */
  const LANGUAGES = { en: ENGLISH, de: GERMAN, fr: FRENCH, es: SPANISH };
  let phrases = LANGUAGES.en;

  /**
   * Speaks from now on in the first of these languages that the page has, or else in English.
   * @param {readonly string[]} tags such as `de-AT`
   */
  function choose(tags) {
    const wanted = tags.map((tag) => tag.toLowerCase().split(/[-_]/)[0]);
    const language = wanted.find((tag) => Object.hasOwn(LANGUAGES, tag)) ?? "en";
    phrases = LANGUAGES[language];
    return language;
  }

  /**
   * @param {Phrase} phrase
   * @param {Record<string, unknown>} values
   */
  const say = (phrase, values = {}) => phrases[phrase].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

  return { LANGUAGES, choose, say };
})();
