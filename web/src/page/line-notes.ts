// Marks the lines of a solution that a report names, each with what is said of it.

import { type Extension, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import type { Note } from "../protocol.ts";
import { button, make, saying, toast } from "./dom.ts";
import { say } from "./words.ts";

const replace = StateEffect.define<DecorationSet>();

export const lineNotes: Extension = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { changes, effects }) => effects.find((it) => it.is(replace))?.value ?? marks.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

class NoteBox extends WidgetType {
  constructor(readonly note: Note) {
    super();
  }

  override toDOM(view: EditorView): HTMLElement {
    const { words, edit } = this.note;
    const box = make("div", "line-note", saying("p", "", words));
    if (edit) box.append(saying("pre", "", edit[1].trim()), button("small", say("apply"), () => apply(view, view.posAtDOM(box), edit)));
    return box;
  }
}

/** Changes the lines that start at the marked one, unless the user has changed those. */
function apply(view: EditorView, position: number, [before, after]: [string, string]): void {
  const { doc } = view.state;
  const first = doc.lineAt(position);
  const last = doc.line(Math.min(doc.lines, first.number + before.split("\n").length - 1));
  if (doc.sliceString(first.from, last.to).trimEnd() !== before) {
    toast(say("line_has_changed"));
    return;
  }
  view.dispatch({ changes: { from: first.from, to: last.to, insert: after }, selection: { anchor: first.from }, effects: replace.of(Decoration.none) });
  view.focus();
  toast(say("applied"));
}

/** The likeliest is explained, and so is the one that brings an edit. The others are only tinted. */
function decorations(doc: Text, notes: Note[]): DecorationSet {
  const explained = new Map([...notes.slice(0, 1), ...notes.filter(({ edit }) => edit)].map((note) => [note.line, note]));
  const lines = [...new Set(notes.map(({ line }) => line))];
  const marks = lines.map((line) => Decoration.line({ class: explained.has(line) ? "marked main" : "marked" }).range(doc.line(line).from));
  const boxes = [...explained].map(([line, note]) => Decoration.widget({ widget: new NoteBox(note), block: true, side: 1 }).range(doc.line(line).to));
  return Decoration.set([...marks, ...boxes], true);
}

/** Scrolls the editor, and not the page, to the first of them. */
export function showNotes(view: EditorView, notes: Note[]): void {
  const { doc } = view.state;
  const within = notes.filter(({ line }) => line >= 1 && line <= doc.lines);
  view.dispatch({ effects: replace.of(decorations(doc, within)) });
  const line = within[0]?.line;
  if (line) view.scrollDOM.scrollTo(0, view.lineBlockAt(doc.line(line).from).top - view.scrollDOM.clientHeight / 3);
}
