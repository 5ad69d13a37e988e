// The panel after a scored solve: the scores, and the ways to pass the challenge on.
/* global Card, Challenge, Dom, Ids */
/* exported Outcome */
"use strict";

class Outcome {
  /** @type {Run | null} */
  #run = null;
  #link = Dom.typed("link", HTMLInputElement);

  constructor() {
    Dom.onClick("copy", () => this.#copy());
    Dom.onClick("share", () => this.#share());
    Dom.onClick("download", () => this.#download());
    this.#link.addEventListener("focus", () => this.#link.select());
    Dom.get("local-link").hidden = location.protocol !== "file:";
  }

  /** @param {Run} run */
  render(run) {
    const { result, rival } = run;
    const panel = Dom.get("outcome");
    const appears = result && panel.hidden;
    this.#run = run;
    panel.hidden = !result;
    this.#link.value = result ? `${location.href.replace(/[?#].*/, "")}#${Challenge.write(result)}` : "";
    if (!appears) return;

    /** @type {[string, string | number][]} */
    const figures = [["Your score", result.score]];
    if (rival === null) {
      figures.push(["Best possible", Challenge.BEST]);
      Dom.say("verdict", result.score === Challenge.BEST ? "A perfect solve" : "Well solved");
    } else {
      const { difference, verdict } = Challenge.compare(result.score, rival);
      figures.push(["Their score", rival], ["Difference", difference]);
      Dom.say("verdict", `Your score is ${verdict}`);
    }
    Dom.get("figures").replaceChildren(
      ...figures.map(([name, value]) =>
        Dom.html("div", {}, Dom.html("dt", {}, name), Dom.html("dd", {}, String(value))),
      ),
    );
    Dom.say("sent", "");
    Dom.get("verdict").focus({ preventScroll: true });
    panel.scrollIntoView({ block: "nearest" });
  }

  async #copy() {
    try {
      await navigator.clipboard.writeText(this.#link.value);
      Dom.say("sent", "The link is copied, ready to paste.");
    } catch {
      this.#link.focus();
      Dom.say("sent", "This browser does not let the page copy. The link is selected for you to copy.");
    }
  }

  async #share() {
    const text = `I scored ${this.#run?.score} on this sandwich sudoku. Your turn.`;
    try {
      await navigator.share({ title: "gridpress challenge", text, url: this.#link.value });
    } catch (error) {
      const cancelled = error instanceof DOMException && error.name === "AbortError";
      if (!cancelled) await this.#copy();
    }
  }

  #download() {
    if (!this.#run?.result) return;
    const { result, rival } = this.#run;
    Dom.html("a", { href: Card.draw(result, rival), download: `gridpress-${Ids.write(result.id)}.png` }).click();
  }
}
