// Pages as files in Chromium and in Firefox, on a desktop and at 360 px. Playwright cannot drive
// Debian's Firefox, so these use Puppeteer. With SCREENSHOTS set to a folder, pictures go there.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import puppeteer from "puppeteer-core";
import { TILESIM, addressOf, corpus, replayOf, save, stress, tilesim } from "./browser.js";
import { CHROMIUM, FIREFOX } from "./installed.js";

/** @typedef {import("puppeteer-core").Page} Page */

/** @type {(problem: string, input: string, name?: string) => {address: string, answer: string}} */
function solved(problem, input, name = problem) {
  save(`${name}.in`, input);
  const answer = tilesim(["solve", problem, `${name}.in`, "--html", `${name}.html`]);
  return { address: addressOf(`${name}.html`), answer: answer.trim() };
}

/** @type {(problem: string, mistake: string) => string} */
const withMistake = (problem, mistake) => addressOf(stress(problem, "--", TILESIM, "solve", problem, "--mistake", mistake).saved[3]);

/** The page of a Python solution that fails on this very input. @type {(name: string, problem: string, input: string, code: string) => string} */
function withSolution(name, problem, input, code) {
  save(`${name}.py`, code);
  save(`${name}.in`, input);
  return addressOf(stress(problem, `${name}.py`, "--runs", "0", "--tests", `${name}.in`, "--save", name).saved[3]);
}

/** @type {(name: string, code: string) => string} */
function problemFile(name, code) {
  save(`${name}.sim`, `problem "${name}"\n${code}`);
  return `${name}.sim`;
}

const ALL = tilesim(["problems", "--json"]).trim().split("\n").map((line) => {
  const { name, title } = JSON.parse(line);
  return { name, title, ...solved(name, tilesim(["gen", name])) };
});
const PARTINGS = [
  ["taxi", "refund-covers-approach"],
  ["baby-shark", "count-not-reset"],
  ["die", "blocked-rolls"],
  ["marbles", "limit-11"],
  ["atoms", "whole-seconds"],
  ["2048", "merges-twice"],
].map(([problem, mistake]) => ({ mistake, address: withMistake(problem, mistake) }));
const ENDLESS = withMistake(
  problemFile("walk", `input { n in 6..=9 }
let at = 0
game { while not is_there() { at += 1; tell "steps to {at}" }; answer at }
rule is_there() "it stops at N" { at == n }
mistake "far" is_there "it stops at 5000" { at == 5000 }
picture 1 9 { mark (1, 1 + at % 9) "W" }`),
  "far",
);
const LINES = problemFile("lines", "input { n in 30..=30; xs[n] { x in 1..=9 } }\ngame { answer xs }");
const SPACED = withSolution("spaced", LINES, `30\n${"7\n".repeat(30)}`, `${"# a comment\n".repeat(80)}for i in range(int(input())):\n    print((" " if i == 19 else "") + input())  # ${"wide ".repeat(60)}\n`);
const UNWANTED = withSolution("unwanted", problemFile("silent", "input { n in 1..=9 }\ngame { answer [] }"), "1\n", "print(0)\n");
const FAR = replayOf("far", `given "${problemFile("signs", 'input { n in 1..=9 }\ngame { tell "here", (-60, -60); tell "nowhere"; answer n }\npicture (-120..=5) (-120..=5) { mark (0, 0) n }')}" { 1 }`);
const DUST = `20 20 1000\n${Array.from({ length: 400 }, (_, at) => `${at === 180 || at === 200 ? -1 : (at * at * 37) % 1001}${at % 20 === 19 ? "\n" : " "}`).join("")}`;
const LONG = solved("dust", DUST, "long");
const STILL = replayOf("still", "field 2 2");
const SNAKE = withSolution("snake", "snake", "4\n1\n1 2\n1\n2 D\n", corpus("snake.py").replace("apples.remove(head)", "1 / 0"));

const CLASS = (() => {
  const staying = corpus("snake.py").replace("apples.remove(head)", "pass");
  const files = { "20260001_가나다_assignment_3.py": "n = 1\nprint(n))\n", "b.py": staying, "c.hwp": "?" };
  for (const [name, code] of Object.entries(files)) save(name, code);
  assert.throws(() => tilesim(["grade", "snake", ...Object.keys(files), "--runs", "8"]), { status: 1 });
  return addressOf("grades/index.html");
})();

/** What a reader can see of an element: nothing if it is hidden, or cut off at its side. @type {(page: Page, selector: string) => Promise<string>} */
const seen = (page, selector) =>
  page.$eval(selector, (element) => {
    const isWhole = (element.clientWidth === 0 || element.scrollWidth <= element.clientWidth + 1) && element.getBoundingClientRect().right <= innerWidth;
    return isWhole && element.checkVisibility() ? (element.textContent ?? "") : "";
  });
