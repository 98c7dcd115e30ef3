// The page on a small touch screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { replayOf } from "./browser.js";
import { BOARD, FIELD, PHONE, SHUTTLE, TABLE, WIDE_TABLE, box, distance, drawn, middle, pixelOf, press, text, withPage } from "./pages.js";

/** @typedef {import("./pages.js").Page} Page */

/** @param {Page} page */
const controlBoxes = (page) =>
  page.locator("button, input, select").evaluateAll((all) => all.map((one) => ({ id: one.id, ...one.getBoundingClientRect().toJSON() })));

/** Moves fingers through these places, each a pixel for every finger. @type {(page: Page, ...places: number[][][]) => Promise<void>} */
async function touch(page, ...places) {
  const device = await page.context().newCDPSession(page);
  for (const [index, fingers] of places.entries()) {
    const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
    await device.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints });
  }
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("controls are 44 px or more, on the first screen, and never shift", async () => {
  for (const script of [FIELD, BOARD, TABLE, SHUTTLE, WIDE_TABLE]) {
    await withPage(replayOf("steady", script), async (page) => {
      const boxes = await controlBoxes(page);
      const isUsable = (/** @type {DOMRect} */ { width, height, right, bottom }) => width >= 44 && height >= 44 && right <= 375 && bottom <= 667;
      assert.deepEqual([boxes.length, boxes.filter(isUsable)], [14, boxes]);
      for (const key of ["ArrowRight", "c", "+", "End", "Space", "]"]) {
        await press(page, key);
        assert.deepEqual(await controlBoxes(page), boxes, key);
      }
    }, PHONE);
  }
});

test("a tapped cell is told on the screen, with the grid and Play, upright or sideways", async () => {
  for (const viewport of [PHONE.viewport, { width: 320, height: 568 }, { width: 667, height: 375 }, { width: 844, height: 390 }]) {
    await withPage(replayOf("tap", `# ${"wide ".repeat(80)}\n${BOARD}`), async (page) => {
      await page.touchscreen.tap(...(await pixelOf(page, [2, 1], [4, 4])));
      assert.equal(await text(page, "#cell"), "(2, 1) is white. On it: piece 1 →");
      const [card, floor] = [await box(page, "#cell"), await box(page, ".floor")];
      assert.ok(floor.y >= 0 && card.y + card.height <= viewport.height + 1, JSON.stringify(viewport));
      const play = await box(page, "#play");
      assert.ok(play.y + play.height <= viewport.height);
      assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= viewport.width);
    }, { ...PHONE, viewport });
  }
});

test("the tallest stack of a judge's game is told without scrolling", () => {
  const script = "board 12 12; for i in 1..=4 { deploy 1 i down }; repeat 3 { deploy 12 11 right }; repeat 3 { deploy 12 12 up }";
  return withPage(`${replayOf("tallest", script)}#move=5`, async (page) => {
    await page.touchscreen.tap(...(await pixelOf(page, [12, 12], [12, 12])));
    assert.match(await text(page, "#cell"), /pieces 8 ↑, 9 ↑, 10 ↑, 5 →, 6 →, 7 →$/);
    assert.ok(await page.locator("#cell").evaluate((card) => card.scrollHeight <= card.clientHeight));
  }, PHONE);
});

test("two fingers zoom, and one drags the view or else scrolls the page", () =>
  withPage(replayOf("pinch", WIDE_TABLE), async (page) => {
    const whole = await box(page, ".floor");
    const [x, y] = middle(whole);
    await touch(page, ...[20, 40, 60, 80].map((apart) => [[x, y - apart], [x, y + apart]]));
    const zoomed = await box(page, ".floor");
    assert.ok(Math.abs(zoomed.width / whole.width - 4) < 0.1);
    const swipeUp = [0, 30, 60, 90].map((by) => [[x, y - by]]);
    await touch(page, ...swipeUp);
    const dragged = await box(page, ".floor");
    assert.ok(distance([dragged.x, dragged.y], [zoomed.x, zoomed.y - 90]) < 1);
    assert.deepEqual([await drawn(page, ".chosen"), await page.evaluate(() => [scrollY, visualViewport?.scale])], [0, [0, 1]]);

    await press(page, "0");
    // The browser learns what a finger may do only when it next draws.
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    await touch(page, ...swipeUp);
    await page.waitForFunction(() => scrollY > 0);
  }, PHONE));

test("the page follows the colour scheme", () =>
  withPage(replayOf("colours", BOARD), async (page) => {
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const light = await background();
    await page.emulateMedia({ colorScheme: "dark" });
    assert.notEqual(await background(), light);
  }));
