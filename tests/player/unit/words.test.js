import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { Words } from "../player.js";

const folder = new URL("../../../templates/player/", import.meta.url);
const { en } = Words.LANGUAGES;

test("each language has every phrase, with the same blanks to fill", () => {
  const blanks = (phrases) => Object.entries(phrases).map(([key, text]) => [key, text.match(/\{\w+\}/g)?.sort()]);
  for (const phrases of Object.values(Words.LANGUAGES)) assert.deepEqual(blanks(phrases), blanks(en));
});

test("the page speaks each language that the library has", () => {
  const entries = readdirSync(new URL("../../src/language/", folder), { withFileTypes: true });
  const folders = entries.filter((entry) => entry.isDirectory() && entry.name.length === 2).map(({ name }) => name);
  assert.deepEqual(Object.keys(Words.LANGUAGES).sort(), folders.sort());
});

test("index.html names only phrases that exist", () => {
  const named = [...readFileSync(new URL("index.html", folder), "utf8").matchAll(/data-(?:say|label)="(.*?)"/g)];
  assert.ok(named.length > 50);
  assert.deepEqual(
    named.map(([, key]) => key).filter((key) => !(key in en)),
    [],
  );
});
