// The panel beside the editor, which shows one replay at a time.

import { ColorThemeKind, ViewColumn, type WebviewPanel, window } from "vscode";
import { themed } from "./theme";

export class Panel {
  private panel?: WebviewPanel;
  private shown = 0;

  show(title: string, page: string): void {
    this.panel ??= this.create();
    this.panel.title = title;
    const isDark = [ColorThemeKind.Dark, ColorThemeKind.HighContrast].includes(window.activeColorTheme.kind);
    // VS Code ignores a page that it has already, which would stay on the move that the user left it at.
    this.panel.webview.html = `${themed(page, isDark)}<!-- ${++this.shown} -->`;
    this.panel.reveal(undefined, true);
  }

  dispose(): void {
    this.panel?.dispose();
  }

  private create(): WebviewPanel {
    // A replay is one file with a policy of its own, so it needs nothing from the disk.
    const options = { enableScripts: true, localResourceRoots: [], retainContextWhenHidden: true };
    const panel = window.createWebviewPanel("tilesim.replay", "tilesim", { viewColumn: ViewColumn.Beside, preserveFocus: true }, options);
    panel.onDidDispose(() => (this.panel = undefined));
    return panel;
  }
}
