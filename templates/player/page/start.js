// Starts the engine, and then the page.
/* global App, Dom, Engine, Language, Shelf, Taps, Words */
"use strict";

const shelf = new Shelf(() => localStorage);
Language.completeAddress(shelf);
Language.apply();
Taps.watch();
Engine.load().then(
  (engine) => new App(engine, shelf),
  () => Dom.say("failure", Words.say("noEngine")),
);
