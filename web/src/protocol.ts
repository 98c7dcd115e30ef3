// What the page and its workers say to each other. `web/core/lib.rs` has the other side.

export type Language = "en" | "ko";
/** A string is the same in every language. */
export type Words = string | Record<Language, string>;
export type Place = [from: number, to: number];

/** A problem of the library by its name, or the one that `script` states by the name `main.sim`. */
export interface Chosen {
  name: string;
  script: string;
}

export interface Mark {
  place: Place;
  isWarning: boolean;
  message: Words;
  help: Words | null;
  fix?: { place: Place; text: string } | null;
}

/** Some diagnostics, as the terminal shows them. */
export interface Shown {
  text: Words;
  code: string;
  message: Words;
  marks: Mark[];
}

/** What stands beside a line of the solution. */
export interface Note {
  line: number;
  words: Words;
  edit?: [before: string, after: string];
}

export interface Checked {
  /** As `stress --json` prints it. */
  report: { verdict: string; input?: string; hints: { message: Words }[] };
  page: string | null;
  diagnostics: Shown;
  pass: Words | null;
  notes: Note[];
}

export interface Printed {
  text: string;
  diagnostics: Shown;
}

export interface Script {
  script: string;
  language: Language;
  columns: number;
}

export type Compared =
  | { outcome: "several" | "search" | "unrelated" }
  | { outcome: "right"; grids: number; at: number }
  | { outcome: "wrong"; moves: [right: number, wrong: number]; page: string };

/** What each job is given, and what it gives. */
export interface Jobs {
  search: [{ words: string }, string[]];
  decode: [{ bytes: number[] }, string];
  open: [{ name: string }, string];

  check: [{ problem: Chosen; solution: string; seed: number; first: string[]; stuck: string[] }, Checked];

  generate: [{ problem: Chosen; seed: number }, string];
  solve: [{ problem: Chosen; input: string; case: number }, { answer: string; warnings: Shown; cases: number; page: string | null }];
  compare: [{ problem: Chosen; input: string; output: string }, Compared];
  suite: [{ problem: Chosen }, [name: string, text: string][]];

  run: [Script, Printed & { page: string | null; isProblem?: boolean }];
  test: Jobs["run"];
  enter: [{ after: Script; text: string }, (Printed & { note: Words | null; file: [name: string, text: string] | null })[] | null];

  highlight: [{ script: string }, [kind: string, length: number][]];
  annotate: [{ script: string }, Mark[]];
  complete: [{ script: string; offset: number }, { from: number; options: { label: string; kind: string; detail: Words | null }[] } | null];
  hover: [{ script: string; offset: number; language: Language }, { place: Place; html: string } | null];
  format: [{ script: string }, string];
}

export type PythonFiles = Record<"script" | "wasm" | "library", ArrayBuffer>;

/** Each is answered in turn. */
export type Order = { core: ArrayBuffer } | { python: PythonFiles } | { request: object };

/** What a worker tells while it works. */
export type News =
  | { stage: Words; inputs: number | null }
  | { advance: true }
  | { failure: Checked }
  | { running: { input: string; milliseconds: number } | null }
  | { panic: string };

export type Answer = { reply: unknown } | { crash: string };
