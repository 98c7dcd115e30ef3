// Highlighting, diagnostics, completion and hover for `.sim`. The core works all of them out.

import { acceptCompletion, autocompletion, type CompletionContext } from "@codemirror/autocomplete";
import { linter, lintGutter, lintKeymap } from "@codemirror/lint";
import { type Extension, RangeSetBuilder, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, hoverTooltip, keymap, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import { quick } from "./core.ts";
import { make } from "./dom.ts";
import { lintOf } from "./editor.ts";
import { language, spoken } from "./words.ts";

const paint = StateEffect.define<DecorationSet>();

/** The old colours move with the text until the new ones have come. */
const colours = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { changes, effects }) => effects.find((it) => it.is(paint))?.value ?? marks.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

/** Asks once at a time, and again if the text has changed meanwhile. */
class Painter {
  #isAsking = false;

  constructor(readonly view: EditorView) {
    void this.#ask();
  }

  update({ docChanged }: ViewUpdate): void {
    if (docChanged && !this.#isAsking) void this.#ask();
  }

  async #ask(): Promise<void> {
    const { doc } = this.view.state;
    this.#isAsking = true;
    const pieces = await quick.ask("highlight", { script: doc.toString() }).catch(() => []);
    this.#isAsking = false;
    if (this.view.state.doc !== doc) return this.#ask();
    const marks = new RangeSetBuilder<Decoration>();
    pieces.reduce((from, [kind, length]) => {
      if (kind) marks.add(from, from + length, Decoration.mark({ class: `token-${kind}` }));
      return from + length;
    }, 0);
    this.view.dispatch({ effects: paint.of(marks.finish()) });
  }
}

async function complete(context: CompletionContext) {
  if (!context.explicit && !context.matchBefore(/[\p{L}\d_."-]/u)) return null;
  const found = await quick.ask("complete", { script: context.state.doc.toString(), offset: context.pos }).catch(() => null);
  return found && { from: found.from, options: found.options.map(({ label, kind, detail }) => ({ label, type: kind, detail: spoken(detail ?? "") })) };
}

async function hover({ state }: EditorView, offset: number) {
  const found = await quick.ask("hover", { script: state.doc.toString(), offset, language: language() }).catch(() => null);
  // The core has escaped whatever is the script's own.
  return found && { pos: found.place[0], end: found.place[1], create: () => ({ dom: Object.assign(make("div", "about"), { innerHTML: found.html }) }) };
}

async function annotate({ state }: EditorView) {
  const marks = await quick.ask("annotate", { script: state.doc.toString() }).catch(() => []);
  return marks.map(lintOf);
}

export const simLanguage: Extension = [
  colours,
  ViewPlugin.fromClass(Painter),
  linter(annotate, { delay: 300 }),
  lintGutter(),
  // Enter ends a line, also where the word before it could be longer.
  autocompletion({ override: [complete], selectOnOpen: false }),
  hoverTooltip(hover),
  keymap.of([{ key: "Tab", run: acceptCompletion }, ...lintKeymap]),
];
