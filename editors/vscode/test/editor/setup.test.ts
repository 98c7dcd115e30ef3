import assert from "node:assert/strict";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { TILESIM, folderOf } from "../project";
import { Editor } from "./editor";

const ERROR = ".editor-instance .squiggly-error";

// Both the PATH and the workspace's settings lead to a tilesim that notes each start.
const starts = join(folderOf("notes"), "starts");
const programs = folderOf("programs", { tilesim: `#!/bin/sh\necho "$1" >>'${starts}'\nexec '${TILESIM}' "$@"\n` }, 0o755);
const settingsFor = (path: string) => JSON.stringify({ "tilesim.path": path });
const folder = folderOf("downloaded", {
  ".vscode/settings.json": settingsFor(join(programs, "tilesim")),
  "typo.sim": 'let size = 3 # wide\nprint "text", sise\n',
  "notes.md": 'prose\n\n```sim a.sim\nlet size = 3 # wide\ngiven { 1\n```\n\nafter\n',
  "3190.py": "print(1)\n",
});
const editor = await Editor.launch({ folder, programs, asksForTrust: true });
const { page } = editor;
afterEach((context) => editor.tidy(context.name));
after(() => editor.close());

test("scripts are coloured, also in Markdown, without trust", async () => {
  const colours = async () => [await editor.colourOf("let"), await editor.colourOf("3"), await editor.colourOf("#.wide")];
  await editor.see(".statusbar", "Restricted Mode");
  await editor.open("typo.sim");
  const inScript = await colours();
  assert.equal(new Set(inScript).size, 3);

  await editor.open("notes.md");
  await editor.see(".editor-instance .view-line", "prose");
  assert.deepEqual(await colours(), inScript);
  assert.equal(await editor.colourOf("after"), await editor.colourOf("prose"));
});

test("nothing runs in an untrusted workspace", async () => {
  for (const [file, command] of [["3190.py", "Why is this wrong?"], ["typo.sim", "Show the world after this line"]] as const) {
    await editor.command("Notifications: Clear All Notifications");
    await editor.open(file);
    await editor.command(`tilesim: ${command}`);
    await editor.notification("tilesim runs nothing in a workspace that you have not trusted.");
  }
  assert.equal(existsSync(starts), false);
});

test("trust starts the server", async () => {
  await editor.command("tilesim: Restart the language server");
  await page.getByRole("button", { name: "Manage Workspace Trust" }).click();
  await page.locator(".workspace-trust-editor").getByRole("button", { name: /^Trust/ }).first().click();
  await editor.seeNo(".statusbar-item", "Restricted Mode");
  await page.getByRole("button", { name: "Close Modal Editor" }).click();
  await editor.open("typo.sim");
  await editor.see(ERROR);
  assert.match(readFileSync(starts, "utf8"), /^(lsp\n)+$/);
});

test("a missing tilesim is explained, and one on the PATH is found", async () => {
  const missing = /tilesim was not found at \/no\/such\/tilesim.*cargo install --locked --path \./;
  writeFileSync(join(folder, ".vscode/settings.json"), settingsFor("/no/such/tilesim"));
  await editor.notification(missing);
  await editor.seeNoProblems();
  await editor.command("Notifications: Clear All Notifications");
  await editor.open("3190.py");
  await editor.command("tilesim: Why is this wrong?");
  await editor.notification(missing);

  rmSync(starts);
  writeFileSync(join(folder, ".vscode/settings.json"), settingsFor(""));
  await editor.open("typo.sim");
  await editor.see(ERROR);
  assert.equal(readFileSync(starts, "utf8"), "lsp\n");
});
