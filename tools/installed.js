// Where the browsers are that the tests of the pages, the playground and the extension drive.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** @param {string} name */
const onPath = (name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)).find(existsSync);

export const WHOLE_CHROMIUM = process.env.CHROMIUM ?? onPath("chromium");
// The headless shell is the same engine without a window's controls, and takes half the time.
export const CHROMIUM = process.env.CHROMIUM ?? onPath("chromium-headless-shell") ?? WHOLE_CHROMIUM;
export const FIREFOX = process.env.FIREFOX ?? onPath("firefox-esr");
