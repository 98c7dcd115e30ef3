// Keeps the Testing view's list the same as the scripts. It only reads them, and runs nothing.

import { Disposable, type TestController, type TestItem, type TextDocument, type Uri, workspace } from "vscode";
import { SCHEMES, type Server } from "./server";

const SCRIPTS = "**/*.sim";
const TYPING_MILLISECONDS = 300;

export function isScript({ languageId, uri }: TextDocument): boolean {
  return languageId === "sim" && SCHEMES.includes(uri.scheme);
}

export function childrenOf(items: TestItem["children"]): TestItem[] {
  return Array.from(items, ([, item]) => item);
}

export class Discovery {
  private readonly timers = new Map<string, NodeJS.Timeout>();
  private readonly owned: Disposable;

  constructor(
    private readonly controller: TestController,
    private readonly server: Server,
  ) {
    controller.refreshHandler = () => this.readAll();
    const watcher = workspace.createFileSystemWatcher(SCRIPTS);
    // Deleting or renaming a folder is one event, which names no script.
    const deletions = workspace.createFileSystemWatcher("**", true, true);
    const changed = (document: TextDocument) => {
      if (isScript(document)) this.readSoon(document.uri);
    };
    this.owned = Disposable.from(
      watcher,
      deletions,
      watcher.onDidCreate((uri) => this.readSoon(uri)),
      watcher.onDidChange((uri) => this.readSoon(uri)),
      deletions.onDidDelete((uri) => this.forget(uri)),
      workspace.onDidRenameFiles(() => this.readAll()),
      workspace.onDidChangeWorkspaceFolders(() => this.readAll()),
      workspace.onDidOpenTextDocument(changed),
      workspace.onDidChangeTextDocument(({ document }) => changed(document)),
      workspace.onDidCloseTextDocument(changed),
      server.onDidStart(() => this.readAll()),
    );
  }

  private async readAll(): Promise<void> {
    const open = workspace.textDocuments.filter(isScript).map(({ uri }) => uri);
    const listed = childrenOf(this.controller.items).flatMap(({ uri }) => uri ?? []);
    const all = [...open, ...listed, ...(await workspace.findFiles(SCRIPTS))];
    for (const uri of new Map(all.map((uri) => [uri.toString(), uri])).values()) await this.read(uri);
  }

  /** Gives the script's tests as they stand now. */
  async read(uri: Uri): Promise<TestItem[]> {
    // A file that is gone, or that cannot be read, has no tests.
    const tests = await this.server.testsOf(uri).catch(() => []);
    const { controller } = this;
    if (tests.length === 0) {
      controller.items.delete(uri.toString());
      return [];
    }
    const file = controller.items.get(uri.toString()) ?? controller.createTestItem(uri.toString(), workspace.asRelativePath(uri), uri);
    const seen = new Map<string, number>();
    const items = tests.map(({ name, range }) => {
      // By name, so that a result stays with its test when the lines move; two may share a name.
      seen.set(name, (seen.get(name) ?? 0) + 1);
      const id = JSON.stringify([name, seen.get(name)]);
      return Object.assign(file.children.get(id) ?? controller.createTestItem(id, name, uri), { range });
    });
    controller.items.add(file);
    file.children.replace(items);
    return items;
  }

  dispose(): void {
    this.timers.forEach(clearTimeout);
    this.owned.dispose();
  }

  private readSoon(uri: Uri): void {
    clearTimeout(this.timers.get(uri.toString()));
    this.timers.set(uri.toString(), setTimeout(() => void this.read(uri), TYPING_MILLISECONDS));
  }

  private forget(gone: Uri): void {
    for (const { id, uri } of childrenOf(this.controller.items)) {
      if (uri && `${id}/`.startsWith(`${gone.toString()}/`)) this.readSoon(uri);
    }
  }
}
