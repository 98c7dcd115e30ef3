// The problem that the first two jobs are about.

import CONTENTS from "../../built/contents.json";
import type { Chosen, Words } from "../protocol.ts";
import { type Choice, type Group, choose } from "./chooser.ts";
import { quick } from "./core.ts";
import { saying } from "./dom.ts";
import { recall, remember } from "./storage.ts";
import { say, spoken } from "./words.ts";

type Listing = (typeof CONTENTS.problems)[number];

/** The name of the problem that the third job's editor holds. */
export const OWN = "main.sim";

/** A Korean title starts with the judge's name for the problem, and an English one only describes it. */
export function described({ name, aliases, title }: Listing): Omit<Choice, "take"> {
  const [korean = "", ...rest] = spoken(title, "ko").split(": ");
  const tag = aliases.map((alias) => alias.replace(/^codetree.*/, "Codetree").replace(/^([a-z]+)(\d+)$/, (_, judge: string, number: string) => `${judge.toUpperCase()} ${number}`));
  return { name: { en: name, ko: korean }, tag: tag.join(", "), about: { en: spoken(title, "en"), ko: rest.join(": ") } };
}

/** Those of the library that the words find. */
export async function found(words: string): Promise<Listing[]> {
  const names = await quick.ask("search", { words });
  return names.flatMap((name) => CONTENTS.problems.filter((it) => it.name === name));
}

export class Problems extends EventTarget {
  #name = recall("problem") ?? "";

  /** `script` gives the text of the third job's editor. */
  constructor(readonly script: () => string) {
    super();
    for (const button of this.#buttons) button.onclick = () => this.ask();
    this.#show();
  }

  get name(): string {
    return this.#name;
  }

  set name(name: string) {
    const hasChanged = name !== this.#name;
    remember("problem", (this.#name = name));
    this.#show();
    if (hasChanged) this.dispatchEvent(new Event("change"));
  }

  /** Does the work now, or once the user has chosen a problem. */
  with(work: (problem: Chosen) => unknown): void {
    if (this.#description) work({ name: this.#name, script: this.#name === OWN ? this.script() : "" });
    else this.ask(() => this.with(work));
  }

  ask(then?: () => void): void {
    const taking = (name: string) => () => {
      this.name = name;
      then?.();
    };
    const listed = (listings: Listing[]): Group => ({ choices: listings.map((it) => ({ ...described(it), take: taking(it.name) })) });
    const own = /^problem\b/m.test(this.script()) ? [{ ...OWN_DESCRIPTION, take: taking(OWN) }] : [];
    choose(say("choose_problem"), [{ choices: own }, listed(CONTENTS.problems)], async (words) => [{ choices: OWN.includes(words) ? own : [] }, listed(await found(words))]);
  }

  get #buttons(): NodeListOf<HTMLElement> {
    return document.querySelectorAll("button.problem");
  }

  get #description(): { name: Words; tag?: Words } | undefined {
    const listing = CONTENTS.problems.find(({ name }) => name === this.#name);
    return this.#name === OWN ? OWN_DESCRIPTION : listing && described(listing);
  }

  #show(): void {
    const description = this.#description;
    for (const button of this.#buttons) {
      const parts = description ? [saying("b", "", description.name), saying("span", "tag", description.tag ?? "")] : [saying("span", "faint", say("problem_wanted"))];
      button.replaceChildren(...parts);
    }
  }
}

const OWN_DESCRIPTION = { name: say("own_problem"), tag: OWN, about: say("own_problem_about") };
