// Challenges: their fixed setting, their score, and the link that carries one. Every later release must read version 1.
/* global Ids, Sha256 */
/* exported Challenge */
"use strict";

/** @typedef {{ id: Id, score: number }} Result */

const Challenge = (() => {
  const PREFIX = "gridpress/1/";
  const SETTING = /** @type {const} */ ({ variant: "sandwich", level: "standard" });

  /** @param {Id} id */
  const covers = ({ variant, level }) => variant === SETTING.variant && level === SETTING.level;

  /** @param {number} submissions */
  const score = (submissions) => Math.max(0, 1000 - submissions);

  const BEST = score(81 - 22);

  /**
   * The part of a link after `#`.
   * @param {Result} result
   */
  function write({ id, score }) {
    const body = `${PREFIX}${Ids.write(id)}/${score}`;
    return `${body}/${Sha256.hex(body).slice(0, 12)}`;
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
    const [, name = "", points] = /^gridpress\/1\/([^/]*)\/(\d{1,3})\//.exec(text) ?? [];
    const id = Ids.read(name);
    if ("value" in id && covers(id.value) && Number(points) <= BEST) {
      const value = { id: id.value, score: Number(points) };
      if (write(value) === text) return { value };
    }
    const newer = /^gridpress\/[2-9]\//.test(text) ? ", or comes from a newer release of the player" : "";
    return { refusal: `This challenge link is damaged or altered${newer}. Ask the sender for it again.` };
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

  return { SETTING, BEST, covers, score, write, resembles, read, compare };
})();
