// The one gate to running tilesim: the workspace must be trusted, and the program installed.

import { commands, window, workspace } from "vscode";
import { locate } from "./locate";
import { plain } from "./text";
import { say } from "./language";

function setting(): string {
  return workspace.getConfiguration("tilesim").get("path", "");
}

/** For work that nobody asked for, and that therefore says nothing. */
export function programIfAny(): string | undefined {
  return workspace.isTrusted ? locate(setting()) : undefined;
}

/** If tilesim cannot be run, tells the user why. */
export function programOrExplain(): string | undefined {
  const program = programIfAny();
  if (!program) void (workspace.isTrusted ? explainMissing() : explainDistrust());
  return program;
}

async function explainDistrust(): Promise<void> {
  if (await window.showWarningMessage(say("tilesim runs nothing in a workspace that you have not trusted."), say("Manage Workspace Trust"))) {
    await commands.executeCommand("workbench.trust.manage");
  }
}

async function explainMissing(): Promise<void> {
  const fault = setting() ? say("tilesim was not found at {0}.", plain(setting())) : say("tilesim was not found on the PATH.");
  const advice = say("To install it, run `pip install` on its wheel, or get [Rust](https://rustup.rs) and run `cargo install --locked --path .` in a clone of tilesim's repository. If you have it already, give its full path in the setting tilesim.path.");
  if (await window.showErrorMessage(`${fault} ${advice}`, say("Open Settings"))) {
    await commands.executeCommand("workbench.action.openSettings", "tilesim.path");
  }
}
