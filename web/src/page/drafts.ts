// Keeps what the user has written. A tab has its own text over a reload, and each stretch of work is
// kept under a key of its own, so that no other tab, example or link writes over it.

import { byId } from "./dom.ts";
import { erase, keys, read, write } from "./storage.ts";

const MOST_DRAFTS = 30;

export interface Kept {
  key: string;
  time: number;
  text: string;
}

/** The kinds of text whose last change found no room. */
const unsaved = new Set<string>();

addEventListener("beforeunload", (event) => {
  if (unsaved.size > 0) event.preventDefault();
});

export class Drafts {
  /** Where this stretch of work is kept, once there is any. */
  #key: string | null = null;

  constructor(readonly kind: string) {}

  /** The newest first. */
  all(): Kept[] {
    const kept = keys(`draft ${this.kind} `).map((key) => {
      const stored = read("localStorage", key) ?? "";
      const end = stored.indexOf("\n");
      return { key, time: Number(stored.slice(0, end)), text: stored.slice(end + 1) };
    });
    return kept.sort((one, other) => other.time - one.time);
  }

  opening(): string | undefined {
    return read("sessionStorage", this.kind) ?? this.all()[0]?.text;
  }

  /** For a text that came from elsewhere. Changes to it are a new stretch of work. */
  begin(text: string): void {
    this.#key = null;
    this.#hold(text);
  }

  save(text: string): void {
    const isHeld = this.#hold(text);
    // To clear the editor is to start anew, and what was there stays a draft.
    if (text.trim() === "") {
      this.#key = null;
      return;
    }
    if (this.#key === null) {
      for (const { key } of this.all().slice(MOST_DRAFTS - 1)) erase("localStorage", key);
      this.#key = `draft ${this.kind} ${Date.now()} ${Math.random()}`;
    }
    const isKept = write("localStorage", this.#key, `${Date.now()}\n${text}`);
    if (isHeld && isKept) unsaved.delete(this.kind);
    else unsaved.add(this.kind);
    byId("unsaved").hidden = unsaved.size === 0;
  }

  /** An older text must not come back in the place of one that did not fit. */
  #hold(text: string): boolean {
    erase("sessionStorage", this.kind);
    return write("sessionStorage", this.kind, text);
  }
}
