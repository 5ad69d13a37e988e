// Challenges: their fixed setting, their score, and the link that carries one. Every later release must read version 1.
/* global Engine */
/* exported Challenge */
"use strict";

/** @typedef {{ id: string, score: number }} Result */

const Challenge = (() => {
  const PREFIX = "gridpress/1/";
  const VARIANT = "sandwich";
  const SETTING = `${VARIANT}-standard`;
  /** A puzzle of the same variant that is no challenge, so that landing on it never uses one up. */
  const PRACTICE = `${VARIANT}-gentle-1`;

  /** @param {string} name an id in its plain spelling, or a code */
  const covers = (name) => new RegExp(`^${SETTING}-(0|[1-9]\\d{0,19})$`).test(name);

  /** @param {number} submissions */
  const score = (submissions) => Math.max(0, 1000 - submissions);

  const BEST = score(81 - 22);

  /**
   * The part of a link after `#`.
   * @param {Result} result
   */
  function write({ id, score }) {
    const body = `${PREFIX}${id}/${score}`;
    return `${body}/${Engine.loaded.sha256(body).slice(0, 12)}`;
  }

  /**
   * Whether a text was meant as a link rather than an id, even if it has lost its start or its end.
   * @param {string} text
   */
  const resembles = (text) => /^gridpress|\/./i.test(text);

  /**
   * Only the very text that `write` gives is accepted.
   * @param {string} text
   * @returns {Reading<Result>}
   */
  function read(text) {
    const [, id = "", points] = /^gridpress\/1\/([^/]*)\/(\d{1,3})\//.exec(text) ?? [];
    const value = { id, score: Number(points) };
    if (covers(id) && value.score <= BEST && write(value) === text) return { value };
    return { refusal: /^gridpress\/[2-9]\//.test(text) ? "linkNewer" : "linkDamaged" };
  }

  /**
   * @param {number} mine
   * @param {number} theirs
   * @returns {{ difference: string, verdict: "better" | "tied" | "lower" }}
   */
  function compare(mine, theirs) {
    if (mine === theirs) return { difference: "±0", verdict: "tied" };
    if (mine > theirs) return { difference: `+${mine - theirs}`, verdict: "better" };
    return { difference: `−${theirs - mine}`, verdict: "lower" };
  }

  return { VARIANT, SETTING, PRACTICE, BEST, covers, score, write, resembles, read, compare };
})();
