// What a key means, whatever the keyboard's layout and the puzzle's symbols.
/* exported Keys */
"use strict";

/** @typedef {"erase" | "notes" | "undo" | "redo" | "hint" | "left" | "up" | "down" | "right"} Command */
/** @typedef {{ key: string, code: string, chord: boolean, shift: boolean }} Stroke `chord` is Ctrl or ⌘ */

const Keys = (() => {
  /** @type {Map<string, Command>} */
  const PLAIN = new Map([
    ["backspace", "erase"],
    ["delete", "erase"],
    ["arrowleft", "left"],
    ["arrowup", "up"],
    ["arrowdown", "down"],
    ["arrowright", "right"],
    ["n", "notes"],
    [" ", "notes"],
    ["h", "hint"],
    ["?", "hint"],
  ]);

  /**
   * What was typed, and then what the same key gives in English, for layouts that have no digit or Latin letter there.
   * @param {Stroke} stroke
   */
  function spellings({ key, code }) {
    const typed = key.toLowerCase();
    if (/^[a-z\d]$/.test(typed)) return [typed];
    const digit = /^(.|dead|process)$/u.test(typed) && /^Digit(\d)$/.exec(code);
    const letter = /^([\p{L}\p{M}]|process)$/u.test(typed) && /^Key([A-Z])$/.exec(code);
    const english = (digit || letter || [])[1];
    return english ? [typed, english.toLowerCase()] : [typed];
  }

  /**
   * The digit that a character stands for, or 0. Numbers past 9 are A to G, as in a code. Symbols that may be on no
   * keyboard, such as shapes, can also be typed by their place on the pad.
   * @param {string} character in lower case
   * @param {string[]} symbols
   */
  function digitOf(character, symbols) {
    const own = symbols.findIndex((symbol) => symbol.toLowerCase() === character) + 1;
    if (own > 0 || character.length > 1) return own;
    const areNumbers = symbols.every((symbol, index) => symbol === String(index + 1));
    const hasNumerals = symbols.some((symbol) => /\d/.test(symbol));
    const standIns = areNumbers ? "123456789abcdefg" : hasNumerals ? "" : "123456789";
    return standIns.slice(0, symbols.length).indexOf(character) + 1;
  }

  /**
   * A symbol comes before a command on the same key.
   * @param {Stroke} stroke
   * @param {string[]} symbols
   * @returns {Command | number | null} a command or a digit
   */
  function read(stroke, symbols) {
    const characters = spellings(stroke);
    if (stroke.chord) {
      if (characters.includes("z")) return stroke.shift ? "redo" : "undo";
      return characters.includes("y") ? "redo" : null;
    }
    const meanings = characters.map((character) => digitOf(character, symbols) || PLAIN.get(character));
    return symbols.indexOf(stroke.key) + 1 || (meanings.find(Boolean) ?? null);
  }

  /**
   * The number from 10 up that a key makes when it follows a 1, or 0.
   * @param {Stroke} stroke
   * @param {string[]} symbols
   */
  const afterOne = (stroke, symbols) => (stroke.chord ? 0 : symbols.indexOf(`1${spellings(stroke).at(-1)}`) + 1);

  return { read, afterOne };
})();
