// Shows a page that tilesim has made, as it would be saved. A solution has run beside the code that
// made it, so it is trusted no more than the solution is.

import { make } from "./dom.ts";
import EMBEDDING from "./frame.embed.html";
import { inEveryLanguage, language, say, spoken } from "./words.ts";

const pages = new WeakMap<Element, string>();
const frames = () => document.querySelectorAll<HTMLIFrameElement>("iframe.page");

export function framed(page: string): HTMLIFrameElement {
  // A page opens in the language that names its frame.
  const frame = Object.assign(make("iframe", "page"), { name: language(), title: spoken(say("frame_title")) });
  frame.sandbox.add("allow-scripts");
  frame.srcdoc = EMBEDDING + page;
  pages.set(frame, page);
  return frame;
}

addEventListener("message", ({ source, data }: MessageEvent<unknown>) => {
  for (const frame of frames()) {
    if (frame.contentWindow === source && typeof data === "number" && data > 0) frame.style.height = `${Math.ceil(data) + 2}px`;
  }
});

inEveryLanguage(() => frames().forEach((frame) => frame.replaceWith(framed(pages.get(frame) ?? ""))));
