// The page's words, which come from messages/*/playground.ftl, and the language that it shows.

import CONTENTS from "../../built/contents.json";
import type { Language, Words } from "../protocol.ts";
import { recall, remember } from "./storage.ts";

export type Id = keyof typeof CONTENTS.words;

const asked = new URLSearchParams(location.search).get("lang") ?? recall("language") ?? navigator.language;
let current: Language = /^ko\b/i.test(asked) ? "ko" : "en";
/** What each element says, so that it can say that in the other language. */
const told = new WeakMap<Element, Words>();
const listeners: (() => void)[] = [];

export const language = (): Language => current;
export const spoken = (words: Words, tongue = current): string => (typeof words === "string" ? words : words[tongue]);

export function inEach(words: (tongue: Language) => string): Words {
  return { en: words("en"), ko: words("ko") };
}

/** A message with its holes filled. */
export function say(id: Id, values: Record<string, Words | number> = {}): Words {
  const value = (name: string, tongue: Language) => {
    const given = values[name] ?? "";
    return typeof given === "number" ? String(given) : spoken(given, tongue);
  };
  return inEach((tongue) => spoken(CONTENTS.words[id], tongue).replace(/\{(\w+)\}/g, (_, name: string) => value(name, tongue)));
}

/** Words in backticks are code, except in preformatted text. */
export function tell<E extends HTMLElement>(element: E, words: Words): E {
  told.set(element, words);
  element.dataset.told = "";
  const parts = spoken(words).split("`");
  const code = (textContent: string) => Object.assign(document.createElement("code"), { textContent });
  const hasCode = element.tagName !== "PRE" && parts.length % 2 === 1;
  element.replaceChildren(...(hasCode ? parts.map((part, index) => (index % 2 ? code(part) : part)) : [spoken(words)]));
  return element;
}

/** Calls it now, and after each switch. */
export function inEveryLanguage(show: () => void): void {
  listeners.push(show);
  show();
}

export function switchLanguage(): void {
  current = current === "en" ? "ko" : "en";
  remember("language", current);
  history.replaceState(null, "", location.pathname + location.hash);
  for (const show of listeners) show();
}

inEveryLanguage(() => {
  document.documentElement.lang = current;
  document.title = spoken(say("title"));
  for (const element of document.querySelectorAll<HTMLElement>("[data-say], [data-told]")) {
    tell(element, told.get(element) ?? say(element.dataset.say as Id));
  }
  for (const [key, attribute] of [["label", "aria-label"], ["placeholder", "placeholder"]] as const) {
    for (const element of document.querySelectorAll<HTMLElement>(`[data-${key}]`)) element.setAttribute(attribute, spoken(say(element.dataset[key] as Id)));
  }
});
