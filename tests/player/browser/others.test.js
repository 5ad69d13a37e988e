// A short game in Firefox and in WebKitGTK, which stands in for Safari.
import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, startFirefox, startWebKit } from "./drivers.js";
import { FILE, HOSTED } from "./host.js";

/** Lays the page out with the print stylesheet, since WebKit's driver cannot print. */
function showAsPrinted() {
  document.querySelector("link[media=print]").media = "all";
}

/** How many of the sheet's clues have left ink in a screenshot. WebKit has laid out type that it then did not draw. */
async function countInkedClues(png) {
  const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
  const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  pen.drawImage(picture, 0, 0);
  return Array.from(document.querySelectorAll(".sheet .label")).filter((clue) => {
    const { x, y, width, height } = clue.getBoundingClientRect();
    const box = [x, y, width, height].map((length) => Math.round(length * devicePixelRatio));
    return (
      width >= 1 && pen.getImageData(...box).data.some((red, at, rgba) => at % 4 === 0 && red < 128 && rgba[at + 3])
    );
  }).length;
}

/** Types 1 and 2 from inside the page, since a busy machine could make a pause between a driver's keys. */
function typeTwelve() {
  const keys = ["1", "2"].map((key) => new KeyboardEvent("keydown", { key, bubbles: true }));
  for (const key of keys) document.body.dispatchEvent(key);
}

/** Gives the page the room of a phone on its side. WebKit's driver cannot make its window that small. */
function showSideways(address) {
  const frame = Object.assign(document.createElement("iframe"), { src: address, width: 667, height: 375 });
  frame.style.border = "0";
  document.body.replaceChildren(frame);
}

/** Waits until an element has a text in it. */
const waitForText = (browser) => (selector, text) =>
  eventually(() =>
    browser.run(([selector, text]) => document.querySelector(selector)?.textContent.includes(text), [selector, text]),
  );

for (const [name, start] of Object.entries({ Firefox: startFirefox, WebKitGTK: startWebKit })) {
  test(`${name} guards a scored run, takes two digits as one move, and fills a phone on its side`, async (context) => {
    const browser = await start();
    context.after(browser.quit);
    const sees = waitForText(browser);

    await browser.goto(`${HOSTED}#16x16-gentle-1`);
    await sees("#id", "16x16-gentle-1");
    await browser.run(typeTwelve);
    await sees("[aria-selected=true]", "12");
    await browser.click("#undo");
    await sees("#progress", "128 to go");
    assert.ok(await browser.run(() => document.querySelector("#rules .cross").getBoundingClientRect().width > 3));

    await browser.run(() => void (location.hash = "sandwich-standard-7"));
    await sees("#standing", "Score 1000");
    await browser.click("#digits button");
    const objects = () => browser.run(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
    for (const answer of ["#refuse", "#agree"]) {
      await sees("#standing", "Score 999");
      assert.ok(await objects());
      await browser.run(() => history.back());
      await sees("dialog[open]", "Leave this challenge?");
      await browser.click(answer);
    }
    await sees("#id", "16x16-gentle-1");
    assert.ok(!(await objects()));

    await browser.run(showSideways, `${HOSTED}#classic-gentle-1`);
    const boardWidth = () => browser.run(() => frames[0].document.querySelector("[role=grid]")?.offsetWidth);
    assert.ok((await eventually(boardWidth)) >= 320);
  });

  test(`${name} plays, hints, saves and prints, from a file and from a host`, async (context) => {
    const browser = await start();
    context.after(browser.quit);
    const sees = waitForText(browser);
    const inkedClues = async () => browser.run(countInkedClues, (await browser.screenshot()).toString("base64"));

    for (const address of [FILE, HOSTED]) {
      await browser.goto(`${address}?lang=de#killer-standard-1`);
      await sees("#words", "Käfig");
      await browser.run(() => void (location.hash = "sandwich-tough-7"));
      await sees("#id", "sandwich-tough-7");

      await browser.click("#title");
      await browser.type("4");
      await sees("#conflicts", "zweimal in Zeile 1");
      await browser.click("#undo");
      for (const stage of ["1/3", "2/3", "3/3"]) {
        await browser.click("#hint");
        await sees("#notice", stage);
      }
      await browser.reload();
      await sees(".helped", "1");

      await browser.run(showAsPrinted);
      await eventually(() => browser.run(() => document.querySelector("main").offsetHeight === 0));
      // WebKit's screenshot is the last frame that it painted, which can be older than the layout.
      await eventually(async () => (await inkedClues()) === 18);
    }
  });
}
