// Ids, the names from which puzzles are made, and the codes that spell a puzzle out.
/* global Portable, Variants */
/* exported Ids */
"use strict";

/** @typedef {{ variant: Variant, level: Level, seed: bigint }} Id */

/**
 * @typedef {object} Puzzle
 * @property {Variant} variant
 * @property {number[]} givens by cell, with 0 for a blank
 * @property {number[]} clues one for each of the figure's lines
 */

/**
 * What came of reading a user's text: a value, or a sentence that says why there is none.
 * @template T
 * @typedef {{ value: T } | { refusal: string }} Reading
 */

const Ids = Portable.module("Ids", () => {
  const LARGEST_SEED = 2n ** 64n - 1n;
  const ALIASES = new Map([
    ["kazaguruma", "windmill"],
    ["easy", "gentle"],
    ["medium", "standard"],
    ["hard", "tough"],
  ]);

  /** @param {string} text */
  const quote = (text) => `“${text.length > 60 ? `${text.slice(0, 60)}…` : text}”`;

  /**
   * @template {string} T
   * @param {string} what
   * @param {string} word
   * @param {T[]} choices
   * @returns {Reading<T>}
   */
  function readName(what, word, choices) {
    const plain = word.trim().toLowerCase();
    const value = choices.find((choice) => choice === plain || choice === ALIASES.get(plain));
    return value ? { value } : { refusal: `${quote(word)} is not a ${what}. The choices are ${choices.join(", ")}.` };
  }

  /**
   * @param {string} text
   * @returns {Reading<bigint>}
   */
  function readSeed(text) {
    const digits = /^\+?0*(\d{1,20})$/.exec(text.trim())?.[1];
    if (digits && BigInt(digits) <= LARGEST_SEED) return { value: BigInt(digits) };
    return { refusal: `${quote(text)} is not a seed. Write a whole number from 0 to ${LARGEST_SEED}.` };
  }

  /**
   * Reads an id in any of its spellings.
   * @param {string} text
   * @returns {Reading<Id>}
   */
  function read(text) {
    const words = text.split("-");
    if (words.length < 3) {
      return { refusal: `${quote(text)} is not a puzzle id. Write VARIANT-LEVEL-SEED, such as sandwich-tough-7.` };
    }
    const variant = readName("variant", words[0], Variants.NAMES);
    if ("refusal" in variant) return variant;
    const level = readName("level", words[1], Variants.LEVELS);
    if ("refusal" in level) return level;
    const seed = readSeed(words.slice(2).join("-"));
    if ("refusal" in seed) return seed;
    return { value: { variant: variant.value, level: level.value, seed: seed.value } };
  }

  /** @param {Id} id */
  const write = ({ variant, level, seed }) => `${variant}-${level}-${seed}`;

  /**
   * The id with the following seed; 0 follows the largest.
   * @param {Id} id
   * @returns {Id}
   */
  const next = (id) => ({ ...id, seed: BigInt.asUintN(64, id.seed + 1n) });

  /** @param {Puzzle} puzzle */
  function code({ givens, clues }) {
    const cells = givens.map((digit) => digit || ".").join("");
    return clues.length > 0 ? `${cells}:${clues.slice(0, 9).join()}:${clues.slice(9).join()}` : cells;
  }

  return { read, write, next, code };
});
