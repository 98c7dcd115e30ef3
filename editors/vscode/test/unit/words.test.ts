import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { speak } from "../../src/language";
import { stress } from "../../src/solution/cli";
import { details, findings, headline } from "../../src/solution/words";
import { pageOf, plain } from "../../src/text";
import { TILESIM, folderOf } from "../project";

test("an error is no verdict, and gives its reason", async () => {
  const folder = folderOf("errors", { "a.py": "print(1)\n" });
  const outcomeOf = (problem: string, file: string) =>
    stress(TILESIM, { problem, solution: join(folder, file), saveIn: folder }, new AbortController().signal);
  const unknown = await outcomeOf("nope", "a.py");
  assert.equal(headline(unknown, "a.py", "nope"), "No verdict on a.py for nope: the problem `nope` is not in the library");
  assert.match(details(unknown), /`tilesim problems WORD` searches the library/);
  assert.match(headline(await outcomeOf("snake", "gone.py"), "gone.py", "snake"), /^No verdict on gone.py for snake: .*gone\.py/s);
});

test("a Korean editor gets tilesim's words and the extension's in Korean", async (context) => {
  speak("ko");
  context.after(() => speak("en"));
  const folder = folderOf("korean", { "a.py": "print(1)\n" });
  const outcome = await stress(TILESIM, { problem: "nope", solution: join(folder, "a.py"), saveIn: folder }, new AbortController().signal);
  assert.equal(headline(outcome, "a.py", "nope"), "a.py 파일을 nope 문제로 채점하지 못했습니다: `nope` 문제는 라이브러리에 없습니다");
});

test("a pass claims no proof, and keeps its warnings", () => {
  const report = { verdict: "AC", hints: [{ kind: "reads-file", message: "It opens input.txt." }] };
  assert.equal(headline({ report, stderr: "" }, "a.py", "snake"), "AC on snake: a.py is right on every input tried, which is no proof. Warning: It opens input.txt.");
});

test("text makes no link and no element", () => {
  assert.doesNotMatch(plain("[press](command:workbench.action.quit)"), /\]\(/);
  assert.ok(pageOf("</pre><b>&amp;").endsWith("&lt;/pre>&lt;b>&amp;amp;</pre>"));
});

test("the first wrong move leads, and its lines and the edit's are marked", () => {
  const parting = { move: 7, told: "the laser fires", variable: "board", lines: [58, 41] };
  const report = { verdict: "WA", hints: [], parting, edit: { line: 41, before: " a < b", after: " a <= b", passes: true } };
  assert.equal(
    headline({ report, stderr: "" }, "a.py", "turrets"),
    "WA on turrets: a.py gives a wrong answer. Your board first goes wrong after move 7: the laser fires. See line 58.",
  );
  assert.deepEqual(findings(report).map(({ kind, lines }) => [kind, lines]), [["parting", [58, 41]], ["edit", [41]]]);
});
