// Decides what is open: follows the address and the chooser, and has the engine make puzzles.
/* global Address, Challenge, Chooser, Dom, Game, Guard, Guide, Language, Lists, Question, Run, Words */
/* exported App */
"use strict";

class App {
  /** @type {Voice} */
  #voice = {};
  /** @type {Result | null} The challenge that waits to be started. */
  #invitation = null;
  #guard = new Guard(() => this.#game.run);
  #engine;
  #shelf;
  /** @type {Game} */
  #game;
  #chooser;
  #lists;

  /**
   * @param {Engine} engine
   * @param {Shelf} shelf
   */
  constructor(engine, shelf) {
    this.#engine = engine;
    this.#shelf = shelf;
    this.#lists = new Lists(shelf, {
      follow: (address) => {
        if (address !== location.href) history.pushState(null, "", address);
        this.#followAddress();
      },
      remove: (name) => this.#remove(name),
      dropPostponed: () => {
        shelf.postpone(null);
        this.#game.refresh();
      },
    });
    this.#chooser = new Chooser(engine, (order) => this.#choose(order));
    this.#game = new Game({
      engine,
      shelf,
      voice: () => this.#voice,
      proposal: (run) => this.#wayOn(run),
      onAct: () => this.#lists.render(),
    });
    Dom.onClick("accept", () => this.#invitation && this.#visit(this.#invitation.id, this.#invitation.score));
    Dom.onClick("decline", () => {
      if (this.#invitation) this.#shelf.postpone(this.#invitation);
      this.#choose({ text: Challenge.PRACTICE });
    });
    Dom.onClick("fresh-challenge", () => {
      // Friends who both counted up from seed 1 would have opened each other's challenges already.
      const [seed] = crypto.getRandomValues(new Uint32Array(1));
      this.#choose({ text: `${Challenge.SETTING}-${seed}`, fresh: true });
    });
    Language.onChoice((language) => {
      shelf.chooseLanguage(language);
      this.#followAddress();
    });
    // Unlike `hashchange`, this also comes when only the language in the query differs.
    addEventListener("popstate", () => {
      if (this.#guard.catchBack()) this.#game.refresh();
      else this.#followAddress();
    });
    this.#followAddress();
  }

  /**
   * Makes a puzzle while the one on the board stays playable.
   * @param {{ text: string, onward?: boolean }} request `onward` takes the first offered seed from that id on
   * @returns {Promise<Opened | string>} or why there is none
   */
  async #build({ text, onward }) {
    Dom.say("building", Words.say("building"));
    const attempt = (/** @type {string} */ reading) => this.#engine.open(reading, this.#voice, { onward });
    const unreadable = (/** @type {Opened | Refusal} */ reply) => "refusal" in reply && reply.refusal === "unreadable";
    const [whole, ...shorter] = Address.readings(text);
    let opened = await attempt(whole);
    for (const reading of shorter) {
      if (!unreadable(opened)) break;
      const reply = await attempt(reading);
      if (!unreadable(reply)) opened = reply;
    }
    Dom.say("building", "");
    if (!("refusal" in opened)) return opened;
    return this.#voice.language === "en" && opened.detail ? `${opened.text} (${opened.detail})` : opened.text;
  }

  /**
   * Makes the first puzzle from this id on that the reader has not met.
   * @param {string} id in its plain spelling
   * @returns {Promise<Opened | string>} or why there is none
   */
  async #buildFresh(id) {
    while (this.#shelf.knows(id)) id = Address.next(id);
    const puzzle = await this.#build({ text: id, onward: true });
    // If that seed is not offered, the engine goes on to a later one, which may be known too.
    const known = typeof puzzle !== "string" && this.#shelf.knows(Address.of(puzzle));
    return known ? this.#buildFresh(Address.of(puzzle)) : puzzle;
  }

  /**
   * Puts a puzzle on the board. If it is there already, its run goes on.
   * @param {Opened} puzzle
   * @param {"pushState" | "replaceState"} navigation
   * @param {number | null} rival
   */
  #open(puzzle, navigation, rival = null) {
    const enter = () => {
      const run = this.#game.run?.name === Address.of(puzzle) ? this.#game.run : new Run(puzzle, this.#shelf);
      run.puzzle = puzzle;
      run.voice = this.#voice;
      const ownLink = rival !== null && !run.meet(rival);
      if (this.#shelf.postponed?.id === run.name) this.#shelf.postpone(null);
      this.#invitation = null;
      Dom.get("invitation").hidden = true;
      this.#game.open(run);
      if (ownLink) this.#game.tell({ text: Words.say("ownLink", { score: rival }) });
      this.#chooser.show(puzzle);
      document.title = `${puzzle.id ?? puzzle.variant.name} · gridpress`;
      this.#record(run, navigation);
      this.#lists.render();
      this.#game.present();
    };
    if (this.#game.run?.name === Address.of(puzzle)) enter();
    else Question.before(this.#game.run, "Leave", enter, () => this.#stay());
  }

  /** Goes on with the run that the player would not leave. */
  #stay() {
    this.#guard.restoreAddress();
    this.#takeUpVoice();
    if (this.#game.run) this.#chooser.show(this.#game.run.puzzle);
    this.#game.refresh();
  }

  /**
   * Deletes a puzzle's save. If the puzzle is on the board, it begins again from its givens.
   * @param {string} name
   */
  #remove(name) {
    const run = this.#game.run?.name === name ? this.#game.run : null;
    Question.before(run, "Replay", () => {
      this.#shelf.remove(name);
      if (run) {
        this.#game.close();
        this.#open(run.puzzle, "replaceState");
      }
      this.#lists.render();
    });
  }

  /**
   * Makes the address name the run. A challenge keeps its link, so that a reload starts nothing.
   * @param {Run} run
   * @param {"pushState" | "replaceState"} navigation
   */
  #record({ name, rival }, navigation) {
    const hash = `#${rival === null ? name : Challenge.write({ id: name, score: rival })}`;
    if (location.hash !== hash) history[navigation](null, "", hash);
    this.#guard.watch();
  }

  /** @param {Order} order */
  async #choose(order) {
    const bare = Address.bare(order.text);
    if ("value" in Challenge.read(bare)) {
      location.hash = bare;
      return;
    }
    const puzzle = await (order.fresh ? this.#buildFresh(order.text) : this.#build(order));
    if (typeof puzzle === "string") this.#chooser.complain(puzzle);
    else this.#open(puzzle, "pushState");
  }

  /**
   * @param {string} text
   * @param {number | null} rival
   */
  async #visit(text, rival = null) {
    const puzzle = await this.#build({ text });
    if (typeof puzzle === "string") await this.#refuse(puzzle);
    else this.#open(puzzle, "replaceState", rival);
  }

  /**
   * Explains why the address cannot be followed, and leaves a puzzle on the board all the same.
   * @param {string} text
   */
  async #refuse(text) {
    const puzzle = this.#game.run?.puzzle ?? (await this.#build({ text: Challenge.PRACTICE }));
    if (typeof puzzle !== "string") this.#open(puzzle, "replaceState");
    this.#game.tell({ text, tone: "bad" });
  }

  /**
   * Shows a challenge. Its puzzle is neither made nor recorded until it is started, so another gives the rules.
   * @param {Result} result
   */
  async #invite(result) {
    const example = await this.#build({ text: Challenge.PRACTICE });
    if (typeof example === "string") throw new Error(example);
    this.#invitation = result;
    this.#game.close();
    Guide.show(example);
    document.title = `${Words.say("challenge")} · gridpress`;
    Dom.say("invited-score", result.score);
    Dom.say("invited-id", result.id);
    Dom.say("invited-rule", example.rule);
    Dom.get("invited-again").hidden = this.#shelf.visit(result.id) === null;
    Dom.get("invited-unrecorded").hidden = this.#shelf.works;
    Dom.get("invitation").hidden = false;
    scrollTo(0, 0);
  }

  /**
   * While the player practises for a challenge, a button leads back to it. After a finish, one leads on.
   * @param {Run} run
   * @returns {Proposal | undefined}
   */
  #wayOn({ puzzle, standing, timeline }) {
    const { postponed } = this.#shelf;
    if (postponed && puzzle.variant.key === Challenge.VARIANT && standing !== "scored") {
      return { label: "backToChallenge", act: () => (location.hash = Challenge.write(postponed)) };
    }
    return timeline.solved ? { label: "newPuzzle", act: () => Dom.get("new-puzzle").click() } : undefined;
  }

  /** @param {string} text */
  #followChallenge(text) {
    const reading = Challenge.read(text);
    if ("refusal" in reading) {
      this.#refuse(Words.say(reading.refusal));
      return;
    }
    const { id, score } = reading.value;
    const { run } = this.#game;
    const invite = () => this.#invite(reading.value);
    // A link to a challenge that is finished or under way here is a friend's reply.
    const underWay = run?.name === id && (run.atStake || run.rival === score);
    if (underWay || this.#shelf.scores(id)) this.#visit(id, score);
    else Question.before(run, "Leave", invite, () => this.#stay());
  }

  #takeUpVoice() {
    const voice = Language.apply();
    if (voice.language !== this.#voice.language) {
      this.#lists.offers = this.#engine.catalogue(voice);
      this.#chooser.list(this.#lists.offers);
    }
    this.#voice = voice;
  }

  #followAddress() {
    this.#engine.cancel();
    Dom.say("building", "");
    Question.withdraw();
    this.#takeUpVoice();
    const bare = Address.bare(location.hash);
    if (Challenge.resembles(bare)) this.#followChallenge(bare);
    else this.#visit(bare ? location.hash : (this.#shelf.latest ?? Challenge.PRACTICE));
  }
}
