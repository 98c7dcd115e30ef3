// The core in WebAssembly, under Node.js and beside the native command.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ask, initSync } from "../built/playground.js";
import { PROJECT, SCRATCH, native, ofProject, saved } from "./site.js";

initSync({ module: readFileSync(join(PROJECT, "web/built/playground_bg.wasm")) });
globalThis.host = { tell: console.error };

const reply = (job, given) => JSON.parse(ask(JSON.stringify({ job, ...given })));
const inTerminal = (script) => ({ script, language: "en", columns: 120 });
const run = (script) => reply("run", inTerminal(script));
const library = (name) => ({ name, script: "" });
const nested = (open, middle, close, depth) => open.repeat(depth) + middle + close.repeat(depth);
const refuses = (script, code) => assert.equal(run(script).diagnostics.code, code);

function prints(script, output) {
  const { text, diagnostics } = run(script);
  assert.deepEqual([text, diagnostics.text], [output, ""]);
}

test("a script includes and loads the examples' files, and no others", () => {
  prints(ofProject("examples/include-and-load.sim"), native(["run", join(PROJECT, "examples/include-and-load.sim")]).stdout);
  refuses('include "missing.sim"', "unreadable");
});

test("a long loop takes no stack", () => {
  prints("let total = 0\nfor i in 0..5000000 { total += i }\nprint total", "12499997500000\n");
});

test("the deepest nesting is allowed, and no more", () => {
  prints(nested("if true { ", `print ${nested("abs(", "1", ")", 500)}`, "}", 500), "1\n");
  prints(`print len(${nested("[", "1", "]", 499)})`, "1\n");
  refuses(nested("if true { ", "", "}", 501), "too-deep");
  refuses("fn f(n) { f(n) }\nf(1)", "too-many-calls");
  for (const depth of [502, 1000, 100000]) refuses(`print ${nested("(", "1", ")", depth)}`, "too-deep");
});

test("chance, maps and numbers beyond 32 bits are as they are natively", () => {
  const script = `print 9999999999 in 0..10000000000, random(0, 10000000000), shuffle([1, 2, 3, 4, 5])
print group([random(1, 9) for i in 0..20], |n| n * 4294967296)
for i in 9999999998..100000000000 { print i; break }
field 1000000000000 1; deploy 1 1 E; command 1 F 999999999998; command 1 R 5000000001; print result`;
  prints(script, native(["run"], script).stdout);
});

test("products are exact up to 64 bits, and refused beyond", () => {
  const times = "fn times(a, b) { let c = 0; repeat 2 { c = a * b }; c }";
  prints(`${times}\nprint times(-2147483648, -2147483648), times(2147483648, -4294967296)`, "4611686018427387904 -9223372036854775808\n");
  refuses(`${times}\nprint times(2147483648, 4294967296)`, "overflow");
});

test("each problem of the library passes its tests in the editor", () => {
  for (const file of readdirSync(join(PROJECT, "problems")).filter((it) => it.endsWith(".sim"))) {
    assert.match(reply("test", inTerminal(ofProject(`problems/${file}`))).text, /test result: ok\. [1-9]/, file);
  }
});

test("a problem of the library keeps its Korean in the editor, also when it is edited", () => {
  const speaksOfApples = (script) => JSON.stringify(reply("solve", { problem: { name: "main.sim", script }, input: "3 1 1 2 1 2 D", case: 1 })).includes("사과");
  const snake = ofProject("problems/snake.sim");
  assert.equal(speaksOfApples(`${snake}\nfn added() { 1 }\n`), true);
  assert.equal(speaksOfApples(snake.replace('problem "snake"', 'problem "worm"')), false);
});

test("a length or a position beyond 32 bits is refused, and not cut short", () => {
  refuses("print len(0..10000000000)", "overflow");
  refuses("print index(0..10000000000, 9999999999)", "overflow");
});

test("a broken script and a broken input get the terminal's diagnostics", () => {
  const script = 'let 합 = "😀"\nprint 합, totl\n';
  saved("main.sim", script);
  assert.equal(run(script).diagnostics.text.en, native(["run", "main.sim"]).stderr);
  saved("input.txt", "3\n1\n9 x\n");
  assert.equal(reply("solve", { problem: library("snake"), input: "3\n1\n9 x\n", case: 1 }).refusal.text.en, native(["solve", "snake", "input.txt"]).stderr);
});

test("tests are reported as in the terminal", () => {
  const script = 'field 2 1\ntest "one" { expect true }\ntest "two" { print 7; expect moves == 1 }\n';
  saved("main.sim", script);
  const { text, page } = reply("test", inTerminal(script));
  assert.equal(text, native(["test", "main.sim"]).stdout.replace(/^.*\n/, "").replace(/; finished.*/, ""));
  assert.match(page, /id="failure"/);
});

