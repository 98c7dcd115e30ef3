// The pages in Korean, and the switch between the two languages.

import assert from "node:assert/strict";
import { test } from "node:test";
import { TILESIM, addressOf, stress, tilesim } from "./browser.js";
import { PHONE, press, text, withPage } from "./pages.js";

/** The English words that a reader sees or hears. @param {import("./pages.js").Page} page */
async function english(page) {
  const labels = await page.locator("[aria-label], [title]").evaluateAll((all) => all.flatMap((it) => [it.ariaLabel, it.getAttribute("title")]));
  await page.locator("#script, .switch").evaluateAll((all) => all.forEach((it) => it.remove()));
  const words = [await page.locator("body").innerText(), await page.locator("#stage").textContent(), ...labels].join(" ");
  return [...new Set(words.match(/(?<![A-Za-z])[a-z][a-z-]+/g))].sort();
}

test("a failure's page is Korean, and its switch keeps the move", () => {
  const { saved } = stress("--lang", "ko", "뱀", "--", TILESIM, "solve", "snake", "--mistake", "apple-stays");
  return withPage(
    addressOf(saved[3]),
    async (page) => {
      await press(page, "Home", "ArrowRight");
      assert.equal(await text(page, "#move"), "1번째 이동");
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
      await page.getByRole("link", { name: "English" }).click();
      await page.locator("#move", { hasText: "Move 1" }).waitFor({ state: "attached" });
      assert.match(await text(page, "#findings"), /an eaten apple is gone/);
      await page.getByRole("link", { name: "한국어" }).click();
      await page.locator("#move", { hasText: "1번째 이동" }).waitFor({ state: "attached" });
      assert.match(await text(page, "#findings"), /먹은 사과는 없어집니다/);
      assert.deepEqual(await english(page), ["apple-stays"]);
    },
    PHONE,
  );
});

test("an English replay opens in Korean by its address, marks and all", () => {
  tilesim(["solve", "conveyor", "--html", "belt.html"], "2 1\n1 1 1 1\n");
  return withPage(`${addressOf("belt.html")}?lang=ko#move=1`, async (page) => {
    assert.match(await text(page, "#stage"), /올림/);
    assert.match(await text(page, "#words"), /^벨트가 회전합니다/);
    assert.deepEqual(await english(page), ["stdin"]);
  });
});
