// Write `.sim`.

import CONTENTS from "../../../built/contents.json";
import type { Printed, Script } from "../../protocol.ts";
import { type Group, choose } from "../chooser.ts";
import { Core, quick } from "../core.ts";
import { button, byId, make, saveFile, saying } from "../dom.ts";
import { Editor } from "../editor.ts";
import { framed } from "../frame.ts";
import { Panel } from "../panel.ts";
import { OWN, described, found } from "../problems.ts";
import { Prompt } from "../prompt.ts";
import { simLanguage } from "../sim-language.ts";
import { diagnostics, shownTrouble, toasting } from "../trouble.ts";
import { language, say } from "../words.ts";

const FIRST_EXAMPLE = "crash.sim";
/** The console forgets what came before so many entries. */
const MOST_ENTRIES = 300;
/** The width of a character of the console, in pixels. */
const CHARACTER = 8;

export class ScriptJob {
  readonly editor = new Editor("script", { label: "script_label", hint: "script_hint", act: () => this.start("run"), indent: "  ", extensions: simLanguage });
  readonly #core = new Core();
  readonly #panel = new Panel("script-panel", () => this.#core.stop());
  readonly #log = byId("log");

  /** `playProblem` opens the script's problem in the second job. */
  constructor(readonly playProblem: () => void) {
    new Prompt(byId("prompt", HTMLTextAreaElement), (text) => this.#enter(text));
    byId("script-run").onclick = () => this.start("run");
    byId("script-test").onclick = () => this.start("test");
    byId("script-open").onclick = () => this.#chooseScript();
    byId("script-save").onclick = () => saveFile(OWN, this.editor.text);
    byId("script-format").onclick = toasting(() => this.#format());
    byId("repl-stop").onclick = () => this.#core.stop();
  }

  /** An empty editor gets an example. */
  welcome(): void {
    if (this.editor.text === "") this.#opening(FIRST_EXAMPLE)();
  }

  reset(): void {
    this.#log.replaceChildren();
    this.#panel.clear();
  }

  start(job: "run" | "test"): void {
    this.#log.replaceChildren();
    void this.#panel.perform(say("running"), async () => {
      const { page, isProblem, ...printed } = await this.#core.ask(job, this.#script);
      this.#print(...shown(printed));
      if (this.#log.childElementCount === 0) this.#print(saying("p", "faint", say("printed_nothing")));
      if (page) this.#panel.show(framed(page));
      else if (isProblem) this.#panel.show(make("div", "welcome", saying("p", "faint", say("is_a_problem")), button("outlined", say("play_problem"), this.playProblem)));
      else this.#panel.clear();
    });
  }

  get #script(): Script {
    return { script: this.editor.text, language: language(), columns: Math.max(40, Math.floor(this.#log.clientWidth / CHARACTER) - 3) };
  }

  #print(...entries: HTMLElement[]): void {
    const log = this.#log;
    log.append(...entries);
    while (log.childElementCount > MOST_ENTRIES) log.firstElementChild?.remove();
    log.scrollTop = log.scrollHeight;
  }

  /** Says whether the text was whole. */
  async #enter(text: string): Promise<boolean> {
    const [echo, stop] = [saying("pre", "echo", text), byId("repl-stop")];
    stop.hidden = false;
    try {
      const replies = await this.#core.ask("enter", { after: this.#script, text });
      if (!replies) return false;
      this.#print(echo, ...replies.flatMap(({ note, ...printed }) => [note ? saying("p", "faint", note) : [], shown(printed)].flat()));
      for (const { file } of replies) if (file) saveFile(...file);
    } catch (error) {
      this.#print(echo, ...shownTrouble(error), saying("p", "faint", say("repl_restarts")));
    } finally {
      stop.hidden = true;
    }
    return true;
  }

  async #format(): Promise<void> {
    const script = this.editor.text;
    const formatted = await quick.ask("format", { script });
    if (this.editor.text === script && formatted !== script) this.editor.take(formatted);
  }

  #opening(name: string): () => void {
    return toasting(async () => {
      const before = this.editor.text;
      const text = await quick.ask("open", { name });
      // The user may have begun to type while the core was on its way.
      if (this.editor.text !== before) return;
      this.editor.show(text);
      this.start("run");
    });
  }

  #chooseScript(): void {
    const own: Group = { choices: [{ name: say("open_file"), take: () => this.editor.pickFile() }] };
    const examples = (words: string): Group => ({
      heading: say("examples"),
      choices: CONTENTS.examples.filter((name) => name.includes(words)).map((name) => ({ name, take: this.#opening(name) })),
    });
    const library = (listings: typeof CONTENTS.problems): Group => ({
      heading: say("library"),
      choices: listings.filter(({ hasFile }) => hasFile).map((it) => ({ ...described(it), take: this.#opening(it.name) })),
    });
    const all = [own, examples(""), this.editor.drafts(), library(CONTENTS.problems)];
    choose(say("open"), all, async (words) => (words ? [examples(words.trim().toLowerCase()), library(await found(words))] : all));
  }
}

const shown = ({ text, diagnostics: errors }: Printed): HTMLElement[] => [...(text ? [saying("pre", "", text)] : []), ...diagnostics(errors)];
