import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import oniguruma from "vscode-oniguruma";
import textmate from "vscode-textmate";
import { EXTENSION, PROJECT, TILESIM, folderOf } from "../project";

const read = (...path: string[]) => readFileSync(join(...path), "utf8");

await oniguruma.loadWASM(readFileSync(join(EXTENSION, "node_modules/vscode-oniguruma/release/onig.wasm")));
const registry = new textmate.Registry({
  onigLib: Promise.resolve(oniguruma),
  loadGrammar: () => Promise.resolve(textmate.parseRawGrammar(read(EXTENSION, "language/sim.tmLanguage.json"), "sim.json")),
});
const grammar = (await registry.loadGrammar("source.sim")) ?? assert.fail("no grammar");

/** The innermost scope of the character after the `‸`. */
function scopeAt(marked: string): string {
  const index = marked.indexOf("‸");
  const { tokens } = grammar.tokenizeLine(marked.replace("‸", ""), textmate.INITIAL);
  return tokens.find(({ endIndex }) => endIndex > index)?.scopes.at(-1) ?? "";
}

test("a word is coloured by where it stands", () => {
  const scopes = {
    "‸step 3": "keyword.other",
    "if a { ‸answer -1 }": "keyword.other",
    "field 3 3; ‸show": "keyword.other",
    "‸step = 3": "variable",
    "let ‸best = 0": "variable",
    "print {‸mark: 1}": "variable",
    "print ‸N크기": "variable",
    "deploy 1 1 ‸N": "constant.language",
    "print 1..‸10_000": "constant.numeric",
    "fn ‸이동(a) { }": "entity.name.function",
    '‸rule eat(cell) "it is gone" { }': "storage.type",
    'mistake "stays" ‸eat "it stays" { }': "entity.name.function",
    "turns[l] { time in 1..=9 } ‸rising time": "keyword.other",
    'print "a ‸# b"': "string.quoted",
    'print "a \\" ‸b"': "string.quoted",
    'print "at {‸len("}")} b"': "entity.name.function",
    'print "at {len("}")} ‸b"': "string.quoted",
    'given "marbles" { 3 3; ‸### }': "string.unquoted",
    "example { 3; ‸### } gives 1": "string.unquoted",
    "example { 3 } ‸gives 1": "keyword.other",
    "let side = ‸match code {": "keyword.control",
    "let ‸match = 3": "variable",
    "print ‸none": "constant.language",
    "given { ### } ‸# why": "comment",
  };
  for (const [marked, scope] of Object.entries(scopes)) assert.ok(scopeAt(marked).startsWith(scope), `${marked}: ${scopeAt(marked)}`);
});

test("no script of the project ends inside a string or a block", () => {
  const scripts = ["problems", "examples"].flatMap((folder) => readdirSync(join(PROJECT, folder)).map((name) => join(PROJECT, folder, name)));
  assert.ok(scripts.length > 30);
  for (const path of scripts.filter((path) => path.endsWith(".sim"))) {
    const end = read(path).split("\n").reduce((stack, line) => grammar.tokenizeLine(line, stack).ruleStack, textmate.INITIAL);
    assert.equal(end.depth, 1, path);
  }
});

test("each snippet, left as it comes, is a sound and formatted script", () => {
  const snippets = JSON.parse(read(EXTENSION, "language/snippets.json")) as Record<string, { prefix: string; body: string[] }>;
  const scripts = Object.fromEntries(
    Object.values(snippets).map(({ prefix, body }) => {
      const text = `${body.join("\n")}\n`.replaceAll("\t", "  ").replace(/\$\{\d:([^}]*)\}/g, "$1");
      return [`${prefix}.sim`, text.replace("$1", "name")];
    }),
  );
  // A rule belongs in a problem's file.
  scripts["rule.sim"] = `${scripts["problem.sim"] ?? ""}\n${scripts["rule.sim"] ?? ""}`.replace("answer n", "answer if name() { n } else { 0 }");
  const cwd = folderOf("snippets", scripts);
  for (const words of [["check"], ["fmt", "--check"], ["test"]]) {
    const { status, stdout, stderr } = spawnSync(TILESIM, [...words, "."], { cwd, encoding: "utf8" });
    assert.equal(status, 0, stdout + stderr);
  }
});
