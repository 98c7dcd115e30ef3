// Takes the READMEs' pictures of the built site: `node web/test/pictures.js`. Needs a Korean font.

import { join } from "node:path";
import { PROJECT, Visitor, launch, serve } from "./site.js";

const site = await serve();
const browser = await launch("Chromium", site);
const visitor = await Visitor.open(browser, `${site.address}?lang=en`, { width: 1280, height: 840 });
await visitor.perform("check", "#check-example");
for (const name of ["playground.png", "playground.ko.png"]) {
  await visitor.framed("check", "#findings");
  await visitor.page.mouse.move(0, 0);
  await visitor.page.screenshot({ path: join(PROJECT, "docs/images", name) });
  await visitor.press("#language");
}
await browser.close();
site.close();
