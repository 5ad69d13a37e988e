// The save format, as docs/internals/player.md gives it. Every later release must read version 1.
/* global Address, Timeline */
/* exported Saves */
"use strict";

/**
 * What came of reading a text: a value, or the phrase that says why there is none.
 * @template T
 * @typedef {{ value: T } | { refusal: Phrase }} Reading
 */

/** @typedef {{ timeline: Timeline, assisted: boolean }} Attempt one board, and whether it has had help */
/** @typedef {Attempt & { earlier: Attempt[] }} Progress the board in play, and those set aside, latest first */

/**
 * What a list says of a save.
 * @typedef {object} Summary
 * @property {string} name
 * @property {string} variant
 * @property {number} blanks on the player's own board
 * @property {boolean} revealed
 * @property {Voice | null} voice
 * @property {number} time
 */

const Saves = (() => {
  const VERSION = 1;
  const DAMAGED = /** @type {const} */ ({ refusal: "saveDamaged" });
  const MISMATCH = /** @type {const} */ ({ refusal: "saveMismatch" });

  /** @param {Attempt} attempt */
  const plain = ({ timeline: { moves, done }, assisted }) => ({ moves, done, assisted });

  /**
   * @param {Opened} puzzle
   * @param {Progress} progress
   * @param {Voice} voice
   */
  function write(puzzle, progress, { language, symbols } = {}) {
    return JSON.stringify({
      version: VERSION,
      id: Address.of(puzzle),
      puzzle: puzzle.code,
      ...plain(progress),
      earlier: progress.earlier.map(plain),
      variant: puzzle.variant.key,
      complete: progress.timeline.complete,
      time: Date.now(),
      undone: progress.timeline.undone,
      language,
      symbols,
    });
  }

  /**
   * @param {unknown} moves
   * @returns {moves is Move[]}
   */
  function areMoves(moves) {
    const pattern = /^\[("(digit|note)",\d+,([1-9]|1[0-6])|"(erase|fill)",\d+|"reveal")\]$/;
    return Array.isArray(moves) && moves.every((move) => pattern.test(JSON.stringify(move)));
  }

  /**
   * @param {string | null} text
   * @returns {Record<string, unknown>} none, unless it is a JSON object
   */
  function fieldsOf(text) {
    try {
      return JSON.parse(text ?? "") ?? {};
    } catch {
      return {};
    }
  }

  /**
   * Every move must be one that a player could have made.
   * @param {Opened} puzzle
   * @param {Record<string, unknown>} fields
   * @returns {Reading<Attempt>}
   */
  function replay(puzzle, { moves, done, assisted, undone = [] }) {
    if (typeof assisted !== "boolean" || typeof done !== "number") return DAMAGED;
    if (!areMoves(moves) || !areMoves(undone)) return DAMAGED;
    if ([...moves, ...undone].some((move) => (move[2] ?? 0) > puzzle.size)) return DAMAGED;
    const timeline = new Timeline(puzzle);
    if (!moves.every((move) => timeline.play(move).length > 0)) return MISMATCH;
    if (timeline.revealed) {
      timeline.undone = undone;
      const own = timeline.unrevealed();
      if (own.complete || own.moves.length !== moves.length - 1 + undone.length) return MISMATCH;
    }
    while (timeline.done > done && timeline.canUndo) timeline.undo();
    return timeline.done === done ? { value: { timeline, assisted } } : DAMAGED;
  }

  /**
   * Replays a save on the puzzle as it has been made again.
   * @param {Opened} puzzle
   * @param {string} text
   * @returns {Reading<Progress>}
   */
  function read(puzzle, text) {
    const { version, id, puzzle: code, earlier = [], ...board } = fieldsOf(text);
    if (typeof version === "number" && version > VERSION) return { refusal: "saveNewer" };
    if (version !== VERSION || !Array.isArray(earlier)) return DAMAGED;
    if (id !== Address.of(puzzle) || code !== puzzle.code) return MISMATCH;

    const attempts = [];
    for (const fields of [board, ...earlier]) {
      const attempt = replay(puzzle, fields ?? {});
      if ("refusal" in attempt) return attempt;
      attempts.push(attempt.value);
    }
    return { value: { ...attempts[0], earlier: attempts.slice(1) } };
  }

  /**
   * The language and symbols that a save was played in. The first two releases did not record them.
   * @param {Record<string, unknown>} fields
   * @returns {Voice | null}
   */
  function voiceOf({ language, symbols }) {
    if (typeof language !== "string") return null;
    return { language, symbols: typeof symbols === "string" ? symbols : undefined };
  }

  /**
   * What a list can say of a save without making its puzzle, which may take seconds.
   * @param {string | null} text
   * @returns {Summary | null} null if it is solved or unreadable, or was revealed with no work of the player's to go back to
   */
  function summarise(text) {
    const fields = fieldsOf(text);
    const { version, id, puzzle, moves, done, undone, earlier, variant, complete, time } = fields;
    if (version !== VERSION || typeof id !== "string" || typeof puzzle !== "string") return null;
    if (!areMoves(moves)) return null;
    const revealed = moves.at(-1)?.[0] === "reveal";
    const hasWork = moves.length > 1 || [undone, earlier].some((list) => Array.isArray(list) && list.length > 0);
    const filled = new Set();
    for (const [kind, cell] of moves.slice(0, Number(done))) {
      if (kind === "erase") filled.delete(cell);
      else if (kind === "digit" || kind === "fill") filled.add(cell);
    }
    const cells = puzzle.split("~")[1] ?? puzzle;
    const blanks = cells.split(".").length - 1 - filled.size;
    // The first release wrote neither `complete` nor `variant`.
    if (revealed ? !hasWork : (complete ?? blanks === 0)) return null;
    const key = String(variant ?? id.split("-")[0]);
    return { name: id, variant: key, blanks, revealed, voice: voiceOf(fields), time: Number(time) || 0 };
  }

  return { write, read, summarise, voiceOf, fieldsOf };
})();
