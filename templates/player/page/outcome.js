// The panel of a finished challenge: the scores, and the ways to pass it on.
/* global Card, Challenge, Dom, Words */
/* exported Outcome */
"use strict";

class Outcome {
  /** @type {(Result & Scores) | null} */
  #shown = null;
  #link = Dom.typed("link", HTMLInputElement);

  constructor() {
    Dom.onClick("copy", () => this.#copy());
    Dom.onClick("share", () => this.#share());
    Dom.onClick("download", () => this.#download());
    this.#link.addEventListener("focus", () => this.#link.select());
    Dom.get("local-link").hidden = location.protocol !== "file:";
  }

  /** @param {Run} run */
  render({ name, scores, standing }) {
    const shown = (this.#shown = scores && { id: name, ...scores });
    // The query is left out, so that a friend gets their own language.
    const link = shown ? `${location.href.replace(/[?#].*/, "")}#${Challenge.write(shown)}` : "";
    if (link !== this.#link.value) {
      this.#link.value = link;
      Dom.say("sent", "");
    }
    Dom.get("outcome").hidden = !shown;
    if (!shown) return;

    const { score, rival } = shown;
    /** @type {[Phrase, string | number][]} */
    const figures = [["yourScore", score]];
    if (rival === null) {
      figures.push(["bestPossible", Challenge.BEST]);
      Dom.say("verdict", Words.say(score === Challenge.BEST ? "perfect" : "wellSolved"));
    } else {
      const { difference, verdict } = Challenge.compare(score, rival);
      figures.push(["theirScore", rival], ["difference", difference]);
      Dom.say("verdict", Words.say(verdict));
    }
    if (standing !== "scored") Dom.say("verdict", Words.say("earlierRun"));
    Dom.get("figures").replaceChildren(
      ...figures.map(([name, value]) =>
        Dom.html("div", {}, Dom.html("dt", {}, Words.say(name)), Dom.html("dd", {}, String(value))),
      ),
    );
  }

  present() {
    Dom.get("verdict").focus({ preventScroll: true });
    Dom.get("outcome").scrollIntoView({ block: "nearest" });
  }

  async #copy() {
    try {
      await navigator.clipboard.writeText(this.#link.value);
      Dom.say("sent", Words.say("copied"));
    } catch {
      this.#link.focus();
      Dom.say("sent", Words.say("notCopied"));
    }
  }

  async #share() {
    const text = Words.say("boast", { score: this.#shown?.score });
    try {
      await navigator.share({ title: Words.say("cardTitle"), text, url: this.#link.value });
    } catch (error) {
      const cancelled = error instanceof DOMException && error.name === "AbortError";
      if (!cancelled) await this.#copy();
    }
  }

  #download() {
    if (!this.#shown) return;
    Dom.html("a", { href: Card.draw(this.#shown), download: `gridpress-${this.#shown.id}.png` }).click();
  }
}
