// A real VS Code with the package installed: code-server, driven through Chromium.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { type FrameLocator, type Locator, type Page, chromium } from "playwright-core";
import { CHROMIUM } from "../../../../tools/installed.js";
import { EXTENSION, PROJECT, folderOf } from "../project";

const CODE_SERVER = process.env.CODE_SERVER ?? join(PROJECT, "target/code-server/bin/code-server");
/** Long, because a busy machine is no failure. Nothing waits for it unless it fails. */
const PATIENCE = 120_000;
/** For a step that is then tried again. */
const SOON = { timeout: 3000 };

const QUIET = {
  "workbench.startupEditor": "none",
  "workbench.tips.enabled": false,
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.reduceMotion": "on",
  "chat.disableAIFeatures": true,
  "editor.minimap.enabled": false,
  "extensions.ignoreRecommendations": true,
  "extensions.autoCheckUpdates": false,
  "files.autoSave": "off",
  "git.enabled": false,
  "remote.autoForwardPorts": false,
  "security.workspace.trust.startupPrompt": "never",
  "telemetry.telemetryLevel": "off",
};

export async function until(what: string, holds: () => boolean | Promise<boolean>): Promise<void> {
  const deadline = Date.now() + PATIENCE;
  while (!(await holds())) {
    assert.ok(Date.now() < deadline, `it never happened that ${what}`);
    await sleep(100);
  }
}

function retry(what: string, attempt: () => Promise<void>): Promise<void> {
  return until(what, () => attempt().then(() => true, () => false));
}

/** Clicks in one step. The workbench builds its toolbars and lists anew at any moment, and loses a click that is half done then. */
export async function click(target: Locator): Promise<void> {
  await target.hover();
  await target.dispatchEvent("click");
}

export interface Options {
  folder: string;
  settings?: object;
  /** The setting tilesim.path. */
  path?: string;
  /** In front of the PATH. */
  programs?: string;
  asksForTrust?: boolean;
}

export class Editor {
  private constructor(
    readonly page: Page,
    readonly close: () => Promise<void>,
  ) {}

  static async launch({ folder, settings, path, programs, asksForTrust }: Options): Promise<Editor> {
    const data = folderOf("data", {
      "User/settings.json": JSON.stringify({ ...QUIET, ...settings }),
      // This is a remote window, which at times ignores a setting of the machine among the user's.
      "Machine/settings.json": JSON.stringify({ "tilesim.path": path }),
      "config.yaml": "auth: none\n",
    });
    const flags = ["--config", join(data, "config.yaml"), "--user-data-dir", data, "--extensions-dir", join(data, "extensions")];
    // code-server needs the Node.js that lies beside it.
    const PATH = [programs ?? [], dirname(CODE_SERVER), process.env.PATH ?? []].flat().join(delimiter);
    // VSCODE_CLI keeps this PATH from being replaced by a login shell's.
    const env = { ...process.env, PATH, VSCODE_CLI: "1", EXTENSIONS_GALLERY: "{}", XDG_DATA_HOME: data };
    execFileSync(CODE_SERVER, [...flags, "--install-extension", join(EXTENSION, "tilesim.vsix")], { env });

    flags.push("--bind-addr", "127.0.0.1:0", "--disable-telemetry", "--disable-update-check");
    if (!asksForTrust) flags.push("--disable-workspace-trust");
    // A group of its own, so that it can be ended with its extension host.
    const server = spawn(CODE_SERVER, flags, { env, detached: true, stdio: ["ignore", "pipe", "pipe"] });
    // It always complains of a file that only Microsoft's builds have.
    createInterface(server.stderr).on("line", (line) => line.includes("/vsda") || process.stderr.write(`${line}\n`));
    const group = -(server.pid ?? assert.fail("code-server did not start"));
    const stop = () => void process.kill(group, "SIGKILL");
    process.once("exit", stop).once("SIGINT", () => process.exit(130));
    let address = "";
    createInterface(server.stdout).on("line", (line) => (address ||= /listening on (http\S+)/.exec(line)?.[1] ?? ""));
    await until("code-server listens", () => address !== "");

    const browser = await chromium.launch({
      executablePath: CHROMIUM,
      args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
    });
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    page.setDefaultTimeout(PATIENCE);
    await page.goto(`${address}?folder=${encodeURIComponent(folder)}`);
    await page.locator(".explorer-item").first().waitFor();
    return new Editor(page, async () => {
      await browser.close();
      process.off("exit", stop);
      stop();
      await once(server, "exit");
    });
  }

