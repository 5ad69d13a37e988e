// Joins a run to the page: passes the player's actions on, and shows what comes of them.
/* global Board, Controls, Dom, Examples, Notice, Outcome, Sheets, Shelf, Status, Words */
/* exported Game */
"use strict";

class Game {
  /** @type {{ run: Run, board: Board } | null} */
  #current = null;
  #shelf;
  #outcome = new Outcome();
  #controls = new Controls({
    play: (move) => this.#change((run) => run.play(move)),
    undo: () => this.#change((run) => run.undo()),
    redo: () => this.#change((run) => run.redo()),
  });

  /** @param {Shelf} shelf */
  constructor(shelf) {
    this.#shelf = shelf;
    Dom.onClick("fill", () => this.#change((run, board) => run.fillOne(board.selected)));
    Dom.onClick("reveal", () => this.#replaceProgress("The solution is revealed.", (run) => run.play(["reveal"])));
    Dom.onClick("start-over", () => this.#replaceProgress("Your save is forgotten.", (run) => run.startOver()));
    Dom.onClick("print", () => this.#act((run) => Sheets.printPuzzle(run.made)));
    Dom.onClick("print-key", () => this.#act((run) => Sheets.printWithKey(run.made, run.takeAnswerKey())));
    // Keys reach the board only while it has the focus.
    for (const id of ["fill", "print", "print-key", "notice"]) Dom.onClick(id, () => this.#current?.board.focus());
    addEventListener("storage", ({ key }) => this.#act((run) => this.#hearOtherTab(run, key)));
  }

  get run() {
    return this.#current?.run ?? null;
  }

  /** @param {Run} run */
  open(run) {
    const { puzzle } = run.made;
    const board = new Board(puzzle, () => this.#render());
    this.#current = { run, board };
    this.#controls.attach(board, puzzle.variant);
    Examples.show(puzzle.variant);
    Sheets.prepare(run.made);
    Dom.get("game").hidden = false;
    this.#render();
  }

  close() {
    this.#current = null;
    Dom.get("game").hidden = true;
    Dom.get("board").replaceChildren();
    Sheets.prepare(null);
  }

  /** Puts the board in view, with the focus on it. */
  present() {
    this.#current?.board.focus();
    scrollTo(0, 0);
  }

  /** @param {(run: Run, board: Board) => void} action */
  #act(action) {
    if (!this.#current) return;
    action(this.#current.run, this.#current.board);
    this.#render();
  }

  /**
   * Makes a change, and selects and announces the cell that it touched.
   * @param {(run: Run, board: Board) => Change[]} action
   */
  #change(action) {
    this.#act((run, board) => {
      const [change] = action(run, board);
      if (!change) return;
      const { contents, marks, solved } = run.timeline;
      board.select(change.cell);
      Dom.say("spoken", solved ? "Solved" : Words.cell(run.made.puzzle, change.cell, contents[change.cell], marks));
      Notice.withdrawOffers();
    });
  }

  /**
   * Undo cannot take these back, and one stray tap should not cost an hour's work.
   * @param {string} news
   * @param {(run: Run) => void} action
   */
  #replaceProgress(news, action) {
    this.#act((run) => {
      const goBack = run.timeline.moves.length > 0 ? run.checkpoint() : null;
      action(run);
      Sheets.prepare(run.made);
      if (goBack) Notice.show(news, { "Bring back my progress": () => this.#act(goBack) });
    });
    this.present();
  }

  /**
   * @param {Run} run
   * @param {string | null} key what that tab changed in storage
   */
  #hearOtherTab(run, key) {
    run.checkOtherTabs();
    if (key === Shelf.key("save", run.made.id)) {
      Notice.show("This puzzle is also being played in another tab. The tab with the latest change is the one saved.");
    }
  }

  #render() {
    if (!this.#current) return;
    const { run, board } = this.#current;
    board.render(run.timeline);
    this.#controls.render(run.timeline);
    Status.render(run, this.#shelf.works);
    this.#outcome.render(run);
  }
}
