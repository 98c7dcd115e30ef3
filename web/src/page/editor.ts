// An editor whose text is kept, and into which a file can be dropped.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentUnit } from "@codemirror/language";
import type { Diagnostic } from "@codemirror/lint";
import { Annotation, Compartment, EditorState, type Extension, type Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import type { Mark } from "../protocol.ts";
import type { Group } from "./chooser.ts";
import { quick } from "./core.ts";
import { byId, toast } from "./dom.ts";
import { Drafts } from "./drafts.ts";
import { Trouble, toasting } from "./trouble.ts";
import { type Id, inEach, inEveryLanguage, say, spoken } from "./words.ts";

/** A longer text would fill the browser's storage with its drafts. */
export const MOST_CHARACTERS = 1 << 20;
export const TOO_LARGE = say("too_large", { limit: "1 MiB" });

/** Marks a text that came from the site or from a link, and so is no work of the user's. */
const foreign = Annotation.define<true>();

interface Settings {
  label: Id;
  hint: Id;
  /** What Ctrl-Enter does. */
  act: () => void;
  indent?: string;
  extensions?: Extension;
}

export function lintOf({ place: [from, to], isWarning, message, help, fix }: Mark): Diagnostic {
  const actions = [fix ?? []].flat().map(({ place, text }) => ({
    name: spoken(say("apply")),
    apply: (view: EditorView, start: number) => view.dispatch({ changes: { from: place[0] + start - from, to: place[1] + start - from, insert: text } }),
  }));
  return { from, to, severity: isWarning ? "warning" : "error", message: [message, help ?? []].flat().map((it) => spoken(it)).join("\n"), actions };
}

/** Whether it takes all of the old text away, as pasting another solution does. */
function replacesAll({ changes, startState }: Transaction): boolean {
  let removed = 0;
  changes.iterChangedRanges((from, to) => (removed += to - from));
  return removed === startState.doc.length;
}

export class Editor {
  readonly view: EditorView;
  readonly #drafts: Drafts;

  /** It stands in the element with this id, and its drafts are kept under that name. */
  constructor(id: string, { label, hint, act, indent, extensions = [] }: Settings) {
    const [drafts, wording] = [(this.#drafts = new Drafts(id)), new Compartment()];
    this.view = new EditorView({
      parent: byId(id),
      doc: drafts.opening(),
      extensions: [
        keymap.of([{ key: "Mod-Enter", run: () => (act(), true) }]),
        extensions,
        lineNumbers(),
        history(),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        indent ? [indentUnit.of(indent), bracketMatching(), keymap.of([indentWithTab])] : [],
        wording.of([]),
        EditorState.changeFilter.of(({ changes }) => changes.newLength <= MOST_CHARACTERS || (toast(TOO_LARGE), false)),
        EditorView.updateListener.of(({ transactions }) => transactions.filter((it) => it.docChanged).forEach((it) => this.#keep(it))),
        EditorView.domEventHandlers({ drop: (event) => this.#takeDropped(event) }),
      ],
    });
    inEveryLanguage(() => {
      const named = EditorView.contentAttributes.of({ "aria-label": spoken(say(label)), tabindex: "0" });
      this.view.dispatch({ effects: wording.reconfigure([named, placeholder(spoken(say(hint)))]) });
    });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** What it held can be had back with Undo, and from the drafts. */
  show(text: string): void {
    this.#replace(text, [foreign.of(true)]);
  }

  /** The same for a text that is the user's own. */
  take(text: string): void {
    this.#replace(text, []);
  }

  pickFile(): void {
    const input = Object.assign(document.createElement("input"), { type: "file" });
    input.onchange = toasting(() => this.#read(input.files?.[0]));
    input.click();
  }

  /** For the chooser. */
  drafts(): Group {
    const distinct = this.#drafts.all().filter(({ text }, at, all) => all.findIndex((it) => it.text === text) === at);
    const choices = distinct.map(({ time, text }) => ({
      name: inEach((tongue) => new Date(time).toLocaleString(tongue, { dateStyle: "medium", timeStyle: "short" })),
      tag: say("line_count", { count: text.trimEnd().split("\n").length }),
      about: text.trim().slice(0, 120).replace(/[\s`]+/g, " "),
      take: () => this.show(text),
    }));
    return { heading: say("drafts"), choices };
  }

  #replace(text: string, annotations: Annotation<true>[]): void {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert: text }, selection: { anchor: 0 }, scrollIntoView: false, annotations });
    this.view.scrollDOM.scrollTo(0, 0);
  }

  #keep(change: Transaction): void {
    const text = change.newDoc.toString();
    if (change.annotation(foreign) ?? replacesAll(change)) this.#drafts.begin(text);
    if (!change.annotation(foreign)) this.#drafts.save(text);
  }

  #takeDropped({ dataTransfer }: DragEvent): boolean {
    const file = dataTransfer?.files[0];
    toasting(() => this.#read(file))();
    return file !== undefined;
  }

  async #read(file?: File): Promise<void> {
    if (!file) return;
    if (file.size > MOST_CHARACTERS) throw new Trouble(TOO_LARGE);
    const text = await quick.ask("decode", { bytes: [...new Uint8Array(await file.arrayBuffer())] });
    if (text.includes("\0")) throw new Trouble(say("not_text", { file: file.name }));
    this.take(text);
  }
}
