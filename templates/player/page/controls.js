// The keyboard and the pad. Both give the same commands, so they cannot come to differ.
/* global Dom, Keys, Labels, Words */
/* exported Controls */
"use strict";

/**
 * @typedef {object} Actions
 * @property {(move: Move, replaced?: Move) => void} play
 * @property {() => void} undo
 * @property {() => void} redo
 * @property {() => void} hint
 */

class Controls {
  /** What has a use of its own for every key. */
  static #FIELDS = "input, select, dialog";
  /** The longest pause, in milliseconds, between the two digits of one number. */
  static #LONGEST_PAUSE = 1000;

  /** @type {Board | null} */
  #board = null;
  /** @type {string[]} */
  #symbols = [];
  #pencil = false;
  /** @type {{ move: Move, time: number } | null} A 1 that has just been typed, which the next key may make 10 to 16. */
  #begun = null;
  #actions;
  #cellList = Dom.typed("selected-cell", HTMLSelectElement);

  /** @param {Actions} actions */
  constructor(actions) {
    this.#actions = actions;
    Dom.get("pad").addEventListener("click", ({ target }) => {
      const value = target instanceof Element && target.closest("button")?.value;
      if (!value || !this.#board) return;
      if (Number(value)) actions.play(this.#entry(this.#board, Number(value)));
      else this.#obey(/** @type {Command} */ (value));
    });
    // A click gives the focus to the board, so that keys go there, and Space does not press the button again.
    Dom.get("game").addEventListener("mousedown", (event) => {
      if (!(event.target instanceof Element) || !event.target.closest("button:not(form *)")) return;
      event.preventDefault();
      this.#board?.focus();
    });
    addEventListener("focusin", ({ target }) => {
      document.body.classList.toggle("typing", target instanceof Element && target.matches(Controls.#FIELDS));
    });
    addEventListener("focusout", () => document.body.classList.remove("typing"));
    addEventListener("keydown", (event) => this.#press(event));
    addEventListener("pointerdown", () => (this.#begun = null));
    this.#cellList.addEventListener("change", () => this.#board?.select(this.#cellList.selectedIndex));
    Dom.onClick("zoom", () => this.#board?.toggleZoom());
    // On a short screen, the reader has scrolled past the board and its message to reach these buttons.
    for (const button of document.querySelectorAll("[data-shows-board]")) {
      button.addEventListener("click", () => {
        const hidden = ["board", "message"].some((id) => Dom.get(id).getBoundingClientRect().top < 0);
        if (hidden) Dom.get("game").scrollIntoView();
      });
    }
  }

  /**
   * @param {Board} board
   * @param {Opened} puzzle
   * @param {boolean} sameRun whether only the words or symbols are new, so that Notes stays as it is
   */
  attach(board, puzzle, sameRun) {
    const { symbols, givens, size } = puzzle;
    this.#board = board;
    this.#symbols = symbols;
    this.#cellList.replaceChildren(...givens.map((_, cell) => new Option(Labels.place(puzzle, cell))));
    const keys = symbols.map((symbol, n) => Dom.html("button", { type: "button", value: n + 1 }, symbol));
    Dom.get("digits").replaceChildren(...keys, Dom.get("erase"));
    Dom.get("game").style.setProperty("--columns", String(size <= 6 ? size + 1 : Math.ceil((size + 1) / 2)));
    Dom.get("game").style.setProperty("--rows", size <= 6 ? "1" : "2");
    Dom.get("zoom").hidden = !board.canZoom;
    this.#setPencil(sameRun && this.#pencil);
  }

  detach() {
    this.#board = null;
  }

  /** @param {Run} run */
  render({ timeline, canBringBack }) {
    if (!this.#board) return;
    const { selected, zoomed, gridName } = this.#board;
    this.#cellList.selectedIndex = selected;
    Dom.get("zoom").setAttribute("aria-pressed", String(zoomed));
    Dom.say("grid-name", gridName ?? "");
    Dom.get("undo").toggleAttribute("disabled", !timeline.canUndo && !timeline.revealed);
    Dom.get("redo").toggleAttribute("disabled", !timeline.canRedo);
    Dom.get("bring-back").toggleAttribute("disabled", !canBringBack);
    for (const button of document.querySelectorAll("#digits button, [data-until-complete]")) {
      button.toggleAttribute("disabled", timeline.complete);
    }
    // Notes may be too small to read, so the pad repeats those of the selected cell.
    Array.from(Dom.get("digits").children).forEach((key, n) => {
      key.classList.toggle("noted", timeline.contents[selected].notes.includes(n + 1));
    });
  }

  /**
   * Keys reach the board from anywhere on the page, unless what has the focus has a use of its own for them.
   * @param {KeyboardEvent} event
   */
  #press(event) {
    const { key, code, target, shiftKey: shift } = event;
    if (!this.#board || !(target instanceof Element) || target.closest(Controls.#FIELDS)) return;
    if (key === " " && target.closest("button, a")) return;
    if (/^Arrow| /.test(key) && Dom.get("board").getBoundingClientRect().bottom < 0) return;
    // Windows reports AltGr as Ctrl and Alt together.
    const altGraph = event.getModifierState("AltGraph");
    if (key === "Shift" || (event.altKey && !altGraph)) return;

    const stroke = { key, code, shift, chord: (event.ctrlKey || event.metaKey) && !altGraph };
    const begun = this.#begun;
    const inTime = begun?.move[1] === this.#board.selected && event.timeStamp - begun.time <= Controls.#LONGEST_PAUSE;
    const continued = inTime && Keys.afterOne(stroke, this.#symbols);
    const command = continued || Keys.read(stroke, this.#symbols);
    this.#begun = null;
    if (command === null) return;
    event.preventDefault();
    if (!target.closest("button, a")) this.#board.focus();
    if (typeof command === "number") {
      const move = this.#entry(this.#board, command);
      if (command === 1) this.#begun = { move, time: event.timeStamp };
      this.#actions.play(move, continued ? begun.move : undefined);
    } else {
      this.#obey(command);
    }
  }

  /**
   * @param {Board} board
   * @param {number} digit
   * @returns {Move}
   */
  #entry({ selected }, digit) {
    return [this.#pencil ? "note" : "digit", selected, digit];
  }

  /** @param {Command} command */
  #obey(command) {
    const board = this.#board;
    if (!board) return;
    const { play, undo, redo, hint } = this.#actions;
    const acts = {
      erase: () => play(["erase", board.selected]),
      up: () => board.move(-1, 0),
      down: () => board.move(1, 0),
      left: () => board.move(0, -1),
      right: () => board.move(0, 1),
      notes: () => this.#setPencil(!this.#pencil),
      undo,
      redo,
      hint,
    };
    acts[command]();
  }

  /** @param {boolean} on */
  #setPencil(on) {
    if (on !== this.#pencil) Dom.say("spoken", Words.say(on ? "notesOn" : "notesOff"));
    this.#pencil = on;
    Dom.get("notes").setAttribute("aria-pressed", String(on));
    Dom.get("game").classList.toggle("pencil", on);
  }
}
