// Joins a run to the page: passes the player's actions on, and shows what comes of them.
/* global Board, Controls, Dom, Guide, Help, Labels, Message, Outcome, Question, Sheets, Status, Tutor, Words */
/* exported Game */
"use strict";

/**
 * @typedef {object} Setting
 * @property {Engine} engine
 * @property {Shelf} shelf
 * @property {() => Voice} voice
 * @property {(run: Run) => Proposal | undefined} proposal the button to show when there is no other
 * @property {() => void} onAct called after anything that may have changed a save
 */

class Game {
  /** @type {{ run: Run, board: Board } | null} */
  #current = null;
  /** @type {Notice | null} */
  #notice = null;
  #setting;
  #outcome = new Outcome();
  #tutor = new Tutor({
    engine: () => this.#setting.engine,
    voice: () => this.#setting.voice(),
    help: (action) => this.#help(action),
    tell: (notice) => this.tell(notice),
  });
  #controls = new Controls({
    play: (move, replaced) => this.#change((run) => run.play(move, replaced)),
    undo: () => (this.run?.timeline.revealed ? this.#bringBack() : this.#change((run) => run.undo())),
    redo: () => this.#change((run) => run.redo()),
    hint: () => this.#help((run, board) => this.#tutor.press(run, board)),
  });
  /** @type {Proposal} */
  #wayBack = { label: "bringBack", act: () => this.#bringBack() };

  /** @param {Setting} setting */
  constructor(setting) {
    this.#setting = setting;
    Dom.onClick("dismiss", () => this.tell(null));
    Dom.onClick("check", () => this.#check(this.#current?.board.selected));
    Dom.onClick("check-all", () => this.#check());
    Dom.onClick("fill", () => this.#fill());
    Dom.onClick("reveal", () => this.#reveal());
    Dom.onClick("start-over", () => this.#startOver());
    Dom.onClick("bring-back", () => this.#bringBack());
    Dom.onClick("print", () => this.#act((run) => Sheets.printPuzzle(run.puzzle)));
    Dom.onClick("print-key", () =>
      this.#help((run) => {
        run.takeHelp();
        Sheets.printWithKey(run.puzzle);
      }),
    );
    // A tab that was asleep is not told of changes to storage.
    for (const type of ["storage", "pageshow", "visibilitychange"]) addEventListener(type, () => this.refresh());
  }

  get run() {
    return this.#current?.run ?? null;
  }

  /**
   * Puts a run on the board, or shows the same one in other words.
   * @param {Run} run
   */
  open(run) {
    const { puzzle, refusal } = run;
    const sameRun = run === this.run;
    const board = new Board(puzzle, () => this.#render(), sameRun ? this.#current?.board : undefined);
    const notice = refusal && !sameRun ? { text: Words.say(refusal) } : null;
    this.#current = { run, board };
    this.#controls.attach(board, puzzle, sameRun);
    Guide.show(puzzle);
    Sheets.prepare(puzzle);
    Dom.get("game").hidden = false;
    this.#tutor.attach(run, board, sameRun);
    this.#notice = notice;
    this.#render();
  }

  close() {
    this.#current = null;
    this.#controls.detach();
    Dom.get("game").hidden = true;
    document.documentElement.classList.remove("at-stake");
    Dom.get("board").replaceChildren();
    Sheets.prepare(null);
  }

  /** Shows what has changed without a move on this board. */
  refresh() {
    this.#act(() => {});
  }

  /** Puts the board in view, with the focus on it. */
  present() {
    this.#current?.board.focus();
    scrollTo(0, 0);
  }

  /** @param {Notice | null} notice */
  tell(notice) {
    this.#notice = notice;
    this.#tutor.end();
    this.#render();
  }

  /**
   * Every action starts from the newest save, which may be another tab's.
   * @param {(run: Run, board: Board) => void} action
   */
  #act(action) {
    if (!this.#current) return;
    const { run, board } = this.#current;
    if (run.catchUp()) this.tell({ text: Words.say("caughtUp") });
    action(run, board);
    this.#render();
    this.#setting.onAct();
  }

  /** @param {(run: Run, board: Board) => void} action */
  #help(action) {
    Question.before(this.run, "Help", () => this.#act(action));
  }

  /**
   * Makes a change, and selects and announces the cell that it touched.
   * @param {(run: Run) => Change[]} action
   */
  #change(action) {
    this.#act((run, board) => {
      const [change] = action(run);
      if (!change) return;
      const { puzzle, timeline } = run;
      const { cell } = change;
      this.#notice = null;
      this.#tutor.follow(run);
      if (!timeline.revealed) board.select(cell);
      const content = `${Labels.place(puzzle, cell)}: ${Labels.content(puzzle, cell, timeline.contents[cell])}`;
      Dom.say("spoken", timeline.complete ? Status.summary(run).join(" ") : content);
    });
  }

  /** @param {number} [cell] all are checked unless this one holds a digit of the player's */
  #check(cell = -1) {
    const entries = this.run ? Help.entries(this.run) : [];
    /** @type {Proposal} */
    const proposal = { label: "checkAll", act: () => this.#check() };
    if (entries.length === 0) this.tell({ text: Words.say("nothingToCheck") });
    else if (entries.includes(cell)) this.#help((run) => this.tell({ ...Help.checkOne(run, cell), proposal }));
    else this.#help((run) => this.tell(Help.checkAll(run)));
  }

  #fill() {
    if (!this.#current) return;
    const { run, board } = this.#current;
    if (run.puzzle.givens[board.selected]) this.tell({ text: Words.say("selectBlank") });
    else this.#help(() => this.tell(Help.fill(run, board.selected)));
  }

  #reveal() {
    const text = [Words.say("askReveal"), ...(this.run?.atStake ? [Words.say("askHelp")] : [])].join(" ");
    Question.ask(text, "Reveal", () => this.#change((run) => run.play(["reveal"])));
  }

  #startOver() {
    if (!this.run?.timeline.moves.length) return;
    Question.before(this.run, "Replay", () =>
      this.#act((run) => {
        run.startOver();
        this.tell(run.canBringBack ? { text: Words.say("setAside"), proposal: this.#wayBack } : null);
      }),
    );
  }

  #bringBack() {
    this.#act((run) => {
      run.bringBack();
      this.tell({ text: Words.say(run.canBringBack ? "broughtBackOne" : "broughtBack") });
    });
  }

  /**
   * @param {Run} run
   * @param {Board} board
   * @returns {Proposal | undefined}
   */
  #proposal(run, board) {
    const { complete, revealed, solved, moves } = run.timeline;
    if (board.hasOtherGrid && !complete) return { label: "otherGrid", act: () => board.showOtherGrid() };
    if (revealed || (run.canBringBack && moves.length === 0)) return this.#wayBack;
    if (run.standing === "scored" && solved) return { label: "seeResult", act: () => this.#outcome.present() };
    return this.#setting.proposal(run);
  }

  #render() {
    if (!this.#current) return;
    const { run, board } = this.#current;
    const { engine, shelf, voice } = this.#setting;
    const judgement = engine.judge(run.puzzle, run.timeline.digits, voice());
    board.render({ timeline: run.timeline, judgement, remark: this.#tutor.remark });
    this.#controls.render(run);
    const welcome = this.#tutor.welcome(run);
    Status.render(run, judgement, shelf.works);
    Message.render({
      notice: this.#tutor.render(run, board) ?? this.#notice,
      conflicts: judgement.conflicts.map(({ text }) => text),
      warning: shelf.works ? null : Words.say("unsaved"),
      resting: [...welcome.lines, ...Status.summary(run)],
      proposal: this.#proposal(run, board) ?? welcome.proposal,
    });
    this.#outcome.render(run);
  }
}
