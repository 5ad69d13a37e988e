// How a run stands: scored or practice, solved or not, and each clue.
/* global Challenge, Dom, Ids, Words */
/* exported Status */
"use strict";

const Status = (() => {
  /** @type {Record<Standing, [label: string, reason: string]>} */
  const STANDINGS = {
    scored: [
      "Challenge",
      "Each digit you enter costs a point; notes are free. Help, the answer key or Start over makes it practice.",
    ],
    ordinary: ["Practice", ""],
    assisted: ["Assisted practice", "You have had help, or the answer key."],
    restored: ["Practice", "Your progress was restored."],
    replay: ["Practice", "This is a replay."],
    opened: ["Practice", "This puzzle was already opened in this browser."],
    elsewhere: ["Practice", "This puzzle was helped or solved in another tab."],
    unrecorded: ["Practice", "This browser cannot record which puzzles it has opened."],
  };

  /** @param {Run} run */
  function renderClues({ made, timeline }) {
    const items = timeline.marks.clues.map((status, line) => {
      const name = `${Words.line(line)}, sum ${made.puzzle.clues[line]}: `;
      return Dom.html("li", { class: status }, name, Dom.html("b", {}, Words.STATUS[status]));
    });
    Dom.get("clue-list").replaceChildren(...items);
    Dom.get("clue-section").hidden = items.length === 0;
  }

  /**
   * @param {Run} run
   * @param {boolean} saving whether storage works
   */
  function render(run, saving) {
    const { made, timeline, standing, rival } = run;
    const [label, reason] = STANDINGS[standing];
    const scored = standing === "scored";
    const unscored = !scored && Challenge.covers(made.id) ? " It gives no scored link." : "";
    const blanks = timeline.contents.filter(({ digit }) => digit === 0).length;
    const unfinished = blanks > 0 ? `${blanks} to go` : "Full, but a rule is broken";

    Dom.say("title", Words.title(made.id));
    Dom.say("id", Ids.write(made.id));
    Dom.say("standing", label);
    Dom.say("reason", run.result ? "This score is final." : reason + unscored);
    Dom.say("score", scored ? `Score ${run.score}${rival === null ? "" : ` · theirs ${rival}`}` : "");
    Dom.say("progress", timeline.solved ? "Solved" : unfinished);
    Dom.get("game").classList.toggle("scored", scored);
    Dom.get("game").classList.toggle("solved", timeline.solved);
    Dom.get("unsaved").hidden = saving;
    renderClues(run);
  }

  return { render };
})();
