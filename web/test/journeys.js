// The built site in Chromium and in Firefox, from a sub-path.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { after, afterEach, before, describe, test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import { SITE, Visitor, launch, native, ofProject, ofThePage, saved, serve } from "./site.js";

const WRONG_BOARD = ofProject("examples/wrong_board.py");
/** It has so few inputs that a pass takes no time. */
const DOUBLE = 'problem "double"\ninput { n in 1..=6 }\ngame { answer 2 * n }\n';
const DROPS = `problem "drops"
input { drops[3] { row in 1..=2, col in 1..=2, amount in 1..=9 } }
let pool = grid(2, 2, 0)
observe "the pool" pool
game {
  for drop in drops { pool[drop.row, drop.col] += drop.amount; tell "a drop falls" }
  answer sum(pool)
}
`;

const stress = (problem, solution) => JSON.parse(native(["stress", problem, saved("solution.py", solution), "--json"]).stdout);

export function testIn(name) {
  describe(name, () => {
    let site, browser, visitor;
    const visit = (fragment = "", size) => Visitor.open(browser, `${site.address}?lang=en${fragment}`, size);
    /** What depends on no browser is slow, and is tried in one. */
    const once = name === "Chromium" ? test : () => {};

    async function write(script) {
      await visitor.press("#script-tab");
      await visitor.page.waitForSelector("#script-job:not([hidden])");
      await visitor.paste("script", script);
    }

    async function ownProblem(script, job) {
      await write(script);
      await visitor.press(`#${job}-tab`);
      await visitor.press(`#${job}-problem`);
      await visitor.press("#chooser ::-p-text(Your own problem)");
    }

    before(async () => {
      site = await serve();
      browser = await launch(name, site);
      visitor = await visit();
    });
    afterEach(() => assert.deepEqual([ofThePage(site.strays), visitor.errors.splice(0)], [[], []]));
    after(async () => {
      await browser.close();
      site.close();
    });

    test("a failed download of Python is told, and the text stays", async () => {
      await visitor.chooseProblem("새로운 게임 2");
      assert.equal(await visitor.text("#check-problem"), "board\nBOJ 17837");
      assert.deepEqual(site.asked.filter((it) => it.includes("python")), []);
      site.answer = (request, response) => request.url.includes("python-wasm") && response.end("<p>Sign in to the school's network");
      assert.match(await visitor.check("print(1)"), /could not be downloaded/);
      const start = readFileSync(join(SITE, site.asked.find((it) => it.includes("python-wasm")))).subarray(0, 99_999);
      site.answer = (request, response) => request.url.includes("python-wasm") && response.end(start);
      assert.match(await visitor.perform("check", "#check-start"), /could not be downloaded/);
      site.answer = () => false;
      assert.equal(await visitor.written("solution"), "print(1)");
    });

    test("one click explains a wrong solution as the command does", async () => {
      await visitor.perform("check", "#check-example");
      const expected = stress("board", WRONG_BOARD);
      assert.equal(await visitor.framed("check", ".verdict"), expected.verdict);
      assert.equal((await visitor.framed("check", "#input")).trim(), expected.input.trim());
      const findings = await visitor.framed("check", "#findings");
      for (const part of [expected.mistakes[0], expected.parting.variable, expected.parting.told, expected.edit.after.trim()]) assert.ok(findings.includes(part), part);
      assert.deepEqual(await visitor.markedLines(), [expected.edit.line]);
    });

    test("the report follows the language, and a check can be stopped", async () => {
      await visitor.press("#language");
      assert.match(await visitor.framed("check", "#meaning"), /틀렸습니다/);
      assert.match(await visitor.text(".line-note"), /29번째 줄/);
      await visitor.press("#language");
      await visitor.pressOn("Apply this change");
      assert.doesNotMatch(await visitor.written("solution"), /carried = \[piece\]/);
      await visitor.press("#check-start");
      await visitor.page.waitForFunction(() => document.querySelector("#check-panel progress").value > 30);
      await visitor.pressOn("Stop");
      assert.equal(await visitor.result("check"), "Stopped.");
    });

    once("a crash and an unlisted fault get the command's verdict, input and line", async () => {
      const solution = (line) => `pool = [[0] * 3 for _ in range(3)]\nfor _ in range(3):\n    r, c, amount = map(int, input().split())\n    ${line}\nprint(sum(map(sum, pool)))\n`;
      for (const wrong of ["pool[r][c] = amount", "pool[r + 1][c] += amount"].map(solution)) {
        await visitor.chooseProblem("snake");
        await ownProblem(DROPS, "check");
        await visitor.check(wrong);
        const { verdict, input, edit } = stress(saved("drops.sim", DROPS), wrong);
        const lines = [...new Set([edit?.line ?? 4, 4])].sort();
        assert.deepEqual([await visitor.framed("check", ".verdict"), (await visitor.framed("check", "#input")).trim(), await visitor.markedLines()], [verdict, input.trim(), lines]);
      }
    });

    test("every usual way to read, write and end passes, from a clean start each time", async () => {
      await ownProblem(DOUBLE, "check");
      for (const solution of [
        "print(2 * int(open(0).read()))\nexit()\nprint(0)",
        "import sys, os\nos.write(1, b'%d' % (2 * int(os.read(0, os.fstat(0).st_size))))\nsys.exit(0)",
        "out = open(1, 'w')\nout.write(str(2 * int(open('/dev/stdin').readline())))",
        "import sys\nsys.stdin = open('input.txt')\nprint(2 * int(input()))",
        "import math, os, sys\nassert not hasattr(math, 'seen') and not os.path.exists('log') and sys.maxsize > 2**62\nmath.seen = open('log', 'w')\nprint(2 * int(sys.stdin.readline()))\nsys.stdout.close()",
        "import sys, threading\nsys.setrecursionlimit(10**6)\ndef deep(n): return n and deep(n - 1)\nthreading.stack_size(1 << 28)\nthreading.Thread(target=lambda: print(deep(100000) + 2 * int(input()))).start()",
      ]) assert.match(await visitor.check(solution), /^AC: right on the 6 inputs[^]*says nothing of the judge’s time limit/, solution);
    });

    test("a flood, runaway memory and a syntax error get their verdicts", async () => {
      for (const [verdict, solution] of [
        ["OLE", "while True:\n    print('<b>' * 1000)"],
        ["MLE", "rows = []\nwhile True:\n    rows.append(bytearray(1 << 22))"],
        ["CE", "n = 1\nprint(n"],
      ]) {
        await visitor.check(solution);
        assert.equal(await visitor.framed("check", ".verdict"), verdict);
        assert.equal(await visitor.written("solution"), solution);
      }
      assert.deepEqual(await visitor.markedLines(), [2]);
    });

    test("an endless loop is placed, even if it catches everything", async () => {
      await visitor.check("n = int(input())\nwhile n == 1:\n    try:\n        abs(n)\n    except:\n        pass\nprint(2 * n)");
      assert.deepEqual([await visitor.framed("check", ".verdict"), await visitor.markedLines()], ["TLE", [2]]);
    });

    once("one endless operation is ended by force, and gets its verdict", async () => {
      await visitor.check("print(sum(range(10**15)))");
      assert.equal(await visitor.framed("check", ".verdict"), "TLE");
    });

    test("what only the browser lacks is no verdict", async () => {
      assert.match(await visitor.check("import sortedcontainers"), /no verdict[^]*sortedcontainers/);
      assert.match(await visitor.check("#include <cstdio>\nint main() { return 0; }"), /does not look like Python/);
      assert.match(await visitor.check("import sys, functools\nsys.setrecursionlimit(10**7)\n@functools.cache\ndef f(n): return n and f(n - 1)\nprint(f(10**5) + 2 * int(input()))"), /no verdict[^]*deeper than a browser/);
    });

    test("a solution that gets at JavaScript reaches neither the network nor the storage", async () => {
      assert.match(await visitor.check("import js"), /no verdict/);
      const asked = site.asked.length;
      const attempts = `
        const request = new XMLHttpRequest();
        request.open("GET", ${JSON.stringify(`${site.address}leak`)}, false);
        const fails = (work) => { try { work(); return false; } catch { return true; } };
        postMessage([fails(() => request.send()), fails(() => indexedDB.open("a")), fails(() => importScripts(${JSON.stringify(`${site.address}leak.js`)})), origin]);`;
      const sandbox = await (await visitor.page.$("iframe[hidden]")).contentFrame();
      const outcome = await sandbox.evaluate((code) => new Promise((done) => (new Worker(URL.createObjectURL(new Blob([code]))).onmessage = ({ data }) => done(data))), attempts);
      assert.deepEqual([outcome, site.asked.slice(asked)], [[true, true, true, "null"], []]);
    });

    test("an input gets its answer and its game, and a bad one its diagnostic in place", async () => {
      await visitor.press("#input-tab");
      await visitor.chooseProblem("3190");
      await visitor.perform("input", "#input-generate");
      assert.equal((await visitor.text(".answer pre")).trim(), native(["solve", "snake"], native(["gen", "snake"]).stdout).stdout.trim());
      const frame = await (await visitor.page.waitForSelector("#input-panel iframe[style]")).contentFrame();
      await frame.$eval("#next", (button) => button.click());
      assert.equal(await frame.$eval("#move", (it) => it.textContent), "Move 1");

      await visitor.drop("input", Buffer.from("\ufeff3\r\n1\r\n2 <b>\r\n", "utf16le"));
      await visitor.sees("#input", "<b>");
      assert.match(await visitor.perform("input", "#input-start"), /^error\[[^]*<b>/);
      assert.equal(await visitor.text("#input .cm-lintRange-error"), "<b>");
    });

    test("a solution in another language gets inputs, and its first wrong grid", async () => {
      await ownProblem(DROPS, "input");
      await visitor.press("#other-languages summary");
      const [file, bytes] = await visitor.download(() => visitor.perform("input", "#input-suite"));
      const [[, input], [, answer]] = Object.entries(unzipSync(bytes)).sort().map(([path, text]) => [path, strFromU8(text)]);
      assert.deepEqual([file, answer], ["main-inputs.zip", native(["solve", saved("drops.sim", DROPS)], input).stdout]);

      await visitor.paste("input", "1 1 5\n2 1 3\n1 1 4\n");
      await visitor.paste("output", "5 0\n0 0\n\n5 0\n3 0\n\n4 0\n3 0\n\n7\n");
      await visitor.perform("input", "#input-compare");
      assert.match(await visitor.framed("input", "#report"), /number 3 is the first that is wrong/);
    });

    test("a script is checked as it is typed, and is formatted, run, tested and gone on with", async () => {
      await write("let   total = 1\nprint totl");
      await visitor.sees("#script .cm-lintRange-error", "totl");
      await visitor.sees("#script .token-keyword", "let");
      await visitor.page.keyboard.press("Backspace");
      await visitor.page.keyboard.type("a");
      await visitor.press(".cm-completionLabel");
      await visitor.press("#script-format");
      await visitor.sees("#script .cm-content", "let total = 1\nprint total");
      await visitor.page.hover("#script .token-statement");
      await visitor.sees("#script .about", "print");

      await visitor.press("#script-open");
      await visitor.choose("tour-robots");
      await visitor.sees("#script", "A tour of the field");
      await visitor.perform("script", "#script-test");
      assert.match(await visitor.text("#log"), /5 passed; 0 failed/);
      await visitor.page.type("#prompt", "repeat 2 {\n");
      await visitor.page.waitForSelector("#prompt[rows='2']");
      await visitor.page.type("#prompt", "command 1 F }\n");
      await visitor.sees("#log", "field 5 × 4, move 2");
      const [file, bytes] = await visitor.download(() => visitor.page.type("#prompt", ":save mine.sim\n"));
      assert.ok(file === "mine.sim" && bytes.includes("repeat 2"));
    });

    test("a script that loops, floods, eats memory or nests deeply is stopped, and its text stays", async () => {
      for (const [script, told] of [
        ["let n = 0\nloop { n += 1 }", /error\[never-ends\]/],
        ['loop { print "<b>flood</b>" }', /printed more than this page can show/],
        ["let all = []\nloop { all = all + [grid(2000, 2000, len(all))] }", /error\[/],
        [`print len(${"[".repeat(499)}1${"]".repeat(499)})`, /^1/],
      ]) {
        await visitor.paste("script", script);
        await visitor.perform("script", "#script-run");
        assert.match(await visitor.page.$eval("#log", (log) => log.lastElementChild?.textContent ?? ""), told, script.slice(0, 40));
        assert.equal(await visitor.written("script"), script);
      }
    });

    test("a link carries text, runs no code, and takes no draft away", async () => {
      await visitor.press("#check-tab");
      await visitor.chooseProblem("snake");
      const shared = 'print("</script><img src=x onerror=alert(1)> 뱀")';
      await visitor.paste("solution", shared);
      const link = await visitor.link("#check-link");
      await visitor.paste("solution", "mine = 1");

      const reader = await Visitor.open(browser, link);
      assert.deepEqual([await reader.written("solution"), await reader.page.$("#check-panel[aria-busy=true], #check-panel iframe, img[onerror]")], [shared, null]);
      await reader.press("#check-drafts");
      await reader.press("#chooser ::-p-text(mine = 1)");
      assert.equal(await reader.written("solution"), "mine = 1");
      await reader.page.goto(link.slice(0, -9));
      await reader.sees("#toast", "damaged");
      await reader.leave();
    });

    test("two tabs keep their own texts over a reload, and a full storage is told", async () => {
      const other = await visit();
      await other.paste("solution", "second = 2");
      await visitor.page.bringToFront();
      await visitor.paste("solution", "first = 1");
      for (const [tab, text] of [[other, "second = 2"], [visitor, "first = 1"]]) {
        await tab.page.bringToFront();
        await tab.page.reload();
        assert.equal(await tab.written("solution"), text);
      }
      await other.page.bringToFront();
      await other.page.evaluate(() => {
        for (let size = 1 << 22, key = 0; size > 0; size >>= 1) {
          try {
            for (;;) localStorage.setItem(`filler ${key++}`, "x".repeat(size));
          } catch {
            // A smaller one may still fit.
          }
        }
      });
      await other.paste("solution", "third = 3");
      await other.sees("#unsaved", "could not be saved");
      assert.equal(await other.written("solution"), "third = 3");
      await other.page.evaluate(() => localStorage.clear());
      await other.paste("solution", "fourth = 4");
      await other.page.waitForSelector("#unsaved[hidden]");
      await other.leave();
      await visitor.page.bringToFront();
    });

    test("it works offline, Python too, and picks up a new release", async () => {
      await visitor.page.evaluate(() => navigator.serviceWorker.ready.then(() => true));
      site.answer = (request) => request.socket.destroy();
      await visitor.page.reload();
      await ownProblem(DOUBLE, "check");
      assert.match(await visitor.check("print(2 * int(input()))"), /^AC/);

      const next = readFileSync(join(SITE, "index.html"), "utf8").replace("<main>", '<main class="next">');
      site.answer = (request, response) => /^\/(\?|$)/.test(request.url) && response.writeHead(200, { "Content-Type": "text/html" }).end(next);
      await visitor.page.reload();
      site.answer = () => false;
      assert.ok(await visitor.page.$("main.next"));
    });

    test("each job fits 360 px in Korean, and breaks no rule of accessibility", async () => {
      const phone = await Visitor.open(browser, `${site.address}?lang=ko`, { width: 360, height: 640 });
      await phone.page.evaluate(readFileSync(createRequire(import.meta.url).resolve("axe-core"), "utf8"));
      for (const job of ["check", "input", "script"]) {
        await phone.press(`#${job}-tab`);
        await phone.page.waitForSelector(`#${job}-job:not([hidden])`);
        assert.match(await phone.text(`#${job}-job h1`), /[가-힣]/);
        assert.equal(await phone.page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth), 0);
        const broken = await phone.page.evaluate(async () => (await window.axe.run({ iframes: false })).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`));
        assert.deepEqual(broken, []);
      }
      await phone.leave();
    });
  });
}
