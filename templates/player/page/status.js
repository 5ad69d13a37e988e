// How a run stands: scored or practice, solved or not, and each clue.
/* global Challenge, Dom, Labels, Words */
/* exported Status */
"use strict";

const Status = (() => {
  /** @param {Run} run */
  function progress({ timeline }) {
    const blanks = timeline.digits.filter((digit) => digit === 0).length;
    if (timeline.complete) return Words.say(timeline.revealed ? "revealed" : "solved");
    return blanks > 0 ? Words.say("toGo", { blanks }) : Words.say("full");
  }

  /** @param {Run} run */
  function standing({ standing, score, rival }) {
    if (standing !== "scored") return Words.say(standing === "assisted" ? "assistedPractice" : "practice");
    return rival === null ? Words.say("score", { score }) : Words.say("scoreAgainst", { score, rival });
  }

  /**
   * What is said beside the board when there is no notice: the rule or the end, and how a challenge stands.
   * @param {Run} run
   */
  function summary({ puzzle, name, timeline, standing, scores }) {
    if (timeline.revealed) return [Words.say("revealedNotice")];
    const lines = timeline.solved ? [Words.say(standing === "assisted" ? "solvedWithHelp" : "solvedNotice")] : [];
    if (scores) {
      const { score, rival } = scores;
      if (standing !== "scored") lines.push(Words.say("finalEarlier", { score }));
      else if (rival === null) lines.push(Words.say("final", { score }));
      if (rival !== null) {
        const verdict = Words.say(Challenge.compare(score, rival).verdict);
        lines.push(Words.say("compared", { score, rival, verdict }));
      }
    } else if (Challenge.covers(name) && standing !== "scored" && standing !== "ordinary") {
      lines.push(Words.say(standing));
    }
    if (!timeline.solved) lines.push(puzzle.rule, ...(standing === "scored" ? [Words.say("scored")] : []));
    return lines;
  }

  /**
   * @param {Opened} puzzle
   * @param {Judgement} judgement
   */
  function renderClues({ spokenLabels }, judgement) {
    const items = spokenLabels.map((name, index) => {
      const status = judgement.labels[index];
      return Dom.html("li", { class: status }, `${name} `, Dom.html("b", {}, Words.say(status)));
    });
    Dom.get("clue-list").replaceChildren(...items);
    Dom.get("clue-section").hidden = items.length === 0;
  }

  /**
   * @param {Run} run
   * @param {Judgement} judgement
   * @param {boolean} saving whether storage works
   */
  function render(run, judgement, saving) {
    Dom.say("title", Labels.title(run.puzzle));
    Dom.say("id", run.puzzle.id ?? "");
    Dom.say("standing", standing(run));
    Dom.say("progress", progress(run));
    Dom.get("not-saved").hidden = saving;
    document.documentElement.classList.toggle("at-stake", run.atStake);
    Dom.get("game").classList.toggle("scored", run.standing === "scored");
    Dom.get("game").classList.toggle("solved", run.timeline.solved);
    renderClues(run.puzzle, judgement);
  }

  return { summary, render };
})();
