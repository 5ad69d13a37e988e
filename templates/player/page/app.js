// Decides what is open: follows the address and the chooser, and has puzzles built.
/* global Builder, Challenge, Chooser, Dom, Examples, Game, Ids, Notice, Run, Shelf */
"use strict";

(() => {
  /** @type {Id} It is no challenge, so that landing on it never uses one up. */
  const PRACTICE = { variant: "sandwich", level: "gentle", seed: 1n };

  const shelf = new Shelf(() => localStorage);
  const builder = new Builder();
  const game = new Game(shelf);
  const chooser = new Chooser(choose);
  /** @type {Result | null} The challenge that waits to be started. */
  let invitation = null;

  /**
   * Builds a puzzle while the one on the board stays playable.
   * @param {Order} order
   * @returns {Promise<Reading<Made>>}
   */
  async function build(order) {
    const name = Ids.write(order.id);
    Dom.say("building", `Now building ${order.walk ? "the next puzzle" : name}…`);
    const made = await builder.build(order);
    Dom.say("building", "");
    if (typeof made !== "string") return { value: made };
    const cause = "that seed cannot get down to the level’s number of givens";
    return { refusal: `${name} is not offered: ${cause}. New puzzle moves on to the next offered seed.` };
  }

  /**
   * What stands after `#` for a run. A challenge keeps its link, so that a reload starts nothing.
   * @param {Run} run
   */
  const addressOf = ({ made: { id }, rival }) =>
    `#${rival === null ? Ids.write(id) : Challenge.write({ id, score: rival })}`;

  /**
   * Puts a puzzle on the board. If it is there already, its run goes on.
   * @param {Made} made
   * @param {"pushState" | "replaceState"} navigation
   * @param {number | null} rival
   */
  function open(made, navigation, rival = null) {
    const name = Ids.write(made.id);
    const run = game.run && Ids.write(game.run.made.id) === name ? game.run : new Run(made, shelf, rival);
    if (run !== game.run) {
      invite(null);
      game.open(run);
      if (run.refusal)
        Notice.show(`The saved progress was refused, because ${run.refusal}. Your next change replaces it.`);
    }
    chooser.show(made.id);
    document.title = `${name} · gridpress`;
    if (location.hash !== addressOf(run)) history[navigation](null, "", addressOf(run));
    game.present();
  }

  /** @param {Order} order */
  async function choose(order) {
    const made = await build(order);
    if ("refusal" in made) {
      Notice.show(made.refusal);
      return;
    }
    Notice.clear();
    open(made.value, "pushState");
  }

  /**
   * Explains why the address cannot be followed, and leaves a puzzle on the board all the same.
   * @param {string} refusal
   * @param {Id} instead
   */
  async function refuse(refusal, instead = game.run?.made.id ?? PRACTICE) {
    Notice.show(refusal);
    const made = await build({ id: instead, walk: false });
    if ("value" in made) open(made.value, "replaceState");
  }

  /**
   * @param {Id} id
   * @param {number | null} rival
   */
  async function visit(id, rival = null) {
    const made = await build({ id, walk: false });
    if ("value" in made) {
      open(made.value, "replaceState", rival);
    } else {
      await refuse(made.refusal);
      chooser.show(id);
    }
  }

  /**
   * Shows a challenge, or none. Nothing is built or recorded until it is started.
   * @param {Result | null} result
   */
  function invite(result) {
    invitation = result;
    Dom.get("invitation").hidden = !result;
    if (!result) return;
    game.close();
    Examples.show(result.id.variant);
    document.title = "A challenge · gridpress";
    Dom.say("invited-score", result.score);
    Dom.say("invited-id", Ids.write(result.id));
    Dom.get("invited-again").hidden = shelf.visit(result.id) === null;
    Dom.get("invited-unrecorded").hidden = shelf.works;
  }

  /** The address after `#`, without the escapes that browsers and messengers add. */
  function fragment() {
    try {
      return decodeURIComponent(location.hash.slice(1));
    } catch {
      return location.hash.slice(1);
    }
  }

  function followAddress() {
    const text = fragment().trim();
    builder.cancel();
    Dom.say("building", "");
    Notice.clear();
    invite(null);
    if (Challenge.resembles(text)) {
      const result = Challenge.read(text);
      if ("value" in result) invite(result.value);
      else refuse(`${result.refusal} Here is ordinary practice instead.`, PRACTICE);
    } else {
      const id = text ? Ids.read(text) : { value: shelf.latest ?? PRACTICE };
      if ("value" in id) visit(id.value);
      else refuse(id.refusal);
    }
  }

  Dom.onClick("accept", () => invitation && visit(invitation.id, invitation.score));
  Dom.onClick("decline", () => choose({ id: PRACTICE, walk: false }));
  Dom.onClick("fresh-challenge", () => {
    // Friends who both counted up from seed 1 would have opened each other's challenges already.
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    choose({ id: { ...Challenge.SETTING, seed: BigInt(seed) }, walk: true });
  });
  addEventListener("hashchange", followAddress);
  Examples.draw();
  followAddress();
})();
