import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { TILESIM, folderOf } from "../project";
import { Editor } from "./editor";

const LINE = ".editor-instance .view-line";
const ERROR = ".editor-instance .squiggly-error";
const WORLD = "tilesim: Show the world after this line";

const folder = folderOf("내 스크립트", {
  "robots.sim": `field 6 3
deploy { 1 2 E; 5 2 N }
command 2 L 1
command 1 F 4

test "it crashes" { expect crashed }
test "둘 다 산다" {
  expect result == "OK"
}
`,
  "more/other.sim": 'test "sums" { expect 1 + 1 == 2 }\n',
  "empty.sim": "",
  "typo.sim": '# Twice as much.\r\nfn double(n) { n * 2 }\r\nlet size = 3\r\nprint "뱀🐍", double(sise)\r\n',
});
const editor = await Editor.launch({ folder, path: TILESIM });
const { page } = editor;
afterEach((context) => editor.tidy(context.name));
after(() => editor.close());

const row = (name: string, state: string) => page.locator(`.test-explorer .monaco-list-row[aria-label^="${name} (${state})"]`);

test("the Testing view lists tests without running them, and then runs them", async () => {
  await page.locator(".activitybar").getByRole("tab", { name: "Testing" }).click();
  await row("more/other.sim", "Not yet run").waitFor();
  await row("robots.sim", "Not yet run").locator(".monaco-tl-twistie").click();
  await row("it crashes", "Not yet run").waitFor();

  await editor.open("robots.sim");
  await editor.command("Test: Run All Tests");
  await row("it crashes", "Passed").waitFor();
  await row("둘 다 산다", "Failed").waitFor();
  await row("more/other.sim", "Passed").waitFor();
  await editor.see(".editor-instance .test-error-content-widget", "expectation failed");
});

test("a test is run from its code action, as it stands unsaved", async () => {
  await editor.open("robots.sim");
  await editor.goTo(8);
  await page.keyboard.type(" or crashed");
  await editor.act("Run this test");
  await editor.notification("“둘 다 산다” passes.");
  await row("둘 다 산다", "Passed").waitFor();
  await page.keyboard.press("Control+s");
});

test("the tests of a deleted folder leave the list", async () => {
  rmSync(join(folder, "more"), { recursive: true });
  await editor.seeNo(".test-explorer .monaco-list-row", "other.sim");
  await editor.see(".test-explorer .monaco-list-row", "robots.sim");
});

test("the world after a line is replayed beside the script", async () => {
  await editor.open("robots.sim");
  await editor.goTo(3);
  await editor.command(WORLD);
  await editor.see(".tab", "robots.sim after line 3");
  await editor.replay.locator("#words").getByText("turns left").waitFor();

  await editor.goTo(4);
  await editor.act("Show the world after this line");
  await editor.replay.locator("#words").getByText("crashes into robot 2").waitFor();
  assert.equal(await page.locator(".tab", { hasText: "after line" }).count(), 1);
});

test("a script with an error says why it has no world to show", async () => {
  await editor.open("typo.sim");
  await editor.goTo(4);
  await editor.command(WORLD);
  const told = await editor.notification(/sise/);
  assert.doesNotMatch(await told.innerText(), /workspace\/executeCommand/);
});

test("a typo is reported in its place, and mended by its quick fix", async () => {
  await editor.open("typo.sim");
  await editor.see(ERROR);
  await page.keyboard.press("F8");
  await editor.see(".marker-widget", "sise");
  await editor.see(".statusbar", "Ln 4, Col 20");
  await page.keyboard.press("Escape");
  await editor.act(/size/);
  await editor.see(LINE, "double(size)");
  await editor.seeNoProblems();
});

test("hover, definition and rename know the script's names", async () => {
  await editor.goTo(4, 9);
  await editor.command("Show or Focus Hover");
  await editor.see(".monaco-hover", "Twice as much.");
  await page.keyboard.press("Escape");
  await page.keyboard.press("F12");
  await editor.see(".statusbar", "Ln 2, Col 4");
  await page.keyboard.press("F2");
  await page.locator(".rename-box input").fill("두배");
  await page.keyboard.press("Enter");
  await editor.see(LINE, "두배(size)");
});

test("a snippet, completion, a signature and formatting write a script", async () => {
  await editor.open("empty.sim");
  await page.keyboard.type("test");
  await (await editor.see(".suggest-widget .monaco-list-row", /A.test$/)).click();
  await editor.see(LINE, /test."what.holds".\{/);
  await page.keyboard.press("Tab");
  await page.keyboard.type("neighb");
  await editor.see(".suggest-widget .monaco-list-row.focused", "neighbours");
  await page.keyboard.press("Enter");
  await page.keyboard.type("(");
  await editor.see(".parameter-hints-widget", "neighbours(");

  await page.keyboard.press("Escape");
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText("let   a=1");
  await editor.command("Format Document");
  await editor.see(LINE, /^let.a.=.1$/);
});
