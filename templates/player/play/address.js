// What stands after `#` in a link, as it arrives from a messenger or a keyboard.
/* exported Address */
"use strict";

const Address = (() => {
  const PUNCTUATION = /[./,;:!?)\]>"'”»]$/;

  /** @param {string} text */
  function unescaped(text) {
    try {
      return decodeURIComponent(text);
    } catch {
      return text;
    }
  }

  /**
   * What the text may have been before a sentence or a server added to its end, from the longest to the barest.
   * Each is worth trying, because a code may itself end in dots.
   * @param {string} text a whole link, or its part after `#`
   */
  function readings(text) {
    const found = [unescaped(text.slice(text.indexOf("#") + 1)).trim()];
    while (found.length < 4 && PUNCTUATION.test(found[0])) found.unshift(found[0].slice(0, -1));
    return found.reverse();
  }

  /**
   * An id or a challenge never ends in punctuation.
   * @param {string} text
   */
  const bare = (text) => readings(text).at(-1) ?? "";

  /**
   * What a puzzle goes by, in addresses and in storage.
   * @param {Opened} puzzle
   */
  const of = ({ id, code }) => id ?? code;

  /**
   * The id with the following seed; 0 follows the largest.
   * @param {string} id in its plain spelling
   */
  const next = (id) => id.replace(/\d+$/, (seed) => String(BigInt.asUintN(64, BigInt(seed) + 1n)));

  return { readings, bare, of, next };
})();
