// The save format, as docs/player.md gives it. Every later release must read version 1.
/* global Ids, Timeline */
/* exported Saves */
"use strict";

/** @typedef {{ timeline: Timeline, assisted: boolean }} Progress */

const Saves = (() => {
  const VERSION = 1;
  const DAMAGED = { refusal: "it is damaged" };
  const MISMATCH = { refusal: "it does not match this puzzle" };

  /**
   * @param {Made} made
   * @param {Progress} progress
   */
  function write({ id, puzzle }, { timeline: { moves, done }, assisted }) {
    return JSON.stringify({ version: VERSION, id: Ids.write(id), puzzle: Ids.code(puzzle), moves, done, assisted });
  }

  /**
   * @param {unknown} move
   * @returns {move is Move}
   */
  function isMove(move) {
    return /^\[("(digit|note)",\d+,[1-9]|"(erase|fill)",\d+|"reveal")\]$/.test(JSON.stringify(move));
  }

  /**
   * @param {string} text
   * @returns {Record<string, unknown>}
   */
  function fieldsOf(text) {
    try {
      return JSON.parse(text) ?? {};
    } catch {
      return {};
    }
  }

  /**
   * Replays a save on the puzzle as made again from its id. Every move must be one that a player could have made.
   * @param {Made} made
   * @param {string} text
   * @returns {Reading<Progress>} a refusal is a clause that can follow "because"
   */
  function read(made, text) {
    const { version, id, puzzle, moves, done, assisted } = fieldsOf(text);
    if (typeof version === "number" && version > VERSION) return { refusal: "a newer release of the player wrote it" };
    if (version !== VERSION || typeof assisted !== "boolean" || typeof done !== "number") return DAMAGED;
    if (!Array.isArray(moves) || !moves.every(isMove)) return DAMAGED;
    if (id !== Ids.write(made.id) || puzzle !== Ids.code(made.puzzle)) return MISMATCH;

    const timeline = new Timeline(made);
    if (!moves.every((move) => timeline.play(move).length > 0)) return MISMATCH;
    while (timeline.done > done && timeline.canUndo) timeline.undo();
    return timeline.done === done ? { value: { timeline, assisted } } : DAMAGED;
  }

  return { write, read };
})();