test("the REPL waits for the end of a block, draws, refuses and undoes", () => {
  run("field 3 1");
  const enter = (text) => reply("enter", { after: inTerminal("field 3 1"), text })?.find((it) => it.text || it.diagnostics.text);
  assert.equal(enter("if true {"), undefined);
  const [deployed, moved, refused, undone] = ["deploy 1 1 E", "command 1 F", "oops", ":undo"].map(enter);
  assert.match(moved.text, /^field 3 × 1, move 1/);
  assert.equal(refused.diagnostics.code, "unknown-statement");
  assert.deepEqual(undone, deployed);
});

test("the editor's places are counted in UTF-16", () => {
  const script = 'let total = "😀 합"\nprint totl';
  const [{ place, fix }] = reply("annotate", { script });
  assert.deepEqual([script.slice(...place), script.slice(...fix.place), fix.text], ["totl", "totl", "total"]);
  const { from, options } = reply("complete", { script, offset: script.length });
  assert.ok(script.slice(from) === "totl" && options.some(({ label }) => label === "total"));
  assert.equal(reply("highlight", { script }).reduce((sum, [, length]) => sum + length, 0), script.length);
});

test("a hover keeps a script's comment as text", () => {
  const script = "# <img src=x> [a](b) ![c](d)\nlet n = 1\nprint n";
  const { html } = reply("hover", { script, offset: script.length - 1, language: "en" });
  assert.match(html, /&lt;img src=x&gt;/);
  assert.doesNotMatch(html, /<(img|a)\b/);
});

test("the dust's grids are compared, with the purifier's mark in them and without the first", () => {
  const input = native(["gen", "dust", "--seed", "1"]).stdout.replace(/^(\d+ \d+) \d+/, "$1 3");
  const printing = saved("dust.py", ofProject("tests/corpus/dust.py").replace(/\n+(print\(.*\n)$/, "\n    print(*room, sep='\\n', end='\\n\\n')\n$1"));
  const output = execFileSync("python3", [printing], { input, encoding: "utf8" });
  assert.match(output, /-1/);
  assert.deepEqual(reply("compare", { problem: library("dust"), input, output }), { outcome: "right", grids: 3, at: 6 });
});

test("a whole title finds its own problem first", () => {
  assert.deepEqual(["새로운 게임", "새로운 게임 2", " 3190 ", "zzz"].map((words) => reply("search", { words })[0]), ["board-bottom", "board", "snake", undefined]);
});

test("a file is read in any encoding that Windows saves it in", () => {
  const korean = [0x23, 0xb9, 0xec, 0x0d, 0x0a];
  for (const bytes of [korean, Buffer.from("\ufeff#뱀\r\n"), Buffer.from("\ufeff#뱀\r\n", "utf16le")]) assert.equal(reply("decode", { bytes: [...bytes] }), "#뱀\n");
});

for (const problem of ["snake", "board"]) {
  test(`the search for inputs of ${problem} is the native one`, () => {
    native(["gen", problem, "--out", problem]);
    const found = reply("suite", { problem: library(problem) });
    assert.deepEqual(found.map(([name]) => name).sort(), readdirSync(join(SCRATCH, problem)).sort());
    // A difference of megabytes would take long to show.
    for (const [name, text] of found) assert.ok(text === readFileSync(join(SCRATCH, problem, name), "utf8"), name);
  });
}

test("every problem's made-up input and its answer are the native ones", () => {
  for (const { name } of reply("contents").problems) {
    const input = reply("generate", { problem: library(name), seed: 1 });
    assert.equal(input, native(["gen", name, "--seed", "1"]).stdout, name);
    const { answer, page } = reply("solve", { problem: library(name), input, case: 1 });
    assert.ok(answer === native(["solve", name], input).stdout && page.includes("<main>"), name);
  }
});

test("the page uses each of its words", () => {
  const files = readdirSync(join(PROJECT, "web/src"), { recursive: true }).filter((it) => /\.(ts|html)$/.test(it));
  const [code, page] = [files.map((it) => ofProject(`web/src/${it}`)).join(""), ofProject("web/src/index.html")];
  const ids = Object.keys(reply("contents").words);
  assert.deepEqual(ids.filter((id) => !code.includes(`"${id}"`) && !code.includes(`{${id}}`)), []);
  assert.deepEqual([...page.matchAll(/data-(?:say|label|placeholder)="(\w+)"/g)].map(([, id]) => id).filter((id) => !ids.includes(id)), []);
});
