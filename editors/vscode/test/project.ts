// What all the tests share: the project's folders, the tilesim under test, and scratch folders.

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";

export const EXTENSION = resolve(import.meta.dirname, "..");
export const PROJECT = resolve(EXTENSION, "../..");
export const TILESIM = resolve(process.env.TILESIM ?? join(PROJECT, "target/debug/tilesim"));

const SCRATCH = mkdtempSync(join(tmpdir(), "tilesim-vscode-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true, force: true, maxRetries: 5 }));

/** Makes a folder that holds these files, which are programs if `mode` says so. */
export function folderOf(name: string, files: Record<string, string> = {}, mode = 0o644): string {
  const folder = join(SCRATCH, name);
  mkdirSync(folder, { recursive: true });
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text, { mode });
  }
  return folder;
}
