// Starts the engine, and then the page.
/* global App, Dom, Engine, Language, Taps, Words */
"use strict";

Language.followBrowser();
Language.apply();
Taps.watch();
Engine.load().then(
  (engine) => new App(engine),
  () => Dom.say("failure", Words.say("noEngine")),
);
