// A reload, Back or a closed tab, while a score is at stake and while none is.
import assert from "node:assert/strict";
import { engine } from "../player.js";
import { onBoth, onDesktop, onPhone } from "./harness.js";
import { HOSTED } from "./host.js";

const ID = "sandwich-standard-7";
const ELSEWHERE = HOSTED.replace("index.html", "icon.svg");

const back = ({ page }) => page.evaluate(() => history.back());
const question = ({ page }) => page.getByRole("dialog", { name: "Leave this challenge?" }).waitFor();

/** Opens a challenge from another page, as a link in a message does, and enters a digit. */
async function arrive(open) {
  const tab = await open("4x4-gentle-1");
  await tab.page.goto(ELSEWHERE);
  await tab.page.goto(`${HOSTED}#${ID}`);
  await tab.ready();
  await tab.type(0, 6);
  return tab;
}

/** Turns down each question that the browser itself asks, and lists them. */
function declineToUnload({ page }) {
  const asked = [];
  page.on("dialog", (dialog) => {
    asked.push(dialog.type());
    return dialog.dismiss();
  });
  return asked;
}

onDesktop("the browser asks before a reload or a closed tab ends a scored run, and only then", async ({ open }) => {
  const tab = await arrive(open);
  const asked = declineToUnload(tab);
  for (const leave of [
    () => tab.page.evaluate(() => location.reload()),
    () => tab.page.close({ runBeforeUnload: true }),
  ]) {
    await Promise.all([tab.page.waitForEvent("dialog"), leave()]);
    assert.equal(await tab.text("standing"), "Score 999");
  }
  await tab.press("Hint", "Take help");
  await tab.reload();
  assert.deepEqual(asked, ["beforeunload", "beforeunload"]);
});

onBoth("Back asks on the page each time, and Leave then goes back with no second question", async ({ open }) => {
  const tab = await arrive(open);
  const asked = declineToUnload(tab);
  for (let times = 0; times < 2; times++) {
    await back(tab);
    await question(tab);
    await tab.press("Keep playing");
    assert.deepEqual([await tab.text("standing"), tab.page.url()], ["Score 999", `${HOSTED}#${ID}`]);
  }
  await back(tab);
  await question(tab);
  await tab.press("Leave");
  await tab.page.waitForURL(ELSEWHERE);
  assert.deepEqual(asked, []);
});

onPhone("Back keeps a language that was chosen during the run", async ({ open }) => {
  const tab = await arrive(open);
  await tab.field("Language").selectOption("Deutsch");
  await tab.says("Jede Zeile");
  await back(tab);
  await tab.press("Weiterspielen");
  assert.deepEqual([await tab.text("standing"), tab.page.url()], ["999 Punkte", `${HOSTED}?lang=de#${ID}`]);
});

onPhone("pulling the page down cannot reload it until the finish, and one Back then leaves", async ({ open }) => {
  const tab = await arrive(open);
  const overscroll = () => tab.page.evaluate(() => getComputedStyle(document.documentElement).overscrollBehaviorY);
  assert.equal(await overscroll(), "none");
  await tab.solve(await engine.open(ID));
  assert.equal(await overscroll(), "auto");
  await back(tab);
  await tab.page.waitForURL(ELSEWHERE);
});

onDesktop("Back to the puzzle before asks once", async ({ open }) => {
  const tab = await open("4x4-gentle-1");
  await tab.visit(ID);
  await tab.type(0, 6);
  await back(tab);
  await tab.press("Leave");
  await tab.shows("4x4-gentle-1");
  await tab.page.goForward();
  await tab.shows(ID);
  assert.equal(await tab.text("standing"), "Practice");
});
