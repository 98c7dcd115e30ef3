// The dialog in which a problem, an example or a draft is chosen.

import type { Words } from "../protocol.ts";
import { byId, make, saying } from "./dom.ts";
import { say, tell } from "./words.ts";

export interface Choice {
  name: Words;
  /** Stands beside the name. */
  tag?: Words;
  about?: Words;
  take: () => unknown;
}

export interface Group {
  heading?: Words;
  choices: Choice[];
}

const dialog = byId("chooser", HTMLDialogElement);
const search = byId("chooser-search", HTMLInputElement);
const list = byId("chooser-list");
const buttons = () => [...list.querySelectorAll("button")];

function row({ name, tag, about, take }: Choice): HTMLElement {
  const parts = [saying("b", "", name), saying("span", "tag", tag ?? ""), saying("span", "about", about ?? "")];
  const onclick = () => {
    dialog.close();
    take();
  };
  return make("li", "", Object.assign(make("button", "choice", ...parts), { type: "button", onclick }));
}

function fill(groups: Group[]): void {
  const filled = groups.filter(({ choices }) => choices.length > 0);
  const shown = filled.flatMap(({ heading, choices }) => [heading ? saying("h3", "", heading) : [], make("ul", "", ...choices.map(row))].flat());
  list.replaceChildren(...(shown.length > 0 ? shown : [saying("p", "faint", say("nothing_found"))]));
  list.scrollTop = 0;
}

/** `find` gives the groups for the words that are typed. Without it, there is no box for them. */
export function choose(heading: Words, groups: Group[], find?: (words: string) => Promise<Group[]>): void {
  tell(byId("chooser-heading"), heading);
  fill(groups);
  Object.assign(search, { value: "", hidden: !find });
  let searched = Promise.resolve();
  search.oninput = () => {
    const words = search.value;
    // The whole list stays if the core cannot be had.
    searched = (find?.(words) ?? Promise.resolve(groups)).catch(() => groups).then((found) => void (search.value === words && fill(found)));
  };
  search.onkeydown = ({ key, isComposing }) => {
    if (key === "Enter" && !isComposing) void searched.then(() => setTimeout(() => buttons()[0]?.click()));
  };
  dialog.showModal();
  (find ? search : buttons()[0])?.focus();
}

dialog.onkeydown = (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step || event.isComposing) return;
  event.preventDefault();
  const stops = [search, ...buttons()];
  stops[stops.findIndex((stop) => stop === document.activeElement) + step]?.focus();
};
dialog.onclick = ({ target }) => target === dialog && dialog.close();
byId("chooser-close").onclick = () => dialog.close();
