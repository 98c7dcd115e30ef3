// Where a job shows its result, and meanwhile how far it has come.

import type { Words } from "../protocol.ts";
import { button, byId, make } from "./dom.ts";
import { Stopped, shownTrouble } from "./trouble.ts";
import { say, tell } from "./words.ts";

export class Panel {
  readonly #element: HTMLElement;
  readonly #welcome: Element[];
  readonly #result = make("div", "result");
  readonly #stage = make("p", "stage");
  readonly #bar = make("progress", "");
  readonly #progress: HTMLElement;
  /** Counts the tasks, so that one which has been replaced shows nothing more. */
  #latest = 0;

  /** What the element holds at first is shown whenever there is no result. */
  constructor(id: string, readonly stop: () => void) {
    this.#element = byId(id);
    this.#welcome = [...this.#element.children];
    this.#stage.id = `${id}-stage`;
    this.#bar.setAttribute("aria-labelledby", this.#stage.id);
    this.#progress = Object.assign(make("div", "progress card", this.#stage, button("", say("stop"), stop), this.#bar), { hidden: true });
    this.#element.append(this.#progress, this.#result);
  }

  /** Stops the task before it. If the work fails, that is shown above what it had shown. */
  async perform(stage: Words, work: () => Promise<void>): Promise<void> {
    this.stop();
    const own = ++this.#latest;
    this.show();
    this.begin(stage, null);
    this.#setBusy(true);
    try {
      await work();
    } catch (error) {
      if (own === this.#latest) this.lead(...shownTrouble(error));
      if (own === this.#latest && !(error instanceof Stopped)) announce(this.#result.firstElementChild?.textContent ?? "");
    }
    if (own === this.#latest) this.#setBusy(false);
  }

  begin(stage: Words, steps: number | null): void {
    tell(this.#stage, stage);
    if (steps) Object.assign(this.#bar, { max: steps, value: 0 });
    else this.#bar.removeAttribute("value");
  }

  advance(): void {
    if (this.#bar.hasAttribute("value")) this.#bar.value++;
  }

  show(...parts: HTMLElement[]): void {
    for (const part of this.#welcome) part.toggleAttribute("hidden", true);
    this.#result.replaceChildren(...parts);
  }

  /** Puts these above what it shows. */
  lead(...parts: HTMLElement[]): void {
    this.#result.prepend(...parts);
  }

  /** Goes back to what it showed at first. */
  clear(): void {
    this.#latest++;
    this.stop();
    this.#setBusy(false);
    this.#result.replaceChildren();
    for (const part of this.#welcome) part.removeAttribute("hidden");
  }

  /** On a narrow screen it lies below the editor. */
  reveal(): void {
    if (this.#element.getBoundingClientRect().top > innerHeight - 120) this.#progress.scrollIntoView({ block: "end", behavior: "smooth" });
  }

  /** Brings a result into view, if the user is still watching its progress at the foot of the screen. */
  follow(): void {
    const room = innerHeight - this.#element.getBoundingClientRect().top;
    if (room > 0 && room < 200) this.#progress.scrollIntoView({ block: "start", behavior: "smooth" });
  }

  #setBusy(isBusy: boolean): void {
    if (!isBusy && this.#progress.contains(document.activeElement)) this.#element.focus({ preventScroll: true });
    this.#progress.hidden = !isBusy;
    this.#element.setAttribute("aria-busy", String(isBusy));
  }
}

/** For a screen reader. */
export function announce(words: Words): void {
  tell(byId("announcement"), words);
}
