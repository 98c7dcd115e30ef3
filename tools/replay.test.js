// The replay page in real Chromium. `cargo test -- --ignored` runs this.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, replayOf, tilesim } from "./browser.js";

const browser = await launch();
after(() => browser.close());

const FIELD = "field 5 4\ndeploy { 1 1 N; 3 3 W; 5 1 W }\ncommand {\n1 F 2\n3 F 1\n3 R 1\n2 F 4\n1 L 1\n}\n";
const BOARD = "board { 0 0 2 0; 0 1 0 0; 0 0 0 0; 0 0 1 0 }\ndeploy { 2 1 1; 2 4 2; 4 2 3; 1 2 4 }\n";
const TABLE = "pinball { 2 . 6 .; . . . .; 1 . . 4; . 6 . -1 }\nbest\n";

async function withPage(address, work, options = {}) {
  const page = await browser.newPage(options);
  const complaints = [];
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(String(error)));
  page.on("request", (request) => /^(file|data):/.test(request.url()) || complaints.push(request.url()));
  await page.goto(address);
  await work(page);
  await page.close();
  assert.deepEqual(complaints, []);
}

const text = (page, selector) => page.locator(selector).textContent();
const move = async (page) => Number(await page.locator("#jump").inputValue());

/** What the engine says after some moves: the size, and each cell's tile and actors, bottom first. */
function engineCells(script, moves) {
  const each = script.startsWith("field")
    ? `for i in 1..=count { if [robot(i).y, robot(i).x] == [r, c] { on += [[i, robot(i).dir]] } }; let t = 0`
    : script.startsWith("board")
      ? `for i in stack(r, c) { on += [[i, piece(i).dir]] }; let t = tile(r, c)`
      : `if [ball.row, ball.col] == [r, c] { on += [[1, ball.dir]] }; let t = tile(r, c)`;
  const dump = `rewind; step ${moves}; for r in 1..=height { for c in 1..=width { let on = []; ${each}; print [r, c, t, on] } }`;
  return tilesim(["run"], script + dump).trim().split("\n").map((line) => JSON.parse(line.replace(/[NESW]/g, '"$&"')));
}

async function assertCells(page, script, moves, tileName) {
  const cells = engineCells(script, moves);
  const [rows, cols] = cells.at(-1);
  const grid = await page.locator(".edge").boundingBox();
  for (const [row, col, tile, actors] of cells) {
    const down = script.startsWith("field") ? rows - row : row - 1;
    const [x, y] = [grid.x + ((col - 0.5) * grid.width) / cols, grid.y + ((down + 0.5) * grid.height) / rows];
    await page.mouse.click(x, y);
    const told = await text(page, "#cell");
    assert.ok(told.includes(`is ${tileName(tile)}`), `${told} should be tile ${tile}`);
    const arrows = actors.map(([number, heading]) => `${script.startsWith("pinball") ? "ball" : number} ${"↑→↓←"["NESW".indexOf(heading)]}`);
    assert.deepEqual(told.match(/\w+ [↑→↓←]/g) ?? [], arrows, `move ${moves}: ${told}`);
    for (const [number] of actors) {
      const drawn = await page.locator(`.actor[data-number="${number}"]`).boundingBox();
      assert.ok(Math.hypot(drawn.x + drawn.width / 2 - x, drawn.y + drawn.height / 2 - y) < grid.width / cols / 2);
    }
  }
}

for (const [name, script, tileName] of [
  ["field", FIELD, () => "floor"],
  ["board", BOARD, (tile) => ["white", "red", "blue"][tile]],
  ["table", TABLE, (tile) => (tile < 0 ? "a black hole" : tile === 0 ? "empty" : `${tile < 6 ? "block" : "wormhole"} ${tile}`)],
]) {
  test(`the ${name}'s cells and words are the engine's, going forward and back`, () =>
    withPage(replayOf(name, script), async (page) => {
      const trace = tilesim(["run"], `${script}play; trace`).trim().split("\n");
      for (const [keys, moves] of [[[], 0], [["ArrowRight", "ArrowRight"], 2], [["End"], trace.length], [["ArrowLeft"], trace.length - 1], [["Home", "ArrowRight"], 1]]) {
        for (const key of keys) await page.keyboard.press(key);
        assert.equal(await move(page), moves);
        if (moves > 0) assert.equal(`move ${moves}: ${await text(page, "#words")}`, trace[moves - 1]);
        await assertCells(page, script, moves, tileName);
      }
    }));
}

test("the address, the slider, the box and the marks all seek", () =>
  withPage(`${replayOf("seek", FIELD)}#move=2`, async (page) => {
    assert.equal(await text(page, ".cause"), "3 F 1");
    await page.locator("#slider").fill("3");
    assert.match(page.url(), /#move=3$/);
    await page.locator("#jump").fill("99");
    await page.keyboard.press("Enter");
    assert.equal(await move(page), 5);
    await page.locator("#marks button").click();
    assert.deepEqual([await text(page, "#status"), await text(page, ".cause")], ["Robot 2 crashes into robot 1", "2 F 4"]);
    assert.equal(await page.locator(".alert").count(), 1);
  }));

test("playing runs to the end, with the ball's path and score", () =>
  withPage(replayOf("play", TABLE), async (page) => {
    await page.locator("#speed").selectOption("50");
    await page.locator("#play").click();
    await page.getByText("the ball is home with score 7", { exact: true }).waitFor();
    assert.equal(await text(page, "#play"), "Play");
    assert.equal((await page.locator(".trail").getAttribute("d")).split("M").length - 1, await move(page));
  }));

test("a script's text stays text", () => {
  const comment = "# </script><img src=x onerror=alert(1)><!-- <script> {data} &lt;";
  return withPage(replayOf("<b>&", `${comment}\n${FIELD}`), async (page) => {
    assert.equal(await text(page, "#listing [data-number='1']"), comment);
    assert.equal(await text(page, "#title"), "<b>&.sim");
  });
});

test("a huge world is a window, and a long game its last moves", async () => {
  const huge = "field 1000000000000 1000000000000; deploy { 1 1 N; 5 5 E }; command 1 F 999999999999";
  await withPage(`${replayOf("huge", huge)}#move=1`, async (page) => {
    assert.match(await text(page, "#notices"), /only a window.* to 1000000000000/);
    assert.equal(await page.locator(".actor").count(), 1);
  });
  await withPage(replayOf("long", "board 1 3; deploy 1 1 1; rules { max_turns = 100000 }"), async (page) => {
    assert.match(await text(page, "#notices"), /only the last [\d,]+ of 100,000 moves/);
    await page.keyboard.press("End");
    assert.equal(await move(page), 100000);
  });
});

test("the page fits a phone, and follows the colour scheme", async () => {
  const colours = [];
  for (const colorScheme of ["light", "dark"]) {
    const look = async (page) => {
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
      colours.push(await page.evaluate(() => getComputedStyle(document.body).backgroundColor));
    };
    await withPage(replayOf("phone", `# ${"wide ".repeat(80)}\n${BOARD}`), look, { colorScheme, viewport: { width: 360, height: 700 } });
  }
  assert.notEqual(colours[0], colours[1]);
});
