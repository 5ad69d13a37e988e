// Check and Fill one cell: what each does to a run, and what it then says.
/* global Words */
/* exported Help */
"use strict";

const Help = (() => {
  /**
   * The cells that hold a digit of the player's own.
   * @param {Run} run
   */
  const entries = ({ puzzle, timeline }) =>
    timeline.contents.flatMap(({ digit, helped }, cell) => (digit && !helped && !puzzle.givens[cell] ? cell : []));

  /**
   * @param {Run} run
   * @param {number} cell one of the entries
   * @returns {Notice}
   */
  function checkOne(run, cell) {
    run.takeHelp();
    const digit = run.timeline.digits[cell];
    const right = digit === run.puzzle.solution[cell];
    const values = { digit: run.puzzle.symbols[digit - 1], place: run.puzzle.places[cell] };
    return { text: Words.say(right ? "oneRight" : "oneWrong", values), tone: right ? "good" : "bad" };
  }

  /**
   * It tells neither where a wrong digit is, nor how many there are.
   * @param {Run} run
   * @returns {Notice}
   */
  function checkAll(run) {
    run.takeHelp();
    const { digits } = run.timeline;
    const right = entries(run).every((cell) => digits[cell] === run.puzzle.solution[cell]);
    return { text: Words.say(right ? "allRight" : "someWrong"), tone: right ? "good" : "bad" };
  }

  /**
   * Answers this cell and no other, and says so if that replaces a digit.
   * @param {Run} run
   * @param {number} cell one with no given
   * @returns {Notice}
   */
  function fill(run, cell) {
    const { symbols, places } = run.puzzle;
    const [change] = run.play(["fill", cell]);
    if (!change) return checkOne(run, cell);
    const { before, after } = change;
    const values = { digit: symbols[after.digit - 1], wrong: symbols[before.digit - 1], place: places[cell] };
    return { text: Words.say(before.digit ? "replaced" : "filled", values) };
  }

  return { entries, checkOne, checkAll, fill };
})();
