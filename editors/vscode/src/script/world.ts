// Shows the world as it stands after a line.

import { posix } from "node:path";
import { ProgressLocation, window } from "vscode";
import { say } from "../language";
import type { Panel } from "../panel";
import { pageOf } from "../text";
import type { Place, Server } from "./server";

export async function showWorld(server: Server, panel: Panel, place: Place): Promise<void> {
  const title = say("{0} after line {1}", posix.basename(place.uri.path), place.position.line + 1);
  const { text, html } = await window.withProgress({ location: ProgressLocation.Window, title }, (_, token) => server.execute("tilesim.world", place, token));
  panel.show(title, html ?? pageOf(text));
}
