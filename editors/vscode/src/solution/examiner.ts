// "Why is this wrong?", from the saved file to the page of its failure.

import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { basename, extname, join } from "node:path";
import { type ExtensionContext, ProgressLocation, type TextDocument, type Uri, ViewColumn, commands, window, workspace } from "vscode";
import { Panel } from "../panel";
import { programOrExplain } from "../program";
import { plain } from "../text";
import { type Choice, chooseProblem } from "./choice";
import { type Outcome, stress } from "./cli";
import { Marks } from "./marks";
import { details, findings, headline } from "./words";
import { say } from "../language";

const SOLUTION = /\.(c|c[+][+]|cc|cjs|cpp|cxx|java|js|kt|mjs|py|pypy|rs)$/i;

async function savedSolution(uri?: Uri): Promise<TextDocument | undefined> {
  // While the page or the Output view has the focus, the solution is the one beside it.
  const active = window.activeTextEditor?.document.uri;
  const beside = window.visibleTextEditors.map(({ document }) => document.uri).filter(({ path }) => SOLUTION.test(path));
  uri ??= active && active.scheme !== "output" ? active : beside.length === 1 ? beside[0] : undefined;
  if (uri?.scheme !== "file" || !SOLUTION.test(uri.path)) {
    void window.showInformationMessage(say("Open your solution first: a saved C, C++, Java, Kotlin, Python, JavaScript or Rust file."));
    return undefined;
  }
  const document = await workspace.openTextDocument(uri);
  if (!window.visibleTextEditors.some((editor) => editor.document === document)) await window.showTextDocument(document, ViewColumn.One);
  if (document.isDirty && !(await document.save())) throw new Error(say("{0} could not be saved, so it was not tested.", basename(uri.fsPath)));
  return document;
}

export class Examiner {
  private readonly marks = new Marks();
  private readonly panel = new Panel();
  private readonly output = window.createOutputChannel("tilesim");
  private running?: AbortController;

  constructor(private readonly context: ExtensionContext) {}

  async examine(uri: Uri | undefined, mustAsk: boolean): Promise<void> {
    const program = programOrExplain();
    const document = program && (await savedSolution(uri));
    if (!document) return;
    const choice = await chooseProblem(program, document.uri, this.context.workspaceState, mustAsk);
    if (!choice) return;
    // Two at once would slow each other, and time is a part of the verdict.
    if (this.running) {
      void window.showInformationMessage(say("tilesim is still testing a solution. Wait for it, or cancel it."));
      return;
    }

    this.marks.clear(document);
    this.output.clear();
    const tested = document.isDirty ? undefined : document.getText();
    const outcome = await this.stress(program, document, choice);
    if (!outcome) return;
    const wasEdited = document.getText() !== tested;
    if (!wasEdited && !document.isClosed) this.marks.set(document, findings(outcome.report));
    await this.tell(outcome, document, choice, wasEdited);
  }

  dispose(): void {
    this.running?.abort();
    for (const owned of [this.marks, this.panel, this.output]) owned.dispose();
  }

  /** Gives nothing if the user cancels. */
  private async stress(program: string, { uri }: TextDocument, choice: Choice): Promise<Outcome | undefined> {
    const solution = uri.fsPath;
    // Two solutions that fail on one input would otherwise share a page.
    const saveIn = join(this.context.globalStorageUri.fsPath, createHash("sha256").update(solution).digest("hex").slice(0, 10));
    const isPypy = extname(solution).toLowerCase() === ".py" && workspace.getConfiguration("tilesim", uri).get("python") === "pypy";
    const trial = { problem: choice.address, solution, saveIn, language: isPypy ? "pypy" : undefined };
    const title = plain(say("Testing {0} on {1}", basename(solution), choice.label));

    const running = (this.running = new AbortController());
    try {
      return await window.withProgress({ location: ProgressLocation.Notification, title, cancellable: true }, (progress, token) => {
        token.onCancellationRequested(() => running.abort());
        let seconds = 0;
        const clock = setInterval(() => progress.report({ message: say("{0} s", ++seconds) }), 1000);
        return stress(program, trial, running.signal).finally(() => clearInterval(clock));
      });
    } catch (error) {
      if (running.signal.aborted) return undefined;
      throw error;
    } finally {
      this.running = undefined;
    }
  }

  private async tell(outcome: Outcome, { uri }: TextDocument, choice: Choice, wasEdited: boolean): Promise<void> {
    const file = basename(uri.fsPath);
    const sentence = headline(outcome, file, choice.label) + (wasEdited ? " " + say("That was before your last edit, so no line is marked.") : "");
    this.output.replace(`${sentence}\n\n${details(outcome)}\n`);

    const { verdict, saved, hints } = outcome.report ?? {};
    const page = saved?.find((path) => path.endsWith(".html"));
    if (page) {
      this.panel.show(say("Why {0} is wrong", file), await readFile(page, "utf8"));
    } else {
      // An earlier failure's page would contradict this outcome.
      this.panel.dispose();
      if (verdict !== "AC" || hints?.length) this.output.show(true);
    }

    const notify = verdict === "AC" ? window.showInformationMessage : page ? window.showWarningMessage : window.showErrorMessage;
    // Not awaited, since a notification may never be answered.
    void notify(plain(sentence), say("Choose another problem")).then((answer) => answer && commands.executeCommand("tilesim.whyWrongAs", uri));
  }
}