  /** Leaves a picture of how a test ended in target/vscode, and tidies up for the next. */
  async tidy(name: string): Promise<void> {
    mkdirSync(join(PROJECT, "target/vscode"), { recursive: true });
    await this.page.screenshot({ path: join(PROJECT, "target/vscode", `${name.replace(/\W+/g, "-")}.png`) });
    await this.page.keyboard.press("Escape");
    // While a replay is the active editor, each list that closes hands it the focus. It takes that
    // a moment later, from whatever has been opened meanwhile.
    const [text] = await this.page.locator(".editor-group-container").first().locator(".tab.active").all();
    await text?.click();
    await this.command("Notifications: Clear All Notifications");
  }

  /** Types into a list, and takes the row that has `label`. Without `opener`, the list is open already. */
  async pick(typed: string, label = typed, opener?: string): Promise<void> {
    const box = this.page.locator(".quick-input-widget");
    const row = box.locator(".monaco-list-row").filter({ has: this.page.getByText(label, { exact: true }) });
    // A list closes when something else takes the focus, and one that was made before the
    // extension's commands were known does not renew itself.
    await retry(`the list offers ${label}`, async () => {
      if (opener && !(await box.isVisible())) await this.page.locator(opener).click();
      await box.locator("input[type=text]").fill(`${typed} `, SOON);
      await box.locator("input[type=text]").fill(typed, SOON);
      await row.first().waitFor(SOON);
    });
    await click(row.first());
  }

  async command(title: string): Promise<void> {
    await this.pick(`>${title}`, title, ".command-center-center");
  }

  async open(name: string): Promise<void> {
    await this.pick(name, name, ".command-center-center");
    await this.page.locator(`.monaco-editor.focused[data-uri$="${encodeURIComponent(name)}"] .view-line`).first().waitFor();
  }

  /** Puts the cursor so many characters before the end of a line. */
  async goTo(line: number, fromEnd = 0): Promise<void> {
    await this.page.keyboard.press("Control+g");
    await this.page.locator(".quick-input-widget input[type=text]").fill(`:${line}`);
    await this.page.locator(".quick-input-list").getByText(`line ${line}`).waitFor();
    await this.page.keyboard.press("Enter");
    await this.see(".statusbar", `Ln ${line},`);
    for (const key of ["End", ...Array<string>(fromEnd).fill("ArrowLeft")]) await this.page.keyboard.press(key);
  }

  /** Takes a code action at the cursor. */
  async act(title: string | RegExp): Promise<void> {
    // Soon after a change the workbench asks by itself. That cancels a slow request, which then shows as no actions.
    await retry("the actions are listed", async () => {
      await this.page.keyboard.press("Control+.");
      await this.page.locator(".action-widget .monaco-list-row").filter({ visible: true }).first().waitFor(SOON);
    });
    const row = await this.see(".action-widget .monaco-list-row", title);
    // The list ignores a click until the mouse has moved over it.
    await row.hover({ force: true, position: { x: 40, y: 10 } });
    await row.click({ force: true });
  }

  /** Waits until such an element shows that text. */
  async see(selector: string, text?: string | RegExp): Promise<Locator> {
    const found = this.page.locator(selector).filter({ hasText: text, visible: true }).first();
    await found.waitFor();
    return found;
  }

  async seeNo(selector: string, text?: string | RegExp): Promise<void> {
    await this.page.locator(selector).filter({ hasText: text, visible: true }).first().waitFor({ state: "detached" });
  }

  /** Underlines come and go as lines are drawn, so their absence is read from the status bar. */
  async seeNoProblems(): Promise<void> {
    await this.page.locator('.statusbar-item[aria-label="No Problems"]').waitFor();
  }

  notification(text: string | RegExp): Promise<Locator> {
    return this.see(".notification-toast", text);
  }

  async colourOf(word: string): Promise<string> {
    const token = await this.see(".editor-instance .view-line span span", new RegExp(`^\\s*${word}\\s*$`));
    return token.evaluate((element) => getComputedStyle(element).color);
  }

  get replay(): FrameLocator {
    return this.page.frameLocator("iframe.webview.ready").frameLocator("#active-frame");
  }
}
