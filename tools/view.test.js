// Finding one's way in a large world.

import assert from "node:assert/strict";
import { test } from "node:test";
import { replayOf } from "./browser.js";
import { PHONE, TABLE, WIDE_TABLE, assertOnCell, box, distance, drawn, middle, pixelOf, press, text, withPage } from "./pages.js";

/** @typedef {import("./pages.js").Page} Page */

const wide = replayOf("wide", WIDE_TABLE);
const SIZE = [100, 100];

/** Whether any part of these lies on the stage. @type {(page: Page, selector: string) => Promise<boolean[]>} */
const inView = (page, selector) =>
  page.locator(`#stage ${selector}`).evaluateAll((all) => {
    const view = /** @type {Element} */ (document.getElementById("stage")).getBoundingClientRect();
    const boxes = all.map((one) => one.getBoundingClientRect());
    return boxes.map(({ left, right, top, bottom }) => right > view.left && left < view.right && bottom > view.top && top < view.bottom);
  });

/** @type {(page: Page, by: number[]) => Promise<void>} */
async function drag(page, [dx, dy]) {
  const [x, y] = middle(await box(page, "#stage"));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + dx, y + dy, { steps: 3 });
  await page.mouse.up();
}

test("on the largest table the ball is large, ringed and in cross-hairs", async () => {
  for (const options of [{}, PHONE]) {
    await withPage(wide, async (page) => {
      for (const col of [40, 50]) {
        assert.ok((await box(page, "#stage .actor")).height >= 14);
        await assertOnCell(page, ".halo", [50, col], SIZE);
        assert.equal(await drawn(page, ".crosshair"), 1);
        await press(page, "Shift+ArrowRight");
      }
    }, options);
  }
});

test("the wheel zooms at the pointer, and a drag moves the view without choosing a cell", () =>
  withPage(wide, async (page) => {
    const [whole, pixel] = [await box(page, ".floor"), await pixelOf(page, [30, 60], SIZE)];
    await page.mouse.move(...pixel);
    await page.mouse.wheel(0, -480);
    await page.locator(".zoomed").waitFor();
    const zoomed = await box(page, ".floor");
    assert.ok(zoomed.width > 3 * whole.width);
    assert.ok(distance(pixel, await pixelOf(page, [30, 60], SIZE)) < 4);

    await drag(page, [-90, 60]);
    const dragged = await box(page, ".floor");
    assert.ok(distance([dragged.x, dragged.y], [zoomed.x - 90, zoomed.y + 60]) < 1);
    assert.equal(await drawn(page, ".chosen"), 0);
    await page.mouse.click(...(await pixelOf(page, [30, 60], SIZE)));
    assert.equal(await text(page, "#cell"), "(30, 60) is empty.");
    await press(page, "0");
    assert.deepEqual(await box(page, ".floor"), whole);
  }));

test("the view follows the ball until it is dragged, and then points to it", () =>
  withPage(wide, async (page) => {
    await press(page, "+", "+", "+", "+", "Shift+ArrowRight", "Shift+ArrowRight");
    assert.deepEqual([await inView(page, ".actor"), await drawn(page, ".pointer")], [[true], 0]);
    await drag(page, [0, 40]);
    await press(page, "Shift+ArrowRight", "Shift+ArrowRight");
    assert.deepEqual([await drawn(page, ".actor"), await inView(page, ".pointer")], [0, [true]]);
    assert.equal(await page.locator("#follow").getAttribute("aria-pressed"), "false");
    await page.locator("#follow").click();
    assert.deepEqual(await inView(page, ".actor"), [true]);
  }));

test("walls are drawn only where the world ends", async () => {
  await withPage(wide, async (page) => {
    assert.deepEqual(await inView(page, ".wall"), [true, true, true, true]);
    await press(page, "+", "+", "+");
    assert.deepEqual(await inView(page, ".wall"), [false, false, false, false]);
    await page.locator("#slider").fill("60");
    assert.deepEqual(await inView(page, ".wall"), [false, true, false, false]);
  });
  // Clockwise from the top.
  for (const [script, sides] of [
    ["field 999 999; deploy 1 1 N", "cut cut wall wall"],
    ["board 999 999; deploy 1 500 3; rules { max_turns = 1 }", "wall cut cut cut"],
  ]) {
    await withPage(replayOf("window", script), async (page) => {
      const kinds = await page.locator(".wall, .cut").evaluateAll((all) => all.map((side) => side.classList[0]));
      assert.equal(kinds.join(" "), sides);
    });
  }
});

test("the path has a line for each move, and arrowheads that point its way", async () => {
  /** @type {(page: Page, kind: string) => Promise<number[][]>} */
  const parts = async (page, kind) => {
    const paths = await page.locator(`#stage ${kind}`).evaluateAll((all) =>
      all.filter((path) => getComputedStyle(path).display !== "none").map((path) => path.getAttribute("d")));
    return paths.join("").split("M").slice(1).map((part) => part.split(/[L,]/).map(Number));
  };
  /** @param {Page} page */
  const headings = async (page) =>
    (await parts(page, ".arrows")).map(([x1, y1, x, y, x2, y2]) => {
      const [dx, dy] = [2 * x - x1 - x2, 2 * y - y1 - y2];
      return Math.abs(dx) > Math.abs(dy) ? "←→"[Number(dx > 0)] : "↑↓"[Number(dy > 0)];
    }).join("");

  await withPage(`${replayOf("path", TABLE)}#move=999`, async (page) => {
    assert.equal(`Move ${(await parts(page, ".trail")).length}`, await text(page, "#move"));
  });
  await withPage(`${replayOf("turn", "pinball { . 3; . . }; deploy 1 1 right")}#move=5`, async (page) => {
    assert.equal(await headings(page), "→↓↑←");
  });
  await withPage(`${wide}#move=50`, async (page) => {
    assert.match(await headings(page), /^→{2,}$/);
    await page.locator("#slider").fill("110");
    assert.match(await headings(page), /^←{2,}$/);
  });
});
