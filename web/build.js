// Builds the site into web/site. `web/run` installs what this needs.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { buildSync } from "esbuild";

const TARGET = "wasm32-unknown-unknown";
process.chdir(import.meta.dirname);

/** @type {(words: string[], variables?: object) => string} */
const cargo = (words, variables = {}) => execFileSync("cargo", words, { env: { ...process.env, ...variables }, stdio: ["ignore", "pipe", "inherit"], encoding: "utf8", maxBuffer: Infinity });

/** @typedef {{name: string, version: string, license: string | null, manifest_path: string, source: string | null}} Crate */
/** @type {{target_directory: string, packages: Crate[]}} */
const metadata = JSON.parse(cargo(["metadata", "--locked", "--format-version=1", "--filter-platform", TARGET]));

/** Leaves its module, its JavaScript and the page's words in built/. */
async function buildCore() {
  // Python's grammar is C, and there is no C library for this target but the one that tree-sitter brings.
  const headers = join(dirname(metadata.packages.find(({ name }) => name === "tree-sitter-language")?.manifest_path ?? ""), "wasm/include");
  cargo(["build", "--locked", "--release", "--target", TARGET], { CFLAGS_wasm32_unknown_unknown: `-I${headers}` });
  cargo(["run", "--locked", "--quiet", "--package", "bindgen", join(metadata.target_directory, TARGET, "release/playground.wasm"), "built"]);
  const core = await import(new URL("built/playground.js", import.meta.url).href);
  core.initSync({ module: readFileSync("built/playground_bg.wasm") });
  writeFileSync("built/contents.json", core.ask('{"job": "contents"}'));
}

/** Gives the text of each file that comes of it. @type {(entry: string, constants: object) => string[]} */
function bundle(entry, constants) {
  const define = Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]));
  const loader = /** @type {const} */ ({ ".py": "text", ".html": "text" });
  const { outputFiles } = buildSync({ entryPoints: [entry], outdir: "site", write: false, bundle: true, minify: true, charset: "utf8", target: "es2022", loader, define });
  return outputFiles.map(({ text }) => text);
}

/** Under a name that changes with its contents, so that it can be kept for good. @type {(name: string, contents: string | Buffer) => string} */
function publish(name, contents) {
  const hashed = name.replace(".", `-${createHash("sha256").update(contents).digest("hex").slice(0, 12)}.`);
  writeFileSync(join("site", hashed), contents);
  return hashed;
}

/** @type {(name: string, contents: string | Buffer) => string} */
const pack = (name, contents) => publish(`${name}.xz`, execFileSync("xz", ["--check=crc32"], { input: contents, maxBuffer: Infinity }));

/** @type {(name: string) => Buffer} */
const ofPyodide = (name) => readFileSync(join("node_modules/pyodide", name));

/** What the site is made of, with each part's own licence. */
function licences() {
  /** @type {{packages: Record<string, {dev?: true, version: string, license?: string}>}} */
  const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
  const modules = Object.entries(packages).filter(([folder, { dev }]) => folder && !dev).map(([folder, it]) => ({ ...it, folder, name: folder.replace("node_modules/", "") }));
  const crates = metadata.packages.filter(({ source }) => source).map((it) => ({ ...it, folder: dirname(it.manifest_path) }));
  /** @type {Map<string, string[]>} */
  const byText = new Map();
  for (const { name, version, license, folder } of [{ name: "tilesim", version: "", license: "MIT OR Apache-2.0", folder: ".." }, ...modules, ...crates]) {
    const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
    const file = files.find((it) => /mit/i.test(it)) ?? files[0];
    const text = file ? readFileSync(join(folder, file), "utf8") : "";
    byText.set(text, [...(byText.get(text) ?? []), `${name} ${version} (${license})`]);
  }
  const python = "Pyodide (https://github.com/pyodide/pyodide) holds CPython, which is under the Python Software Foundation License.";
  return [python, ...[...byText].map(([text, parts]) => `${parts.join("\n")}\n\n${text}`)].join(`\n\n${"-".repeat(72)}\n\n`);
}

await buildCore();
rmSync("site", { recursive: true, force: true });
mkdirSync("site");

// None of Pyodide's other packages is served.
const PYODIDE_LOCK = JSON.stringify({ info: JSON.parse(ofPyodide("pyodide-lock.json").toString()).info, packages: {} });
const FILES = {
  worker: pack("worker", bundle("src/worker/main.ts", { PYODIDE_LOCK })[0] ?? ""),
  core: pack("core", readFileSync("built/playground_bg.wasm")),
  script: pack("python-script", ["pyodide.js", "pyodide.asm.js"].map(ofPyodide).join("\n")),
  wasm: pack("python-wasm", ofPyodide("pyodide.asm.wasm")),
  library: pack("python-library", ofPyodide("python_stdlib.zip")),
};
const [code = "", css = ""] = bundle("src/page/main.ts", { FILES });
const [script, style] = [publish("page.js", code), publish("page.css", css)];
const { en, ko } = JSON.parse(readFileSync("built/contents.json", "utf8")).words.needs_script;
/** @type {Record<string, string>} */
const holes = { script, style, needs_script: `${en} ${ko}` };
const page = readFileSync("src/index.html", "utf8").replace(/\{(\w+)\}/g, (_, name) => holes[name] ?? "");
writeFileSync("site/index.html", page);
writeFileSync("site/licences.txt", licences());

const FIRST_FILES = [script, style, FILES.worker, FILES.core];
// A browser installs it anew only if it has changed, so it changes with the page.
const release = `// ${createHash("sha256").update(page).digest("hex")}\n`;
writeFileSync("site/service-worker.js", release + bundle("src/service-worker.ts", { FIRST_FILES, ALL_FILES: [script, style, ...Object.values(FILES)] })[0]);