/** @type {(page: Page, selector: string) => Promise<DOMRect>} */
const box = (page, selector) => page.$eval(selector, (element) => element.getBoundingClientRect().toJSON());
/** @param {Page} page */
const move = (page) => page.$eval("#move", (element) => Number(element.textContent?.replace("Move ", "")));

const WIDTHS = [1280, 360];
/** @type {[string, import("puppeteer-core").LaunchOptions][]} */
const BROWSERS = [
  ["Chromium", { executablePath: CHROMIUM, args: process.getuid?.() === 0 ? ["--no-sandbox"] : [] }],
  ["Firefox", { browser: "firefox", executablePath: FIREFOX }],
];

for (const [browserName, options] of BROWSERS) {
  describe(browserName, () => {
    /** @type {import("puppeteer-core").Browser} */
    let browser;
    /** @type {Page} */
    let page;
    /** @type {string[]} */
    const complaints = [];
    before(async () => {
      browser = await puppeteer.launch(options);
      page = await browser.newPage();
      page.on("pageerror", (error) => complaints.push(String(error)));
    });
    after(() => browser.close());

    const isNarrowEnough = () => page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);
    /** @param {string} address */
    const open = async (address) => {
      // Within one file, the browser would only jump to the other address.
      if (page.url().split("#")[0] === address.split("#")[0]) await page.goto("about:blank");
      await page.goto(address);
      await page.waitForFunction(() => document.getElementById("move")?.textContent);
      assert.ok(await isNarrowEnough(), `${address} is too wide`);
    };
    /** @param {string} name */
    const photograph = async (name) => {
      if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}-${browserName}-${page.viewport()?.width}.png`, fullPage: true });
    };

    test("every problem's page has its title and its whole answer, and its controls stay put, at each width", async () => {
      assert.ok(ALL.length >= 47);
      const widths = [...WIDTHS];
      for (const { name, title, address, answer } of ALL) {
        await open(address);
        // Each page is opened at the width at which the last was left.
        for (const width of widths.reverse()) {
          await page.setViewport({ width, height: 740 });
          await page.keyboard.press("Home");
          const { y } = await box(page, "#play");
          await page.keyboard.press("End");
          assert.ok(await isNarrowEnough(), `${name} is too wide`);
          assert.equal(await seen(page, "#title"), title);
          assert.equal((await seen(page, "#answer")).trim(), answer.split(/\n#\d+ |\n(?=Robot|OK)/)[0].replace(/^#1 ?/, ""), name);
          assert.notEqual(await seen(page, "#status"), "", name);
          assert.equal((await box(page, "#play")).y, y, name);
          if (["discs", "atoms"].includes(name)) await photograph(name);
        }
      }
      assert.deepEqual(complaints.splice(0), []);
    });

    for (const width of WIDTHS) {
      /** @type {(name: string, work: () => Promise<void>) => void} */
      const check = (name, work) =>
        void test(`${name}, at ${width} px`, async () => {
          await page.setViewport({ width, height: 740 });
          await work();
          assert.deepEqual(complaints.splice(0), []);
        });

      check("the two games differ where they part, and a cell of either can be chosen", async () => {
        const titles = new Set();
        for (const { mistake, address } of PARTINGS) {
          await open(address);
          await photograph(mistake);
          const [right, wrong] = [await seen(page, "#right-words"), await seen(page, "#twin-words")];
          assert.ok(right && wrong && (right !== wrong || (await page.$(".differs"))), mistake);
          await page.click("#twin-stage .floor");
          assert.equal((await page.$$(".chosen")).length, 2, mistake);
          assert.match(await seen(page, "#cell"), /^By the rules, \(.*\n.*solution.*, \(/);
          titles.add(await page.title());
        }
        assert.equal(titles.size, PARTINGS.length);
      });

      check("zooming the solution's grid zooms both", async () => {
        await open(ENDLESS);
        await page.hover("#twin-stage .floor");
        const before = await box(page, "#stage .floor");
        await page.mouse.wheel({ deltaY: -200 });
        await page.waitForSelector("#stage.zoomed");
        const [right, wrong] = [await box(page, "#stage .floor"), await box(page, "#twin-stage .floor")];
        assert.ok(right.width > before.width && Math.abs(right.width - wrong.width) < 1);
      });

      check("a far longer wrong game is whole, and leaves most of the slider to the right one", async () => {
        await open(ENDLESS);
        await page.keyboard.press("End");
        assert.match(await seen(page, "#twin-words"), /steps to 5000.*the answer is 5000/);
        const slider = await box(page, "#slider");
        await page.click("#slider", { offset: { x: slider.width / 2, y: 30 } });
        assert.ok((await move(page)) >= 3 && (await move(page)) <= 9);
      });

      check("a long input says so, and the line that differs is marked with its space", async () => {
        await open(SPACED);
        await photograph("spaced");
        assert.match(await seen(page, "#meaning"), /WA means “wrong answer”/);
        assert.equal(await page.title(), "spaced.py – WA – lines – tilesim");
        assert.match(await seen(page, "#difference"), /line 20, which was printed with a space at its start/);
        const [mark, printed] = [await box(page, "#printed mark .space"), await box(page, "#printed")];
        assert.ok(mark.width > 0 && mark.bottom < printed.bottom);
        assert.equal(await seen(page, "#input + .more"), "Show 19 more lines");
        await page.click("#input + .more");
        assert.ok(await page.$eval("#input", (input) => input.scrollHeight <= input.clientHeight));
      });

      check("an empty expected output says so", async () => {
        await open(UNWANTED);
        await photograph("unwanted");
        assert.equal(await page.$eval("#expected", (box) => getComputedStyle(box, "::before").content), '"(nothing)"');
      });

      check("a box that scrolls keeps its keys", async () => {
        await open(SNAKE);
        await photograph("crash");
        for (const selector of ["#solution div", "#input"]) {
          await page.focus(selector);
          for (const key of /** @type {const} */ (["End", "ArrowRight", " "])) await page.keyboard.press(key);
          assert.deepEqual([await move(page), await seen(page, "#play")], [0, "Play"]);
        }
        await page.keyboard.press("Escape");
        await page.keyboard.press("ArrowRight");
        assert.equal(await move(page), 1);
      });

      check("every button is 44 px or more", async () => {
        for (const address of [SPACED, ENDLESS]) {
          await open(address);
          const isSmall = (/** @type {HTMLElement[]} */ all) => all.filter((it) => it.checkVisibility() && Math.min(it.offsetWidth, it.offsetHeight) < 44).map((it) => it.outerHTML);
          assert.deepEqual(await page.$$eval("button", isSmall), []);
        }
      });

      check("rulers are whole and apart, and a move that names no cell leaves the view alone", async () => {
        await open(`${FAR}#move=1`);
        for (const zooms of [0, 2]) {
          for (let count = 0; count < zooms; count++) await page.keyboard.press("+");
          await photograph(`rulers-${zooms}`);
          const stage = await box(page, "#stage");
          const numbers = await page.$$eval("#stage .axis", (all) => all.map((it) => /** @type {DOMRect} */ (it.getBoundingClientRect().toJSON())));
          assert.ok(numbers.length >= 6 && numbers.every(({ left, right }) => left >= stage.left && right <= stage.right));
          const touch = (/** @type {DOMRect} */ one, /** @type {DOMRect} */ other) => one !== other && one.y === other.y && one.x <= other.x && one.right + 4 > other.left;
          assert.ok(!numbers.some((one) => numbers.some((other) => touch(one, other))));
        }
        const floor = await box(page, "#stage .floor");
        await page.keyboard.press("End");
        assert.deepEqual([await move(page), await box(page, "#stage .floor")], [2, floor]);
      });

      // The marks are written only in cells that are large enough.
      if (width > 360) check("a long game is drawn as the terminal draws it, forwards and back", async () => {
        await open(LONG.address);
        for (const number of [2000, 1500, 1501, 3, 0]) {
          await page.evaluate((hash) => void (location.hash = hash), `#move=${number}`);
          await page.waitForFunction((text) => document.getElementById("move")?.textContent === text, {}, `Move ${number}`);
          const dust = tilesim(["run"], `load "dust" "long.in"; step ${number}; for amount in values(state.dust) { if amount > 0 { print amount } }`);
          assert.deepEqual(await page.$$eval("#stage text.mark", (all) => all.map((it) => it.textContent)), dust.trim().split("\n"));
        }
      });

      check("a class's index has room for each name, and leads to a compile error's line", async () => {
        await page.goto(CLASS);
        assert.ok(await isNarrowEnough());
        assert.match(await page.title(), /^snake/);
        assert.match(await seen(page, ".grades"), /an eaten apple stays/);
        assert.match(await seen(page, "#verdicts"), /compile error/);
        const name = await box(page, ".file a");
        assert.ok(name.width > 200 && (width > 360 || name.height >= 44), JSON.stringify(name));
        await photograph("index");
        await page.goto(await page.$eval(".file a", (link) => link.href));
        assert.ok(await isNarrowEnough());
        assert.match(await seen(page, "#report"), /first error is on line 2/);
        assert.equal(await page.$eval("#solution .marked", (line) => line.textContent), "print(n))");
        await photograph("compile-error");
      });

      check("a game without moves says why, and a bad address is put right", async () => {
        await open(STILL);
        assert.match(await seen(page, "#notices"), /no move to show/);
        assert.doesNotMatch(await seen(page, "#cell"), /stack/);
        for (const [hash, wanted] of [["#move=x", 0], ["#move=-1", 0], ["#move=99", 2], ["#page2", 0]]) {
          await open(FAR + hash);
          assert.equal(await page.evaluate(() => location.hash), `#move=${wanted}`);
        }
      });
    }
  });
}
