// What the browser tests and the screenshots share: tilesim, a scratch folder, and the browsers.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { CHROMIUM } from "./installed.js";

process.env.TILESIM_LANG = "en";

export const PROJECT = resolve(import.meta.dirname, "..");
export const TILESIM = process.env.TILESIM ?? join(PROJECT, "target/debug/tilesim");
export const SCRATCH = mkdtempSync(join(tmpdir(), "tilesim-browser-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true }));

/** Writes a file in the scratch folder. @type {(name: string, text: string) => void} */
export const save = (name, text) => writeFileSync(join(SCRATCH, name), text);

/** A right solution from `tests/corpus`. @param {string} name */
export const corpus = (name) => readFileSync(join(PROJECT, "tests/corpus", name), "utf8");

/**
 * @param {string[]} words
 * @param {string} [input]
 */
export function tilesim(words, input = "") {
  return execFileSync(TILESIM, words, { cwd: SCRATCH, input, encoding: "utf8", stdio: "pipe", maxBuffer: Infinity });
}

/**
 * Runs a script, and gives the address of its replay.
 * @param {string} name
 * @param {string} script
 */
export function replayOf(name, script) {
  save(`${name}.sim`, script);
  tilesim(["run", `${name}.sim`, "--html", `${name}.html`]);
  return addressOf(`${name}.html`);
}

/** @param {string} path From the scratch folder. */
export function addressOf(path) {
  return pathToFileURL(join(SCRATCH, path)).href;
}

/** Runs `stress`, and gives its report. @type {(...words: string[]) => {input: string, saved: string[], parting: {move: number}}} */
export const stress = (...words) => JSON.parse(spawnSync(TILESIM, ["stress", "--json", ...words], { cwd: SCRATCH, encoding: "utf8" }).stdout);

export const launch = () => chromium.launch({ executablePath: CHROMIUM });
