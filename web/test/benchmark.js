// Measures the built site in Chromium beside the native command, and prints a Markdown table.
// Usage: node web/test/benchmark.js, with TILESIM naming an optimised binary.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { PROJECT, SCRATCH, SITE, TILESIM, Visitor, launch, native, ofProject, saved, serve } from "./site.js";

const ROUNDS = 3;
const SCRIPTS = ["calls", "loops", "lists", "stencil", "search"];
const SOLUTIONS = [
  ["17837", ofProject("examples/wrong_board.py")],
  ["snake", ofProject("tests/corpus/snake.py").replace("apples.remove(head)", "pass")],
  ["dust", ofProject("tests/corpus/dust.py").replace("0 <= ny < c", "0 <= ny < r")],
  ["taxi", ofProject("tests/corpus/taxi.py").replace("tx, ty = ex, ey", "tx, ty = sx, sy")],
];

const median = (numbers) => numbers.toSorted((one, other) => one - other)[numbers.length >> 1];

async function timed(work) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** Each side gives its own milliseconds. They take turns. */
async function race(name, target, inPage, natively) {
  const times = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    times[0].push(await inPage());
    times[1].push(await natively());
  }
  const [ours, theirs] = times.map(median);
  console.log(`| ${name} | ${ours.toFixed(0)} ms | ${theirs.toFixed(0)} ms | ${(ours / theirs).toFixed(1)}× | at most ${target}× |`);
}

/** From the press of a button until the page has something that the selector finds. */
function untilShown(visitor, button, selector) {
  return visitor.page.evaluate((pressed, wanted) => new Promise((done) => {
    const started = performance.now();
    document.querySelector(pressed).click();
    new MutationObserver(() => document.querySelector(wanted) && done(performance.now() - started)).observe(document.body, { subtree: true, attributes: true, childList: true });
  }), button, selector);
}

const site = await serve();
const browser = await launch("Chromium", site);
const visitor = await Visitor.open(browser, `${site.address}?lang=en#script`);
await visitor.sees("#log", "crashes");
// A host packs the text files as it sends them.
const sent = (address) => ((bytes) => (address.endsWith(".xz") ? bytes : gzipSync(bytes)).length)(readFileSync(join(SITE, address.replace(/^\/(\?.*)?$/, "index.html"))));
const bytes = [...new Set(site.asked)].reduce((sum, address) => sum + sent(address), 0);
console.log("| what | in the page | the command | ratio | target |\n|---|---|---|---|---|");
console.log(`| compressed bytes before the first script runs | ${(bytes / 1e6).toFixed(2)} MB | | | at most 2 MB |`);

execFileSync("python3", ["-c", "import sys, workloads; [open(sys.argv[1] + '/' + k, 'w').write(v) for k, v in workloads.PROGRAMS.items()]", SCRATCH], { cwd: join(PROJECT, "benches") });
for (const name of SCRIPTS) {
  await visitor.paste("script", readFileSync(join(SCRATCH, `${name}.sim`), "utf8"));
  await race(`the script \`${name}\``, 3, () => untilShown(visitor, "#script-run", "#log pre"), () => timed(() => native(["run", `${name}.sim`])));
  if ((await visitor.text("#log")).trim() !== native(["run", `${name}.sim`]).stdout.trim()) throw new Error(`${name} prints something else`);
}

await visitor.press("#check-tab");
for (const [problem, solution] of SOLUTIONS) {
  const inPage = async () => {
    // A check of another problem loads Python, and leaves neither inputs nor a failure of this one.
    await visitor.chooseProblem("poj2632");
    await visitor.check("print(0)");
    await visitor.chooseProblem(problem);
    await visitor.paste("solution", solution);
    const milliseconds = await untilShown(visitor, "#check-start", "#check-panel iframe");
    await visitor.pressOn("Stop");
    return milliseconds;
  };
  const natively = async () => {
    // The command has to search for its inputs too.
    const env = { ...process.env, XDG_CACHE_HOME: mkdtempSync(join(SCRATCH, "cache-")) };
    const child = spawn(TILESIM, ["stress", problem, saved("solution.py", solution), "--jobs", "1"], { cwd: SCRATCH, env });
    const milliseconds = await timed(() => once(child.stdout, "data"));
    child.kill();
    await once(child, "exit");
    return milliseconds;
  };
  await race(`a wrong solution of \`${problem}\`, to its failing input`, 2, inPage, natively);
}
await browser.close();
site.close();
