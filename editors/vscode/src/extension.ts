// Wires the commands and the events to the parts that do the work.

import { type ExtensionContext, Position, Uri, commands, env, window, workspace } from "vscode";
import { Panel } from "./panel";
import { programOrExplain } from "./program";
import { isScript } from "./script/discovery";
import { type Place, Server } from "./script/server";
import { Tests } from "./script/tests";
import { showWorld } from "./script/world";
import { Examiner } from "./solution/examiner";
import { messageOf, plain } from "./text";
import { say, speak } from "./language";

let stopServer: (() => Promise<void>) | undefined;

/** A menu passes the file, a code action the position too, and the palette nothing. */
function command(id: string, work: (uri?: Uri, position?: Position) => Promise<unknown> | undefined) {
  return commands.registerCommand(id, async (uri: unknown, position: unknown) => {
    try {
      await work(uri instanceof Uri ? uri : undefined, position instanceof Position ? position : undefined);
    } catch (error) {
      void window.showErrorMessage(plain(messageOf(error)));
    }
  });
}

function inScript(work: (place: Place) => Promise<void>) {
  return (uri?: Uri, position?: Position) => {
    if (!programOrExplain()) return undefined;
    if (uri && position) return work({ uri, position });
    const editors = [window.activeTextEditor ?? [], window.visibleTextEditors].flat();
    const editor = editors.find(({ document }) => isScript(document) && (!uri || document.uri.toString() === uri.toString()));
    if (!editor) throw new Error(say("Open a .sim script first."));
    return work({ uri: editor.document.uri, position: editor.selection.active });
  };
}

export function activate(context: ExtensionContext): void {
  speak(env.language);
  const server = new Server();
  const [tests, panel, examiner] = [new Tests(server), new Panel(), new Examiner(context)];
  stopServer = () => server.stop();

  // Other tools have .sim files too, so a missing tilesim is mentioned once, and only beside an open script.
  let hasExplained = false;
  function explainIfMissing() {
    if (workspace.isTrusted && workspace.textDocuments.some(isScript)) hasExplained ||= !programOrExplain();
  }
  async function serve() {
    if (workspace.textDocuments.some(isScript) || (await workspace.findFiles("**/*.sim", undefined, 1)).length > 0) await server.start();
  }
  async function restart() {
    await server.stop();
    hasExplained = false;
    explainIfMissing();
    await serve();
  }

  context.subscriptions.push(
    tests,
    panel,
    examiner,
    command("tilesim.whyWrong", (uri) => examiner.examine(uri, false)),
    command("tilesim.whyWrongAs", (uri) => examiner.examine(uri, true)),
    command("tilesim.testAtCursor", inScript((place) => tests.runAt(place))),
    command("tilesim.worldAtCursor", inScript((place) => showWorld(server, panel, place))),
    command("tilesim.restart", () => (programOrExplain() ? restart() : undefined)),
    workspace.onDidOpenTextDocument((document) => {
      if (!isScript(document)) return;
      explainIfMissing();
      void serve();
    }),
    // The workspace's own tilesim.path arrives only after this event, so it is too early to call tilesim missing.
    workspace.onDidGrantWorkspaceTrust(serve),
    workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("tilesim.path") && restart()),
  );
  explainIfMissing();
  void serve();
}

export function deactivate(): Promise<void> | undefined {
  return stopServer?.();
}
