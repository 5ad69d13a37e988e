// The result card: a picture of a score. It shows nothing of the puzzle, which its reader may yet play.
/* global Challenge, Words */
/* exported Card */
"use strict";

const Card = (() => {
  const [PAPER, INK, QUIET, ACCENT, TINT] = ["#f6f3ec", "#22262d", "#5c616b", "#1f5aa6", "#d8e5f6"];
  const MARGIN = 80;

  /**
   * Nine cells with only a 1 and a 9, as an emblem.
   * @param {CanvasRenderingContext2D} pen
   * @param {string} family
   */
  function drawEmblem(pen, family) {
    const [left, top, cell] = [850, 170, 90];
    pen.fillStyle = TINT;
    pen.fillRect(left, top + cell, 3 * cell, cell);
    pen.strokeStyle = INK;
    pen.lineWidth = 2;
    for (let n = 0; n < 9; n++) pen.strokeRect(left + (n % 3) * cell, top + Math.floor(n / 3) * cell, cell, cell);
    pen.lineWidth = 6;
    pen.strokeRect(left, top, 3 * cell, 3 * cell);
    pen.font = `600 54px ${family}`;
    pen.fillStyle = ACCENT;
    pen.textAlign = "center";
    pen.fillText("1", left + 0.5 * cell, top + 1.72 * cell);
    pen.fillText("9", left + 2.5 * cell, top + 1.72 * cell);
  }

  /** @param {Scores} scores */
  function caption({ score, rival }) {
    if (rival === null) return Words.say("cardBest", { best: Challenge.BEST });
    return Words.say("cardAgainst", { rival, difference: Challenge.compare(score, rival).difference });
  }

  /**
   * @param {Result & Scores} result
   * @returns {string} a PNG, as a data URL
   */
  function draw(result) {
    const canvas = Object.assign(document.createElement("canvas"), { width: 1200, height: 630 });
    const pen = canvas.getContext("2d");
    if (!pen) throw new Error("this browser cannot draw on a canvas");
    const family = getComputedStyle(document.body).fontFamily;
    pen.fillStyle = PAPER;
    pen.fillRect(0, 0, canvas.width, canvas.height);

    /** @type {[text: string, baseline: number, font: string, colour: string][]} */
    const lines = [
      [Words.say("cardTitle"), 115, "600 40px", INK],
      [String(result.score), 345, "700 220px", ACCENT],
      [caption(result), 430, "500 42px", INK],
      [result.id, 515, "400 28px", QUIET],
      [`${Words.say("cardUnaided")} ${Words.say("selfReported")}`, 558, "400 28px", QUIET],
    ];
    for (const [text, baseline, font, colour] of lines) {
      pen.font = `${font} ${family}`;
      pen.fillStyle = colour;
      pen.fillText(text, MARGIN, baseline);
    }
    drawEmblem(pen, family);
    return canvas.toDataURL("image/png");
  }

  return { draw };
})();
