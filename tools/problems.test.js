// The replay of a problem that is written in .sim, whose cells change and whose things come and go.

import assert from "node:assert/strict";
import { test } from "node:test";
import { replayOf, save } from "./browser.js";
import { PHONE, drawn, pixelOf, press, text, withPage } from "./pages.js";

/** @typedef {import("./pages.js").Page} Page */

/** What the page says of a cell of a 4 × 4 world. @type {(page: Page, cell: number[]) => Promise<string>} */
async function about(page, cell) {
  await page.mouse.click(...(await pixelOf(page, cell, [4, 4])));
  return text(page, "#cell");
}

for (const [screen, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test(`an apple vanishes and comes back on a ${screen}`, () =>
    withPage(
      replayOf("snake", 'given "snake" { 4; 1; 1 2; 1; 2 D }'),
      async (page) => {
        assert.match(await about(page, [1, 2]), /apple/);
        await press(page, "ArrowRight");
        assert.equal(await text(page, "#words"), "eats the apple on (1, 2)");
        assert.equal(await drawn(page, ".tint.red"), 0);
        assert.match(await about(page, [1, 2]), /snake.*S→/);
        await press(page, "End");
        assert.doesNotMatch(await about(page, [1, 2]), /snake|apple/);
        assert.match(await about(page, [4, 3]), /S↓/);
        await press(page, "Home");
        assert.equal(await drawn(page, ".tint.red"), 1);
      },
      options,
    ));
}

test("what a problem tells and draws stays text", () => {
  const markup = "<b id=x>";
  const picture = `picture 4 4 { paint (1, 1) "red" "${markup}"; mark (1, 1) "${markup}"; caption "${markup}" }`;
  save("markup.sim", `problem "p"\ninput { n in 1..=9 }\ngame { tell "${markup}"; answer n }\n${picture}`);
  return withPage(replayOf("uses-markup", 'given "markup.sim" { 1 }'), async (page) => {
    await press(page, "End");
    assert.equal(await text(page, "#words"), markup);
    assert.ok((await about(page, [1, 1])).includes(markup));
    assert.equal(await page.locator("#x").count(), 0);
  });
});

test("observations follow the move that is shown, and stay text", () => {
  const code = 'input { n in 1..=9 }\nlet sum = 0\nobserve "<i id=x>the sum" sum\ngame { for i in 1..=n { sum += i; tell "adds" }; answer sum }';
  save("observed.sim", `problem "p"\n${code}`);
  return withPage(replayOf("uses-observed", 'given "observed.sim" { 3 }'), async (page) => {
    assert.equal(await text(page, "#observations dt"), "<i id=x>the sum");
    await press(page, "End");
    assert.equal(await text(page, "#observations dd"), "6");
    await press(page, "ArrowLeft");
    assert.equal(await text(page, "#observations dd"), "3");
  });
});

test("outlines, arrows and touched cells follow the move, and a panel's cell has its own name", () => {
  const picture = `picture 4 4 {
    rulers "y" "x" [40, 30, 20, 10]
    if at > 1 { outline [(2, 1), (2, 2)] "blue" "a shape"; arrows [(1, 1), (1, at)] "red" "a way" }
    panel "<b id=x>side" (0..2) (0..2)
    paint (0, 1) "green" "the door"
    mark (0, 1) at
  }`;
  const code = 'input { n in 1..=9 }\nlet at = 1\ngame { at = 3; tell "jumps", [(1, 1), (1, 3)]; answer n }';
  save("panels.sim", `problem "p"\n${code}\n${picture}`);
  return withPage(replayOf("uses-panels", 'given "panels.sim" { 1 }'), async (page) => {
    const strokes = async () => [await drawn(page, ".fence.in-blue"), await drawn(page, ".arrow.in-red"), Math.sign(await drawn(page, ".touched"))];
    /** @type {(selector: string, across: number, down: number) => Promise<string>} */
    const aboutPart = async (selector, across, down) => {
      const { x, y, width, height } = (await page.locator(`#stage ${selector}`).first().boundingBox()) ?? assert.fail(selector);
      await page.mouse.click(x + across * width, y + down * height);
      return text(page, "#cell");
    };
    assert.deepEqual(await strokes(), [0, 0, 0]);
    await press(page, "End");
    assert.deepEqual(await strokes(), [1, 1, 1]);
    assert.equal(await aboutPart(".floor", 0.1, 0.4), "(y 30, x 1): a shape");
    assert.equal(await aboutPart(".tint.green", 0.5, 0.5), "<b id=x>side (0, 1): the door, 3");
    assert.equal(await page.locator("#x").count(), 0);
    await press(page, "Home");
    assert.deepEqual(await strokes(), [0, 0, 0]);
  });
});
