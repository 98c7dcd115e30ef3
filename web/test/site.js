// What the tests and the benchmark share: the native command, the built site on a server, and a visitor.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import puppeteer from "puppeteer-core";
import sirv from "sirv";
import { FIREFOX, WHOLE_CHROMIUM } from "../../tools/installed.js";

export const PROJECT = resolve(import.meta.dirname, "../..");
export const SITE = join(PROJECT, "web/site");
export const TILESIM = process.env.TILESIM ?? join(PROJECT, "target/release/tilesim");
export const SCRATCH = mkdtempSync(join(tmpdir(), "tilesim-playground-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true }));

export const ofProject = (path) => readFileSync(join(PROJECT, path), "utf8");

export function saved(name, contents) {
  writeFileSync(join(SCRATCH, name), contents);
  return join(SCRATCH, name);
}

export const native = (words, input = "") => spawnSync(TILESIM, ["--lang", "en", ...words], { cwd: SCRATCH, input, encoding: "utf8", maxBuffer: Infinity });

/** The site, under a sub-path. `answer` may be set to take a request over, and says whether it has. */
export async function serve() {
  const [base, files] = ["/school/tilesim/", sirv(SITE, { dev: true })];
  const site = { asked: [], strays: [], answer: () => false };
  const server = createServer((request, response) => {
    // It is also the browser's proxy, so a request to any other host comes here, and goes no further.
    if (!request.url.startsWith(base)) {
      site.strays.push(request.url);
      return response.writeHead(404).end();
    }
    request.url = request.url.slice(base.length - 1);
    site.asked.push(request.url);
    if (!site.answer(request, response)) files(request, response);
  });
  server.on("connect", (request, socket) => {
    site.strays.push(request.url);
    socket.on("error", () => {}).destroy();
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const { port } = server.address();
  return Object.assign(site, { port, address: `http://127.0.0.1:${port}${base}`, close: () => (server.closeAllConnections(), server.close()) });
}

export function launch(name, { port }) {
  if (name === "Firefox") {
    const proxy = { "network.proxy.type": 1, "network.proxy.http": "127.0.0.1", "network.proxy.http_port": port, "network.proxy.ssl": "127.0.0.1", "network.proxy.ssl_port": port };
    return puppeteer.launch({ browser: "firefox", executablePath: FIREFOX, extraPrefsFirefox: proxy, protocolTimeout: 400_000 });
  }
  const args = [`--proxy-server=127.0.0.1:${port}`, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])];
  return puppeteer.launch({ executablePath: WHOLE_CHROMIUM, args, protocolTimeout: 400_000 });
}

/** Those that no browser makes of its own accord. */
export const ofThePage = (strays) => strays.filter((it) => !/(google|gstatic|gvt1|googleapis|mozilla|firefox)\.(com|net|org)\b|^\/favicon\.ico$/.test(it));

/** One tab, used as a person would. */
export class Visitor {
  errors = [];

  static async open(browser, address, { width = 1280, height = 800 } = {}) {
    const visitor = Object.assign(new Visitor(), { page: await browser.newPage() });
    visitor.page.setDefaultTimeout(30_000);
    // Firefox also reports each request that the test of the sandbox has had refused.
    visitor.page.on("pageerror", (error) => /Content-Security-Policy.*\/leak/.test(error) || visitor.errors.push(String(error)));
    await visitor.page.setViewport({ width, height });
    await visitor.page.goto(address);
    return visitor;
  }

  async leave() {
    await this.page.close();
    assert.deepEqual(this.errors, []);
  }

  press = (selector) => this.page.locator(selector).click();
  pressOn = (words) => this.press(`.job:not([hidden]) button::-p-text(${words})`);
  text = (selector) => this.page.$eval(selector, (it) => it.innerText);

  async sees(selector, words) {
    const isThere = (where, wanted) => [...document.querySelectorAll(where)].some((it) => it.innerText.includes(wanted));
    await this.page.waitForFunction(isThere, { polling: 100, timeout: 60_000 }, selector, words).catch(async () => assert.fail(`no "${words}" in ${selector}: ${await this.text("body")}`));
  }

  async choose(words) {
    await this.page.type("#chooser-search", words);
    await this.page.keyboard.press("Enter");
    await this.page.waitForSelector("#chooser:not([open])");
  }

  async chooseProblem(words) {
    await this.press(".job:not([hidden]) .problem");
    await this.choose(words);
  }

  async shortcut(key) {
    await this.page.keyboard.down("Control");
    await this.page.keyboard.press(key);
    await this.page.keyboard.up("Control");
  }

  /** In the place of all that the editor holds. */
  async paste(editor, text) {
    await this.page.focus(`#${editor} .cm-content`);
    await this.shortcut("a");
    await this.page.$eval(`#${editor} .cm-content`, (content, pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pasted);
      content.dispatchEvent(Object.assign(new Event("paste", { bubbles: true, cancelable: true }), { clipboardData }));
    }, text);
  }

  drop(editor, bytes) {
    return this.page.$eval(`#${editor} .cm-content`, (content, numbers) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(numbers)], "dropped"));
      content.dispatchEvent(Object.assign(new Event("drop", { bubbles: true, cancelable: true }), { dataTransfer }));
    }, [...bytes]);
  }

  /** The lines of an editor that are in view. */
  written = (editor) => this.page.$$eval(`#${editor} .cm-line`, (lines) => lines.map((it) => it.textContent).join("\n"));

  /** Waits for the job's end, and gives what its panel shows outside any frame. */
  async result(job) {
    await this.page.waitForSelector(`#${job}-panel[aria-busy=false]`, { timeout: 300_000 });
    return this.text(`#${job}-panel`);
  }

  async perform(job, button) {
    await this.page.$eval(`#${job}-panel`, (panel) => panel.removeAttribute("aria-busy"));
    await this.press(button);
    return this.result(job);
  }

  async check(solution) {
    await this.paste("solution", solution);
    return this.perform("check", "#check-start");
  }

  /** The text of a part of the page that the job's panel shows. */
  async framed(job, selector) {
    const frame = await (await this.page.waitForSelector(`#${job}-panel iframe[style]`)).contentFrame();
    return frame.$eval(selector, (it) => it.innerText);
  }

  /** The numbers of the lines that are marked as the likeliest. */
  markedLines() {
    return this.page.evaluate(() => {
      const numbers = [...document.querySelectorAll("#solution .cm-lineNumbers .cm-gutterElement")].slice(1);
      const beside = (line) => numbers.find((it) => Math.abs(it.getBoundingClientRect().top - line.getBoundingClientRect().top) < 4);
      return [...document.querySelectorAll("#solution .marked.main")].map((line) => Number(beside(line).textContent));
    });
  }

  /** The name and the bytes of the file that this has the page save. */
  async download(act) {
    await this.page.evaluate(() => {
      const [blobs, create] = [new Map(), URL.createObjectURL];
      URL.createObjectURL = (blob) => ((address) => (blobs.set(address, blob), address))(create(blob));
      window.savedFile = new Promise((take) => {
        HTMLAnchorElement.prototype.click = async function () {
          take([this.download, [...new Uint8Array(await blobs.get(this.href).arrayBuffer())]]);
        };
      });
    });
    await act();
    const [name, bytes] = await this.page.evaluate(() => window.savedFile);
    return [name, Buffer.from(bytes)];
  }

  async link(button) {
    await this.page.evaluate(() => void (window.copied = new Promise((take) => (navigator.clipboard.writeText = async (text) => take(text)))));
    await this.press(button);
    return this.page.evaluate(() => window.copied);
  }
}
