// The keyboard, the digit pad and the other ways of moving about and writing.
/* global Dom, Variants, Words */
/* exported Controls */
"use strict";

/**
 * @typedef {object} Actions
 * @property {(move: Move) => void} play
 * @property {() => void} undo
 * @property {() => void} redo
 */

class Controls {
  /** @type {Board | null} */
  #board = null;
  #pencil = false;
  #actions;
  #cellList = Dom.typed("selected-cell", HTMLSelectElement);
  #zoomList = Dom.typed("zoom", HTMLSelectElement);
  /** @type {(Grid | null)[]} What the zoom list offers. */
  #views = [];

  /** @param {Actions} actions */
  constructor(actions) {
    this.#actions = actions;
    // Each button of the pad names its key, so touch and keyboard cannot come to differ.
    for (const button of Dom.get("pad").querySelectorAll("button")) {
      button.addEventListener("click", () => this.#command(button.value)?.());
      // A click leaves the focus in the grid, so that typing can go on.
      button.addEventListener("mousedown", (event) => event.preventDefault());
    }
    for (const id of ["board", "pad"]) Dom.get(id).addEventListener("keydown", (event) => this.#press(event));
    this.#cellList.addEventListener("change", () => this.#board?.select(this.#cellList.selectedIndex));
    this.#zoomList.addEventListener("change", () => this.#board?.zoomTo(this.#views[this.#zoomList.selectedIndex]));
  }

  /**
   * @param {Board} board
   * @param {Variant} variant
   */
  attach(board, variant) {
    const { cells, grids } = Variants.figure(variant);
    this.#board = board;
    this.#views = [null, ...grids];
    this.#cellList.replaceChildren(...cells.map((_, cell) => new Option(Words.place(variant, cell))));
    this.#zoomList.replaceChildren(
      ...this.#views.map((grid) => new Option(grid ? `${Words.capital(grid.name)} grid` : "Whole figure")),
    );
    Dom.get("zoom-field").hidden = grids.length === 1;
    this.#setPencil(false);
  }

  /** @param {Timeline} timeline */
  render({ canUndo, canRedo, solved }) {
    if (!this.#board) return;
    this.#cellList.selectedIndex = this.#board.selected;
    this.#zoomList.selectedIndex = this.#views.indexOf(this.#board.zoom);
    Dom.get("undo").toggleAttribute("disabled", !canUndo);
    Dom.get("redo").toggleAttribute("disabled", !canRedo);
    for (const button of document.querySelectorAll("#digits button, #notes, #fill, #reveal")) {
      button.toggleAttribute("disabled", solved);
    }
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.altKey || event.target === this.#cellList) return;
    const chord = event.ctrlKey || event.metaKey ? `control+${event.shiftKey ? "shift+" : ""}` : "";
    const command = this.#command(chord + event.key.toLowerCase());
    if (!command) return;
    event.preventDefault();
    command();
  }

  /**
   * @param {string} key in lower case
   * @returns {(() => void) | undefined}
   */
  #command(key) {
    const board = this.#board;
    if (!board) return undefined;
    const { play, undo, redo } = this.#actions;
    if (/^[1-9]$/.test(key)) return () => play([this.#pencil ? "note" : "digit", board.selected, Number(key)]);
    const erase = () => play(["erase", board.selected]);
    return {
      backspace: erase,
      delete: erase,
      arrowup: () => board.move(-1, 0),
      arrowdown: () => board.move(1, 0),
      arrowleft: () => board.move(0, -1),
      arrowright: () => board.move(0, 1),
      n: () => this.#setPencil(!this.#pencil),
      "control+z": undo,
      "control+shift+z": redo,
      "control+y": redo,
    }[key];
  }

  /** @param {boolean} on */
  #setPencil(on) {
    if (on !== this.#pencil) Dom.say("spoken", on ? "Notes on" : "Notes off");
    this.#pencil = on;
    Dom.get("notes").setAttribute("aria-pressed", String(on));
    Dom.get("game").classList.toggle("pencil", on);
  }
}
