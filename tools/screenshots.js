// Makes the manual's pictures: `node tools/screenshots.js`, after `cargo build`. Needs tmux and
// Chromium. With a folder as its argument, it also puts there every game at side 5 and at the
// judge's largest size, in the terminal and in the browser.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { PROJECT, SCRATCH, TILESIM, launch, replayOf, save } from "./browser.js";

const FIELD = "field 5 5\ndeploy { 1 2 E; 5 2 N; 2 5 S }\ncommand {\n  3 F 2\n  2 L 1\n  1 F 4\n}\n";
const BOARD = "board {\n  0 0 0 2 0\n  0 1 0 0 0\n  0 0 0 1 0\n  2 0 0 0 0\n  0 0 1 0 2\n}\ndeploy {\n  2 1 right\n  2 2 right\n  2 3 left\n  4 3 up\n  5 4 right\n}\n";
const TABLE = "pinball {\n  2 . 6 .  3\n  . . . .  .\n  1 . . 4  .\n  . 6 . . -1\n  5 . . .  4\n}\nbest\nplay\n";
/** @param {string} count @param {string} tiles */
const scatter = (count, tiles) => `repeat ${count} { set random(1, width) random(1, width) pick([${tiles}]) }\n`;
const GALLERY = {
  "field-5": FIELD,
  "board-5": `${BOARD}step 3\n`,
  "table-5": TABLE,
  "field-100": "field 100 100\nfor i in 1..=100 { deploy i random(1, 100) pick([N, E, S, W]) }\nwhile not crashed { command random(1, 100) F random(1, 9) }\n",
  "board-12": `board 12 12\n${scatter("50", "red, red, blue")}for i in 1..=10 { deploy random(5, 7) random(5, 7) random(1, 4) }\nstep 25\n`,
  "table-100": `pinball 100 100\n${scatter("700", "1, 2, 3, 4")}set { 9 9 6; 60 70 6; 50 50 hole }\nbest\nplay\n`,
};

const COLOURS = ["#15181f", "#d9534f", "#5fd38d", "#e5b95c", "#4a8fe0", "#c792ea", "#56c8d8", "#d5d9e0"];
const browser = await launch();

/** The screen that tmux captured, with its escape sequences as styles. @param {string} screen */
function toHtml(screen) {
  /** @type {Record<string, string>} */
  let style = {};
  const [first, ...runs] = screen.replaceAll("&", "&amp;").replaceAll("<", "&lt;").split("\x1b[");
  const styled = runs.map((run) => {
    const end = run.indexOf("m");
    for (const code of run.slice(0, end).split(";").map(Number)) {
      if (code === 0) style = {};
      else if (code === 1) style["font-weight"] = "bold";
      else if (code === 2) style.opacity = "0.55";
      else if (code === 4) style["text-decoration"] = "underline";
      else if (code < 40 || (code >= 90 && code < 100)) style.color = COLOURS[code % 10] ?? "inherit";
      else style.background = COLOURS[code % 10] ?? "none";
    }
    return `<span style="${Object.entries(style).map((pair) => pair.join(":")).join(";")}">${run.slice(end + 1)}</span>`;
  });
  const look = `display:inline-block;margin:0;padding:18px;background:${COLOURS[0]};color:${COLOURS[7]};font:15px/1.17 'DejaVu Sans Mono',monospace`;
  return `<pre style="${look}">${first}${styled.join("")}</pre>`;
}

/**
 * Types lines into the REPL in a real terminal, after running a script. The screen is cleared first.
 * @param {string} path
 * @param {string} script
 * @param {string[]} lines
 */
async function terminalShot(path, script, lines) {
  save("start.sim", script);
  /** @param {string[]} words */
  const tmux = (...words) => execFileSync("tmux", ["-u", "-S", join(SCRATCH, "tmux"), ...words], { encoding: "utf8" });
  tmux("new-session", "-d", "-x", "104", "-y", "36", "-c", SCRATCH, "env", `XDG_DATA_HOME=${SCRATCH}`, TILESIM, "repl", "start.sim");
  for (const keys of [["C-l"], ...lines.map((line) => [line, "Enter"])]) {
    await sleep(400);
    tmux("send-keys", ...keys);
  }
  await sleep(400);
  const screen = tmux("capture-pane", "-e", "-p").trimEnd();
  tmux("kill-server");
  const page = await browser.newPage({ viewport: { width: 1100, height: 800 } });
  await page.setContent(toHtml(screen));
  await page.locator("pre").screenshot({ path });
}

/**
 * @param {string} path
 * @param {string} address
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
async function browserShot(path, address, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1100, height: 720 }, ...options });
  await page.goto(address);
  await page.screenshot({ path, fullPage: true });
}

await terminalShot(join(PROJECT, "docs/images/repl.png"), BOARD, ["step 2", "step", "stack(2, 2)"]);
await browserShot(join(PROJECT, "docs/images/replay.png"), `${replayOf("pinball", TABLE)}#move=14`);

const folder = process.argv[2];
for (const [name, script] of folder ? Object.entries(GALLERY) : []) {
  const address = `${replayOf(name, script)}#move=${name.startsWith("board") ? 18 : 99999}`;
  await terminalShot(join(folder, `terminal-${name}.png`), script, ["show"]);
  await browserShot(join(folder, `browser-${name}.png`), address);
  await browserShot(join(folder, `phone-${name}.png`), address, { colorScheme: "dark", viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });
}
await browser.close();
