// Takes docs/images/vscode.png.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PROJECT, TILESIM, folderOf } from "../project";
import { Editor } from "./editor";

const folder = folderOf("practice", { "boj17837.py": readFileSync(join(PROJECT, "examples/wrong_board.py"), "utf8") });
const settings = { "workbench.colorTheme": "Dark Modern", "editor.stickyScroll.enabled": false };
const editor = await Editor.launch({ folder, path: TILESIM, settings });
await editor.page.setViewportSize({ width: 1440, height: 1040 });
await editor.open("boj17837.py");
await editor.command("View: Toggle Primary Side Bar Visibility");
await editor.goTo(29);
await editor.command("tilesim: Why is this wrong?");
await editor.replay.getByText("They part at move 2").waitFor();
await editor.command("Notifications: Clear All Notifications");
await editor.page.locator(".editor-actions").getByRole("button", { name: "Why is this wrong?" }).hover();
await editor.see(".monaco-hover", "Why is this wrong?");
await editor.page.screenshot({ path: join(PROJECT, "docs/images/vscode.png") });
await editor.close();
