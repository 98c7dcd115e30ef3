// Puts the page together, and shows the job that its address names.

import "./style.css";
import { byId, toast } from "./dom.ts";
import { download } from "./downloads.ts";
import { CheckJob } from "./jobs/check.ts";
import { InputJob } from "./jobs/input.ts";
import { ScriptJob } from "./jobs/script.ts";
import { type Carried, copyLink, unpacked } from "./links.ts";
import { OWN, Problems } from "./problems.ts";
import { Trouble, toasting } from "./trouble.ts";
import { inEveryLanguage, language, say, switchLanguage } from "./words.ts";

const JOBS = ["check", "input", "script"] as const;

const script: ScriptJob = new ScriptJob(() => {
  location.hash = "input";
  problems.name = OWN;
  input.generate();
});
const problems = new Problems(() => script.editor.text);
const input = new InputJob(problems);
const check = new CheckJob(problems, (text) => {
  location.hash = "input";
  input.editor.show(text);
  input.start();
});

/** It runs no code: that waits for the reader's button. */
function follow(link: Carried): void {
  if (link.script !== undefined) {
    script.reset();
    script.editor.show(link.script);
  }
  if (link.problem !== undefined) problems.name = link.problem;
  if (link.solution !== undefined) {
    check.reset();
    check.editor.show(link.solution);
  }
  if (link.input !== undefined) input.editor.show(link.input);
  if (link.input?.trim() && link.problem && link.problem !== OWN) input.start();
  else toast(say("link_opened"));
}

function showAddress(): void {
  const [named, data] = location.hash.slice(1).split("/");
  const shown = JOBS.find((job) => job === named) ?? "check";
  for (const job of JOBS) {
    byId(`${job}-job`).hidden = job !== shown;
    byId(`${job}-tab`).ariaCurrent = job === shown ? "page" : null;
  }
  if (data !== undefined) {
    // A reload must bring back the reader's own changes, and not the link.
    history.replaceState(null, "", `#${shown}`);
    try {
      follow(unpacked(data));
    } catch (error) {
      if (!(error instanceof Trouble)) throw error;
      toast(error.words);
    }
  }
  if (shown === "script") script.welcome();
}

const ofTheProblem = (): Carried => ({ problem: problems.name, script: problems.name === OWN ? script.editor.text : undefined });
byId("check-link").onclick = toasting(() => copyLink("check", { ...ofTheProblem(), solution: check.editor.text }));
byId("input-link").onclick = toasting(() => copyLink("input", { ...ofTheProblem(), input: input.editor.text }));
byId("script-link").onclick = toasting(() => copyLink("script", { script: script.editor.text }));

byId("language").onclick = switchLanguage;
inEveryLanguage(() => (byId("language").lang = language() === "en" ? "ko" : "en"));
// A file that misses an editor would otherwise take the page's place.
for (const kind of ["dragover", "drop"] as const) addEventListener(kind, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
addEventListener("hashchange", showAddress);
showAddress();
document.body.classList.add("ready");

// It comes second, so that nothing is downloaded twice. Without it the page still works while it is online.
download("core").then(() => navigator.serviceWorker.register("service-worker.js")).catch(() => undefined);
