// What keeps a job from its result, and how that is shown.

import type { Shown, Words } from "../protocol.ts";
import { notice, saying, toast } from "./dom.ts";
import { type Id, say, spoken } from "./words.ts";

/** The codes of the diagnostics that only a browser meets. */
const OWN_WORDS: Record<string, Id | undefined> = {
  "not-python": "not_python",
  "lacking-here": "lacking_here",
  "too-deep-here": "too_deep_here",
  unwritable: "too_much_output",
};

export class Trouble extends Error {
  constructor(readonly words: Words) {
    super(spoken(words, "en"));
  }
}

/** The core has refused what it was given. */
export class Refusal extends Trouble {
  constructor(readonly shown: Shown) {
    super(shown.message);
  }
}

/** The user has stopped it, or has asked for something else. */
export class Stopped extends Trouble {
  constructor() {
    super(say("stopped"));
  }
}

const wordsFor = (error: unknown): Words => (error instanceof Trouble ? error.words : say("crashed", { detail: String(error) }));

/** Nothing, if there are none. */
export function diagnostics({ text, code, message }: Shown): HTMLElement[] {
  const own = OWN_WORDS[code];
  if (own) return [notice(say(own, { detail: message }))];
  return text === "" ? [] : [saying("pre", "diagnostics", text)];
}

export function shownTrouble(error: unknown): HTMLElement[] {
  return error instanceof Refusal ? diagnostics(error.shown) : [notice(wordsFor(error))];
}

/** For what has no place of its own to show a result in. */
export function toasting(work: () => Promise<unknown>): () => void {
  return () => void work().catch((error: unknown) => toast(wordsFor(error)));
}
