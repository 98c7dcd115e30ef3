// The findings' lines, marked in the solution for as long as it is the text that was tested.

import { Diagnostic, DiagnosticSeverity, Disposable, Range, type TextDocument, languages, workspace } from "vscode";
import type { Hint } from "./cli";

export class Marks {
  private readonly marks = languages.createDiagnosticCollection("tilesim findings");
  private readonly owned = Disposable.from(
    this.marks,
    workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (contentChanges.length > 0) this.clear(document);
    }),
    // Once it is closed, a change would go unseen.
    workspace.onDidCloseTextDocument((document) => this.clear(document)),
  );

  set(document: TextDocument, hints: Hint[]): void {
    const marksOf = ({ kind, message, lines = [] }: Hint) =>
      lines
        .filter((number) => number >= 1 && number <= document.lineCount)
        .map((number) => {
          const line = document.lineAt(number - 1);
          const range = new Range(line.range.start.with({ character: line.firstNonWhitespaceCharacterIndex }), line.range.end);
          return Object.assign(new Diagnostic(range, message, DiagnosticSeverity.Warning), { source: "tilesim", code: kind });
        });
    this.marks.set(document.uri, hints.flatMap(marksOf));
  }

  clear(document: TextDocument): void {
    this.marks.delete(document.uri);
  }

  dispose(): void {
    this.owned.dispose();
  }
}
