// Small helpers for the page's elements. Text is only ever set as text.

import type { Words } from "../protocol.ts";
import { tell } from "./words.ts";

export function byId(id: string): HTMLElement;
export function byId<E extends HTMLElement>(id: string, kind: new () => E): E;
export function byId(id: string, kind = HTMLElement): HTMLElement {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`there is no ${kind.name} #${id}`);
  return element;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, className: string, ...children: Node[]): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

export function saying<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, className: string, words: Words): HTMLElementTagNameMap[Tag] {
  const element = tell(make(tag, className), words);
  // It may scroll, and so must be within reach of the keyboard.
  if (tag === "pre") element.tabIndex = 0;
  return element;
}

export const notice = (words: Words): HTMLElement => make("div", "notice", saying("p", "", words));

export function button(className: string, words: Words, press: () => unknown): HTMLButtonElement {
  return Object.assign(saying("button", className, words), { type: "button", onclick: press });
}

export function saveFile(name: string, contents: BlobPart): void {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

let toastTimer = 0;

/** Shows a few words for a while, whatever part of the page is in view. */
export function toast(words: Words): void {
  const element = byId("toast");
  element.replaceChildren(saying("p", "", words));
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => element.replaceChildren(), 7000);
}
