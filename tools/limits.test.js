// The longest games that a judge can set, and games beyond them.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { SCRATCH, addressOf, replayOf, save, tilesim } from "./browser.js";
import { assertOnCell, drawn, move, press, text, withPage } from "./pages.js";

/** @typedef {import("./pages.js").Page} Page */

/** A ball that crosses every inner cell along its row and along its column, and then comes back. @param {number} side */
const weave = (side) => `let n = ${side}
pinball n n
for i in 2..n {
  if i % 2 == 0 { set { i n 3; i 1 1; n i 4; 1 i 2 } } else { set { i n 4; i 1 2; n i 1; 1 i 3 } }
}
set { 2 1 0; n 1 1; n (n - 1) 0 }
deploy 2 1 right
`;

/** @type {(count: number, line: (index: number) => string) => string} */
const lines = (count, line) => Array.from({ length: count }, (_, index) => `${line(index)}\n`).join("");

/**
 * Asserts that a page is small, drops nothing, and tells moves from the first to the last as the trace does.
 * @type {(address: string, script: string, least: number) => Promise<void>}
 */
async function assertWhole(address, script, least) {
  const trace = tilesim(["run"], `${script}\nplay; trace`).trim().split("\n");
  assert.ok(trace.length >= least, `${trace.length} moves`);
  assert.ok(statSync(fileURLToPath(address)).size < 2_000_000);
  await withPage(address, async (page) => {
    assert.equal(await page.locator("#notices").isVisible(), false);
    for (const number of [trace.length, 1, Math.floor(trace.length / 2), Math.floor(trace.length * 0.9)]) {
      await page.locator("#slider").fill(String(number));
      assert.equal(`move ${number}: ${await text(page, "#words")}`, trace[number - 1]);
    }
  });
}

/** The same, for a judge's input. @type {(problem: string, input: string, least: number) => Promise<void>} */
function assertSolvedWhole(problem, input, least) {
  save("case.in", input);
  tilesim(["solve", problem, "case.in", "--html", "case.html"]);
  return assertWhole(addressOf("case.html"), `load "${problem}" "case.in"${problem === "pinball" ? "; best" : ""}`, least);
}

test("a path of nearly every state of the largest table is whole", () => assertWhole(replayOf("weave", weave(100)), weave(100), 39_000));

test("the path that scores most on the largest table is whole, and home stays put", async () => {
  tilesim(["gen", "pinball", "--out", "inputs"]);
  const extremes = readdirSync(join(SCRATCH, "inputs")).filter((name) => name.endsWith("extreme.in"));
  const inputs = extremes.map((name) => readFileSync(join(SCRATCH, `inputs/${name}`), "utf8"));
  await assertSolvedWhole("pinball", inputs.reduce((one, other) => (one.length > other.length ? one : other)), 19_000);
  await withPage(`${addressOf("case.html")}#move=15000`, async (page) => {
    assert.match(await text(page, "#status"), /home is \(1, 1\)/);
    await assertOnCell(page, ".landmark", [1, 1], [100, 100]);
  });
});

test("10 pieces that carry each other for 1,000 turns are whole", () => {
  const tiles = lines(12, (row) => (row % 3 ? "0 1 ".repeat(6) : "1 0 0 1 0 0 2 0 1 0 0 1").trim());
  const pieces = lines(10, (index) => `${1 + Math.floor(index / 3)} ${1 + (index % 3)} ${1 + (index % 2)}`);
  return assertSolvedWhole("board", `12 10\n${tiles}${pieces}`, 10_000);
});

test("100 robots with 100 commands are whole", () =>
  assertSolvedWhole("robots", `100 100\n100 100\n${lines(100, (index) => `${index + 1} 1 N`)}${lines(100, (index) => `${index + 1} F ${index + 1}`)}`, 100));

test("a huge world is a window, and what happens outside it is said and not drawn", () => {
  const huge = "field 1000000000000 1000000000000; deploy { 1 1 N; 5 5 E }; command { 2 F 3; 1 F 999999999999 }";
  return withPage(`${replayOf("huge", huge)}#move=2`, async (page) => {
    assert.match(await text(page, "#notices"), /only a window.* to 1000000000000/);
    assert.equal(await text(page, "#words"), "robot 1 (F 999999999999) goes 999999999999 cells north from (1, 1) to (1, 1000000000000)");
    await assertOnCell(page, ".actor", [1, 1], [128, 128]);
    await press(page, "ArrowLeft");
    assert.equal(await text(page, "#unseen"), "(8, 5) is outside the window that this page keeps.");
    assert.equal(await drawn(page, ":is(.actor, .stride, .crosshair)"), 0);
  });
});

test("a path that leaves the window is drawn up to its side and no further", () =>
  withPage(`${replayOf("leaves", "pinball 3 400; deploy 2 1 right")}#move=9999`, async (page) => {
    const paths = await page.locator("#stage .trail").evaluateAll((all) => all.map((path) => path.getAttribute("d")).join(""));
    const legs = paths.split("M").slice(1).map((leg) => leg.split(/[L,]/).map(Number));
    assert.equal(legs.length, 2 * 128);
    assert.ok(legs.every(([x1, y1, x2, y2]) => y1 === 1.5 && y2 === 1.5 && Math.abs(x2 - x1) <= 1 && Math.max(x1, x2) <= 128));
  }));

test("of too long a game the last moves are kept, and home is still home", () =>
  withPage(replayOf("long", weave(128)), async (page) => {
    const first = await move(page);
    assert.ok(first > 0);
    const [, kept, all, undrawn] = (await text(page, "#notices")).replaceAll(",", "").match(/only the last (\d+) of (\d+) moves.*\n.*path up to move (\d+) is not drawn/) ?? [];
    assert.deepEqual([Number(all) - Number(kept), Number(undrawn), await drawn(page, ".trail")], [first, first, 0]);
    await assertOnCell(page, ".landmark", [2, 1], [128, 128]);
    await press(page, "End");
    assert.equal(await move(page), Number(all));
    await assertOnCell(page, ".actor", [2, 1], [128, 128]);
  }));

test("of too long a game the move that the page opens on is kept", () => {
  tilesim(["repl"], "board 1 3; deploy 1 1 1; rules { max_turns = 500000 }; step 100001\n:html early.html\n");
  return withPage(addressOf("early.html"), async (page) => {
    assert.match(await text(page, "#notices"), /only moves [\d,]+ to [\d,]+ of 500,000 are kept/);
    assert.equal(await move(page), 100_001);
    await assertOnCell(page, ".actor", [1, 2], [1, 3]);
  });
});
