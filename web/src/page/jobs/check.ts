// Why is my solution wrong?

import { python } from "@codemirror/lang-python";
import { syntaxHighlighting } from "@codemirror/language";
import { tagHighlighter, tags } from "@lezer/highlight";
import type { Checked, Chosen, News } from "../../protocol.ts";
import { choose } from "../chooser.ts";
import { Core, afterSeconds, quick } from "../core.ts";
import { button, byId, make, notice, saveFile, saying, toast } from "../dom.ts";
import { Editor } from "../editor.ts";
import { framed } from "../frame.ts";
import { lineNotes, showNotes } from "../line-notes.ts";
import { Panel, announce } from "../panel.ts";
import type { Problems } from "../problems.ts";
import { Trouble, diagnostics, toasting } from "../trouble.ts";
import { say } from "../words.ts";

const EXAMPLE = { problem: "board", file: "wrong_board.py" };
/** Python is ended by force `SPARE_SECONDS` after a run's time limit, which counts as `LEAST_SECONDS` or more. */
const [LEAST_SECONDS, SPARE_SECONDS] = [7, 3];
const MOST_RESTARTS = 3;

const COLOURS = tagHighlighter([
  { tag: tags.comment, class: "token-comment" },
  { tag: tags.string, class: "token-string" },
  { tag: [tags.number, tags.bool, tags.null], class: "token-literal" },
  { tag: tags.keyword, class: "token-keyword" },
  { tag: [tags.function(tags.variableName), tags.function(tags.definition(tags.variableName))], class: "token-built-in" },
]);

/** Python has not come back from one long operation, in which it heeds no limit. */
class Stuck extends Trouble {
  constructor(readonly input: string) {
    super(say("python_stuck"));
  }
}

export class CheckJob {
  readonly editor: Editor;
  readonly #core = new Core();
  readonly #panel = new Panel("check-panel", () => this.#core.stop());
  /** The input on which the solution last failed. */
  #failing: string[] = [];
  #seed = 0;

  /** `showInput` opens an input in the second job. */
  constructor(readonly problems: Problems, readonly showInput: (input: string) => void) {
    const extensions = [python(), syntaxHighlighting(COLOURS), lineNotes];
    this.editor = new Editor("solution", { label: "solution_label", hint: "solution_hint", act: () => this.start(), indent: "    ", extensions });
    problems.addEventListener("change", () => this.reset());
    byId("check-start").onclick = () => this.start();
    byId("check-file").onclick = () => this.editor.pickFile();
    byId("check-drafts").onclick = () => choose(say("drafts"), [this.editor.drafts()]);
    byId("check-example").onclick = toasting(async () => {
      const text = await quick.ask("open", { name: EXAMPLE.file });
      problems.name = EXAMPLE.problem;
      this.reset();
      this.editor.show(text);
      this.start();
    });
  }

  reset(): void {
    [this.#failing, this.#seed] = [[], 0];
    showNotes(this.editor.view, []);
    this.#panel.clear();
  }

  start(): void {
    if (this.editor.text.trim() === "") {
      toast(say("solution_wanted"));
      this.editor.view.focus();
      return;
    }
    this.problems.with((problem) => {
      showNotes(this.editor.view, []);
      void this.#panel.perform(say("getting_python"), () => this.#check(problem, this.editor.text, []));
      this.#panel.reveal();
    });
  }

  /** Ending a stuck Python ends the core too. A new core comes to the same inputs, and takes those in `stuck` as time-outs. */
  async #check(problem: Chosen, solution: string, stuck: string[]): Promise<void> {
    const [core, panel] = [this.#core, this.#panel];
    const seen: { hasFailure?: true; callOff?: () => void } = {};
    const listen = (news: News) => {
      if ("stage" in news) panel.begin(news.stage, news.inputs);
      else if ("advance" in news) panel.advance();
      else if ("failure" in news) {
        seen.hasFailure = true;
        this.#show(news.failure, solution);
        panel.follow();
      } else if ("running" in news) {
        const { running } = news;
        seen.callOff?.();
        if (running) seen.callOff = afterSeconds(Math.max(running.milliseconds / 1000, LEAST_SECONDS) + SPARE_SECONDS, () => core.stop(new Stuck(running.input)));
      }
    };
    try {
      await core.loadPython(() => panel.begin(say("starting_python"), null));
      panel.begin(say("choosing_inputs"), null);
      const checked = await core.ask("check", { problem, solution, seed: this.#seed, first: this.#failing, stuck }, listen);
      this.#show(checked, solution);
      if (checked.report.verdict === "WA" && checked.notes.length === 0) panel.lead(notice(say("no_line")));
    } catch (error) {
      if (!(error instanceof Stuck) || seen.hasFailure || stuck.length === MOST_RESTARTS) throw error;
      await this.#check(problem, solution, [...stuck, error.input]);
    } finally {
      seen.callOff?.();
    }
  }

  #show({ report, page, diagnostics: shown, pass, notes }: Checked, solution: string): void {
    const { verdict, input, hints } = report;
    // Its lines may have moved while it was being checked.
    const marks = this.editor.text === solution ? notes : [];
    showNotes(this.editor.view, marks);
    if (input !== undefined) this.#failing = [input];
    if (pass) {
      const warnings = hints.map(({ message }) => saying("p", "warning", message));
      const again = button("", say("try_others"), () => (this.#seed++, this.start()));
      this.#panel.show(make("div", "card passed", saying("h2", "", pass), ...warnings, saying("p", "faint", say("pass_caveat")), again));
      announce(pass);
      return;
    }
    const [[first], actions] = [marks, make("div", "actions")];
    if (first) actions.append(button("to-line", say("go_to_line", { line: first.line }), () => this.#goTo(first.line)));
    if (input !== undefined) actions.append(button("", say("open_input"), () => this.showInput(input)));
    if (page) actions.append(button("", say("save_report"), () => saveFile("report.html", page)));
    this.#panel.show(...diagnostics(shown), actions, page ? framed(page) : saying("pre", "diagnostics", `${verdict}\n${input ?? ""}`));
    announce(first ? say("verdict_with_line", { verdict, line: first.line }) : say("verdict_alone", { verdict }));
  }

  #goTo(line: number): void {
    const { view } = this.editor;
    view.dom.scrollIntoView({ block: "center" });
    view.dispatch({ selection: { anchor: view.state.doc.line(Math.min(line, view.state.doc.lines)).to }, scrollIntoView: true });
    view.focus();
  }
}
