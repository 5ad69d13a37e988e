// One puzzle's card: what it is, how it is solved, and the ways to change it.

import { get } from "../core/api.js";
import { changeDetector, element, fill, setAvailable, setText, withCode } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { tell } from "../core/notices.js";
import { capitalised, counted, reasonOf } from "../core/words.js";

/**
 * @typedef {object} Puzzle
 * @property {number} number
 * @property {string | null} id
 * @property {string} variant
 * @property {string} level
 * @property {string | null} date
 * @property {number} page
 * @property {number | null} answer_page
 * @property {string | null} hardest
 * @property {[number, number]} section The numbers of its section's first and last puzzles.
 * @property {string} play
 * @property {string[]} steps
 *
 * @typedef {object} Surroundings
 * @property {(page: number) => void} turnTo
 * @property {(number: number | null) => void} select
 * @property {() => void} close
 */

export class PuzzleCard {
  heading = element("h2");
  #details = element("div", { class: "card-details" }, element("p", { class: "quiet" }, "Working through the puzzle…"));
  #explanation = element("div");
  #working = element("p", { class: "card-working quiet", role: "status" });
  #fault = element("p", { class: "card-fault", role: "alert" });
  #target = element("input", { id: "move-to", type: "number", min: 1, required: true });
  #replace = element("button", { onclick: () => this.#edit("replace") }, icon("replace"), "Replace");
  #drop = element("button", { onclick: () => this.#edit("drop") }, icon("drop"), "Drop");
  #move = element("button", {}, "Move");
  #changes = this.#changesPart();
  body = element(
    "div",
    { class: "puzzle-card" },
    this.#details,
    this.#changes,
    this.#working,
    this.#fault,
    this.#explanation,
  );

  #closed = new AbortController();
  #puzzleChanged = changeDetector();
  /** The version of the book that the card shows a puzzle of. @type {number | null} */
  #version = null;
  #isEditing = false;
  #number;
  #book;
  #surroundings;

  /**
   * @param {import("../core/book.js").Book} book
   * @param {number} number
   * @param {Surroundings} surroundings
   */
  constructor(book, number, surroundings) {
    this.#book = book;
    this.#number = number;
    this.#surroundings = surroundings;
    this.heading.textContent = `Puzzle ${number}`;
    const hasChanged = changeDetector();
    book.watch(({ preview }) => hasChanged(preview?.version) && !this.#isEditing && this.#load(), this.#closed.signal);
  }

  close() {
    this.#closed.abort();
    this.#surroundings.select(null);
  }

  #changesPart() {
    /** @param {Event} event */
    const onsubmit = (event) => {
      event.preventDefault();
      this.#edit("move", this.#target.valueAsNumber);
    };
    return element(
      "div",
      { class: "card-changes", hidden: true },
      element("h3", {}, "Change it"),
      element("div", { class: "card-row" }, this.#replace, this.#drop),
      element(
        "p",
        { class: "quiet" },
        "Replace puts a like puzzle in its place, and Drop leaves the book with one fewer. Undo takes back either.",
      ),
      element(
        "form",
        { onsubmit },
        element("label", { for: this.#target.id }, "Move it to number"),
        this.#target,
        this.#move,
      ),
    );
  }

  /** @param {boolean} [shouldTurn] An edit may have put the puzzle on another page. */
  async #load(shouldTurn) {
    const { preview } = this.#book.state;
    if (!preview) return;
    if (this.#number > preview.puzzles) return this.#surroundings.close();
    const number = this.#number;
    const isOutdated = () =>
      this.#closed.signal.aborted || this.#number !== number || this.#book.state.preview?.version !== preview.version;
    try {
      /** @type {Puzzle} */
      const puzzle = await get(this.#book.path(`puzzles/${number}`), this.#closed.signal);
      if (isOutdated()) return;
      if (shouldTurn) this.#surroundings.turnTo(puzzle.page);
      this.#version = preview.version;
      this.#target.max = String(preview.puzzles);
      if (this.#puzzleChanged(puzzle)) this.#show(puzzle);
    } catch (error) {
      if (!isOutdated()) fill(this.#fault, withCode(reasonOf(error)));
    }
  }

  /** @param {Puzzle} puzzle */
  #show(puzzle) {
    setText(this.heading, `Puzzle ${puzzle.number}`);
    this.#surroundings.select(puzzle.number);
    this.#changes.hidden = false;
    this.#target.placeholder = puzzle.section.join("–");
    fill(this.#details, factsOf(puzzle), this.#waysOn(puzzle));
    fill(this.#explanation, puzzle.steps.length > 0 && explanation(puzzle.steps));
  }

  /** @param {Puzzle} puzzle */
  #waysOn({ page, answer_page: answerPage, play }) {
    const { turnTo } = this.#surroundings;
    return element(
      "div",
      { class: "card-row" },
      element("button", { title: `Page ${page}`, onclick: () => turnTo(page) }, icon("file"), "Puzzle"),
      answerPage !== null &&
        element("button", { title: `Page ${answerPage}`, onclick: () => turnTo(answerPage) }, icon("answer"), "Answer"),
      element(
        "a",
        { class: "button", href: play, target: "_blank", rel: "noopener", title: "Opens in a new tab" },
        icon("play"),
        "Play",
      ),
    );
  }

  /**
   * @param {"replace" | "drop" | "move"} action
   * @param {number} [to]
   */
  async #edit(action, to) {
    const number = this.#number;
    if (this.#isEditing || to === number) return;
    const [working, done] = {
      replace: ["Looking for a like puzzle…", `Puzzle ${number} is replaced.`],
      drop: ["Dropping the puzzle…", `Puzzle ${number} is dropped.`],
      move: ["Moving the puzzle…", `Puzzle ${number} is now number ${to}.`],
    }[action];
    this.#setWorking(working);
    fill(this.#fault);
    try {
      await this.#book.act("edits", () => ({ version: this.#version, action, number, to }));
      // Until then, the numbers are those of the old pages.
      await this.#book.until(({ preview, work }) => Boolean(preview?.is_current) || !work);
      tell(done);
      this.#number = to ?? number;
      this.#target.value = "";
      if (action === "drop" && !this.#closed.signal.aborted) this.#surroundings.close();
    } catch (error) {
      fill(this.#fault, withCode(reasonOf(error)));
    }
    this.#setWorking("");
    if (!this.#closed.signal.aborted) this.#load(true);
  }

  /** @param {string} task Empty once it is done. */
  #setWorking(task) {
    this.#isEditing = task !== "";
    setText(this.#working, task);
    for (const button of [this.#replace, this.#drop, this.#move]) setAvailable(button, !this.#isEditing);
  }
}

/** @param {Puzzle} puzzle */
function factsOf({ variant, level, date, hardest, id }) {
  const facts = { Kind: variant, Level: level, Date: date, "Hardest step": hardest && capitalised(hardest), Id: id };
  const rows = Object.entries(facts).flatMap(([name, value]) =>
    value ? [element("dt", {}, name), element("dd", {}, value)] : [],
  );
  return element("dl", {}, rows);
}

/** @param {string[]} steps */
function explanation(steps) {
  return element(
    "details",
    { class: "card-steps" },
    element("summary", {}, "How it is solved", element("span", { class: "quiet" }, counted(steps.length, "step"))),
    element(
      "ol",
      {},
      steps.map((step) => element("li", {}, step)),
    ),
  );
}
