// The page that `stress` saves.

import assert from "node:assert/strict";
import { test } from "node:test";
import { TILESIM, addressOf, corpus, save, stress } from "./browser.js";
import { PHONE, move, press, text, withPage } from "./pages.js";

for (const [screen, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test(`both games play under one slider on a ${screen}`, () => {
    const { input, saved } = stress("board", "--", TILESIM, "solve", "board", "--mistake", "bounce-alone");
    return withPage(
      addressOf(saved[3]),
      async (page) => {
        const differing = () => page.locator("#twin-stage .differs").count();
        assert.match(await text(page, "#report h1"), /^WA .* gives a wrong answer$/);
        assert.equal(await text(page, "#input"), input);
        assert.match(await text(page, "#findings"), /bounce-alone/);
        const parting = await move(page);
        assert.equal(await text(page, "#parting"), `They part at move ${parting}`);
        assert.match(await text(page, "#right-words"), /carrying/);
        assert.doesNotMatch(await text(page, "#twin-words"), /carrying/);
        assert.equal(await differing(), 2);
        await press(page, "ArrowLeft");
        assert.equal(await differing(), 0);
        await page.locator("#parting").click();
        assert.equal(await move(page), parting);
        assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
      },
      options,
    );
  });
}

test("the source is listed as text, with the line of a finding marked", () => {
  const right = corpus("snake.py");
  save("snake.py", right.replace("apples.remove(head)", 'raise Exception("</pre><b id=x>")'));
  return withPage(addressOf(stress("snake", "snake.py").saved[3]), async (page) => {
    assert.match(await text(page, "#solution .marked"), /raise Exception\("<\/pre><b id=x>"\)/);
    assert.match(await text(page, "#findings"), /It crashes on line 19/);
    assert.equal(await page.locator("#x").count(), 0);
    assert.equal(await page.locator("#twin-stage").isVisible(), false);
  });
});

test("the solution's variable plays beside the game, from the move at which it goes wrong", () => {
  const right = corpus("dust.py");
  save("dust.py", right.replace("// 5", "// 4"));
  const { saved, parting } = stress("dust", "dust.py");
  return withPage(addressOf(saved[3]), async (page) => {
    const shown = (/** @type {string} */ cells) => page.locator(`#variable [data-move]:visible ${cells}`).count();
    assert.equal(await move(page), parting.move);
    assert.ok((await shown("td.wrong")) > 0);
    assert.match(await text(page, "#findings .added"), /\/\/ 5/);
    assert.match((await page.locator("#solution .marked").allTextContents()).join(), /\/\/ 4/);
    await press(page, "ArrowLeft");
    assert.deepEqual([await shown("td.wrong"), await shown("table")], [0, 2]);
  });
});
