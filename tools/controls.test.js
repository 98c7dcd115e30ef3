// The controls, the shortcuts and the address.

import assert from "node:assert/strict";
import { test } from "node:test";
import { replayOf } from "./browser.js";
import { FIELD, SHUTTLE, TABLE, box, middle, move, playAt, press, reach, text, withPage } from "./pages.js";

/** @typedef {import("./pages.js").Page} Page */

const shuttle = replayOf("shuttle", SHUTTLE);

/** @param {Page} page */
const addressedMove = (page) => page.evaluate(() => Number(location.hash.replace("#move=", "")));
/** @param {Page} page */
const focused = (page) => page.evaluate(() => document.activeElement?.id);

test("the address, the slider, the box and the marks all seek", () =>
  withPage(`${replayOf("seek", FIELD)}#move=2`, async (page) => {
    assert.equal(await text(page, ".cause"), "3 F 1");
    await page.locator("#slider").fill("3");
    assert.equal(await addressedMove(page), 3);
    await page.locator("#jump").fill("99");
    await press(page, "Enter");
    assert.deepEqual([await move(page), await page.locator("#jump").inputValue()], [5, "5"]);
    await page.locator("#previous-mark").click();
    assert.deepEqual([await text(page, "#status"), await text(page, ".cause")], ["Robot 2 crashes into robot 1", "2 F 4"]);
    await press(page, "Home", "n");
    assert.equal(await move(page), 4);
  }));

test("a click near a mark goes to its very move", () =>
  withPage(replayOf("mark", "field 3 3; deploy 1 1 S; repeat 700 { command 1 L 4 }; repeat 300 { command 1 F }"), async (page) => {
    const [x, y] = middle(await box(page, "#marks i"));
    await page.mouse.click(x + 8, y);
    assert.equal(await move(page), 701);
  }));

test("playing runs to the end, and then starts again", () =>
  withPage(replayOf("play", TABLE), async (page) => {
    await playAt(page, 50);
    await page.getByText("the ball is home with score 7", { exact: true }).waitFor();
    assert.equal(await text(page, "#play"), "Play");
    await playAt(page, 1);
    assert.ok((await move(page)) < 3);
  }));

for (const speed of [10, 50, 500]) {
  test(`the address follows play at ${speed} moves a second, so a reload opens there`, () =>
    withPage(shuttle, async (page) => {
      await playAt(page, speed);
      await reach(page, 1.2 * speed);
      assert.ok((await addressedMove(page)) >= 0.7 * speed);
      await page.evaluate(() => addEventListener("pagehide", () => (sessionStorage.left = document.getElementById("move")?.textContent)));
      await page.reload();
      assert.equal(await text(page, "#move"), await page.evaluate(() => sessionStorage.left));
      await playAt(page, speed);
      await reach(page, (await move(page)) + speed / 2);
      await press(page, "Space");
      assert.equal(await addressedMove(page), await move(page));
    }));
}

test("the address survives more steps than a browser would record", () =>
  withPage(shuttle, async (page) => {
    await page.evaluate(() => Array.from({ length: 500 }, () => document.getElementById("next")?.click()));
    await page.waitForURL(/#move=500$/);
  }));

test("a number typed during play is kept until it is entered", () =>
  withPage(shuttle, async (page) => {
    await playAt(page, 50);
    await page.locator("#jump").click();
    for (const digit of "2500") {
      await press(page, digit);
      await reach(page, (await move(page)) + 3);
    }
    assert.equal(await page.locator("#jump").inputValue(), "2500");
    await press(page, "]", "]");
    await reach(page, 3000);
    assert.equal(await page.locator("#jump").inputValue(), "2500");
    await press(page, "Enter");
    assert.deepEqual([await move(page), await text(page, "#play")], [2500, "Play"]);
  }));

test("an empty, senseless or abandoned entry leaves the move as it was", () =>
  withPage(`${shuttle}#move=12`, async (page) => {
    for (const keys of [["Delete", "Enter"], ["Delete", "Tab"], ["-", "Enter"], ["7", "Escape"]]) {
      await press(page, "g", ...keys);
      assert.deepEqual([await move(page), await page.locator("#jump").inputValue()], [12, "12"], String(keys));
    }
  }));

test("the shortcuts work after any control has been used", () =>
  withPage(shuttle, async (page) => {
    const uses = [
      () => press(page, "g", "5", "Enter"),
      () => press(page, "g", "Escape"),
      () => page.locator("#speed").press("ArrowUp"),
      ...["#slider", "#stage", "#listing"].map((selector) => () => page.locator(selector).click()),
    ];
    for (const use of uses) {
      await use();
      await press(page, "Home", "ArrowRight", "Shift+ArrowRight", "ArrowLeft");
      assert.equal(await move(page), 10, String(use));
      await press(page, "Space");
      assert.equal(await text(page, "#play"), "Pause", String(use));
      await press(page, "Space");
    }
    await press(page, "]", "]", "]", "[");
    assert.equal(await page.locator("#speed").inputValue(), "10");
  }));

test("Tab reaches every control, and Escape leaves each", () =>
  withPage(shuttle, async (page) => {
    const ids = await page.locator("#stage, button, input, select, #listing").evaluateAll((all) => all.map(({ id }) => id));
    for (const id of ids) {
      await press(page, "Tab");
      assert.equal(await focused(page), id);
    }
    for (const id of ids) {
      await page.locator(`#${id}`).press("Escape");
      assert.equal(await focused(page), "", id);
    }
  }));

test("Space and Enter press the button that has the focus", () =>
  withPage(`${shuttle}#move=5`, async (page) => {
    await page.locator("#next").press("Space");
    await press(page, "Enter");
    assert.deepEqual([await move(page), await text(page, "#play")], [7, "Play"]);
    await page.locator("#play").press("Space");
    assert.equal(await text(page, "#play"), "Pause");
  }));

test("letter keys work on a Korean layout", () =>
  withPage(shuttle, async (page) => {
    await page.locator("body").dispatchEvent("keydown", { key: "ㅎ", code: "KeyG" });
    assert.equal(await focused(page), "jump");
  }));
