import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { PROJECT, TILESIM, folderOf } from "../project";
import { Editor, click, until } from "./editor";

const WHY = "tilesim: Why is this wrong?";
const MARK = ".editor-instance .squiggly-warning";

const notes = folderOf("notes");
const files = {
  "3190 뱀.py": 'n = int(input())\nraise ValueError("<b id=bold>x</b>")\n',
  "boj17144.cpp": "int main() { return dust; }\n",
  "17837.py": `import os, time\nopen("${notes}/%d" % os.getpid(), "w")\ntime.sleep(600)\n`,
  "풀이.py": "print(int(input()))\n",
  "wrong_board.py": readFileSync(join(PROJECT, "examples/wrong_board.py"), "utf8"),
  "echo.sim": '# Echo.\nproblem "echo"\ninput { n in 1..=3 }\ngame { answer n }\n',
};
const folder = folderOf("내 풀이 & $HOME", files);
const editor = await Editor.launch({ folder, path: TILESIM, settings: { "workbench.colorTheme": "Dark Modern" } });
const { page } = editor;
afterEach((context) => editor.tidy(context.name));
after(() => editor.close());

test("a crash is marked on its line until the file is edited", async () => {
  await editor.open("3190 뱀.py");
  await page.keyboard.insertText("# 저장 전\n");
  await click(page.locator(".editor-actions").getByRole("button", { name: "Why is this wrong?" }));
  await editor.notification("RE on snake (boj3190): 3190 뱀.py crashes.");
  // Line 3, and not 2, since the edit was saved first.
  await editor.replay.getByText("It crashes on line 3, with ValueError: <b id=bold>x</b>").waitFor();
  assert.equal(await editor.replay.locator("#bold").count(), 0);
  const background = await editor.replay.locator("body").evaluate((body) => getComputedStyle(body).backgroundColor);
  assert.match(background, /^rgb\(\d\d?, \d\d?, \d\d?\)$/, "the page is as dark as the editor");
  await editor.see(MARK);
  await page.keyboard.press("F8");
  await editor.see(".marker-widget", "It crashes on line 3");
  await editor.see(".statusbar", "Ln 3,");
  await page.keyboard.press("Escape");

  await page.keyboard.insertText("#");
  await editor.seeNoProblems();
  await page.keyboard.press("Control+s");
});

test("a doubtful name is asked about, and the mistake is replayed", async () => {
  await editor.open("wrong_board.py");
  await editor.command(WHY);
  await editor.see(".quick-input-title", "Which problem does wrong_board.py solve?");
  await editor.pick("17837", "board (boj17837)");
  await editor.notification("WA on board (boj17837): wrong_board.py gives a wrong answer. You seem to have made the mistake bounce-alone.");
  await editor.replay.getByText("after turning round at blue or the edge").click();
  const move = () => editor.replay.locator("#jump").inputValue();
  assert.equal(await move(), "2");
  await page.keyboard.press("ArrowLeft");
  await until("the replay steps back", async () => (await move()) === "1");
});

test("a right solution to the user's own problem passes", async () => {
  await editor.open("풀이.py");
  await editor.command(WHY);
  await editor.pick("own", "A problem of your own…");
  await click(await editor.see(".quick-input-list .monaco-list-row", "echo.sim"));
  await editor.notification("AC on echo.sim: 풀이.py is right on every input tried, which is no proof.");
  await editor.seeNo(".tab", "is wrong");
});

test("the compiler's messages are shown", async () => {
  await editor.open("boj17144.cpp");
  await editor.command(WHY);
  const told = await editor.notification("CE on dust (boj17144): boj17144.cpp does not compile.");
  await editor.see(".panel .view-line", /error:.*dust/);
  await told.getByRole("button", { name: "Choose another problem" }).click();
  await editor.see(".quick-input-title", "Which problem does boj17144.cpp solve?");
});

test("cancelling ends tilesim and the solution, and gives no verdict", async () => {
  await editor.open("17837.py");
  await editor.command(WHY);
  const progress = await editor.notification(/Testing 17837.py on board \(boj17837\): \d+ s/);
  await until("the solution runs", () => readdirSync(notes).length > 0);
  const commandOf = (pid: string) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, "utf8");
    } catch {
      return "";
    }
  };
  const testers = readdirSync("/proc").filter((pid) => commandOf(pid).includes(join(folder, "17837.py")));
  assert.notDeepEqual(testers, []);

  await progress.getByRole("button", { name: "Cancel" }).click();
  const cancelled = Date.now();
  await until("all have ended", () => [...testers, ...readdirSync(notes)].every((pid) => commandOf(pid) === ""));
  assert.ok(Date.now() - cancelled < 10_000, "they ran to their own end");
  await editor.seeNo(".notification-toast", "Testing");

  // The next run is allowed, and is the first to be told of.
  await editor.open("boj17144.cpp");
  await editor.command(WHY);
  await editor.notification("CE on dust");
  assert.equal(await page.locator(".notification-toast", { hasText: /17837|abort/ }).count(), 0);
});

test("nothing was saved among the user's files", () => {
  assert.deepEqual(readdirSync(folder).sort(), Object.keys(files).sort());
  assert.ok(existsSync(join(folder, "../data/User/globalStorage/tilesim.tilesim")));
});
