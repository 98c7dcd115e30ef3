// Show me this input.

import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { strToU8, zipSync } from "fflate";
import type { Chosen, Shown, Words } from "../../protocol.ts";
import { choose } from "../chooser.ts";
import { Core } from "../core.ts";
import { byId, make, notice, saveFile, saying, toast } from "../dom.ts";
import { Editor, lintOf } from "../editor.ts";
import { framed } from "../frame.ts";
import { Panel, announce } from "../panel.ts";
import type { Problems } from "../problems.ts";
import { Refusal, diagnostics } from "../trouble.ts";
import { say } from "../words.ts";

const UNCOMPARED = { several: "grids_several", search: "grids_of_a_search", unrelated: "grids_unrelated" } as const;

export class InputJob {
  readonly editor = new Editor("input", { label: "input_label", hint: "input_hint", act: () => this.start(), extensions: lintGutter() });
  readonly #output = new Editor("output", { label: "output_label", hint: "output_hint", act: () => this.#compare() });
  readonly #core = new Core();
  readonly #panel = new Panel("input-panel", () => this.#core.stop());
  #seed = 0;

  constructor(readonly problems: Problems) {
    problems.addEventListener("change", () => this.#panel.clear());
    byId("input-start").onclick = () => this.start();
    byId("input-generate").onclick = () => this.generate();
    byId("input-file").onclick = () => this.editor.pickFile();
    byId("input-drafts").onclick = () => choose(say("drafts"), [this.editor.drafts()]);
    byId("input-compare").onclick = () => this.#compare();
    byId("to-other-languages").onclick = () => (byId("other-languages", HTMLDetailsElement).open = true);
    byId("input-suite").onclick = () => this.#saveSuite();
  }

  /** With no input, it makes one up. */
  start(number = 1): void {
    if (this.editor.text.trim() === "") this.generate();
    else this.#perform(say("solving"), (problem) => this.#solve(problem, number));
  }

  #perform(stage: Words, work: (problem: Chosen) => Promise<void>): void {
    this.problems.with((problem) => {
      const input = this.editor.text;
      void this.#panel.perform(stage, () => work(problem).catch((error: unknown) => {
        if (error instanceof Refusal) this.#mark(input, error.shown);
        throw error;
      }));
      this.#panel.reveal();
    });
  }

  #mark(input: string, { marks }: Shown): void {
    const { view, text } = this.editor;
    if (text === input) view.dispatch(setDiagnostics(view.state, marks.map(lintOf)));
  }

  generate(): void {
    this.#perform(say("solving"), async (problem) => {
      this.editor.show(await this.#core.ask("generate", { problem, seed: this.#seed++ }));
      await this.#solve(problem, 1);
    });
  }

  async #solve(problem: Chosen, number: number): Promise<void> {
    const input = this.editor.text;
    const { answer, warnings, cases, page } = await this.#core.ask("solve", { problem, input, case: number });
    this.#mark(input, warnings);
    const card = make("div", "card answer", saying("h2", "", say("answer")), saying("pre", "", answer));
    if (cases > 1) {
      const box = Object.assign(make("input", ""), { type: "number", min: "1", max: String(cases), value: String(Math.min(number, cases)) });
      box.onchange = () => this.start(Math.max(1, Math.trunc(box.valueAsNumber) || 1));
      card.append(make("label", "", saying("span", "", say("case_shown", { cases })), box));
    }
    this.#panel.show(...diagnostics(warnings), card, ...(page ? [framed(page)] : []));
    announce(say("answer_is", { answer: answer.slice(0, 200) }));
  }

  #compare(): void {
    if (this.editor.text.trim() === "" || this.#output.text.trim() === "") {
      toast(say("output_wanted"));
      return;
    }
    this.#perform(say("comparing"), async (problem) => {
      const compared = await this.#core.ask("compare", { problem, input: this.editor.text, output: this.#output.text });
      if (compared.outcome === "wrong") {
        const [right, wrong] = compared.moves;
        const between = wrong - right > 1 ? [notice(say("grids_between", { right, first: right + 1, wrong }))] : [];
        this.#panel.show(...between, framed(compared.page));
        announce(say("grid_is_wrong"));
        return;
      }
      const words = compared.outcome === "right" ? say("grids_right", { grids: compared.grids, at: compared.at }) : say(UNCOMPARED[compared.outcome]);
      this.#panel.show(notice(words));
      announce(words);
    });
  }

  #saveSuite(): void {
    this.#perform(say("choosing_inputs"), async (problem) => {
      const files = await this.#core.ask("suite", { problem });
      const name = `${problem.name.replace(/\.sim$/, "")}-inputs.zip`;
      saveFile(name, new Uint8Array(zipSync(Object.fromEntries(files.map(([file, text]) => [file, strToU8(text)])))));
      const words = say("suite_saved", { count: files.length / 2, file: name });
      this.#panel.show(notice(words));
      announce(words);
    });
  }
}
