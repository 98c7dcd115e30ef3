// Runs `tilesim problems` and `tilesim stress`, and reads their JSON.

import { spawn } from "node:child_process";
import { dirname } from "node:path";
import { language, say } from "../language";

export interface Problem {
  name: string;
  aliases: string[];
  title: string;
}

export interface Hint {
  kind: string;
  message: string;
  /** Counted from 1. */
  lines?: number[];
}

/** As much of `stress --json` as is used here. */
export interface Report {
  verdict: string;
  hints: Hint[];
  mistakes?: string[];
  parting?: { move: number; told: string; variable: string; lines: number[] } | null;
  edit?: { line: number; before: string; after: string; passes: boolean } | null;
  saved?: string[];
  skipped?: string[];
}

export interface Outcome {
  /** Missing if no verdict was reached. */
  report?: Report;
  /** The compiler's messages, the solution's trace, or tilesim's error. */
  stderr: string;
}

export interface Trial {
  /** A name, or the path of a problem's file. */
  problem: string;
  solution: string;
  saveIn: string;
  language?: string;
}

/** How long tilesim may tidy up after a cancel. However it ends, the solution ends with it. */
const GRACE_MILLISECONDS = 2000;

/** Settles only once the process is gone. */
function run(program: string, words: string[], cwd?: string, signal?: AbortSignal): Promise<{ stdout: string; stderr: string }> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const child = spawn(program, [...words, "--lang", language()], { cwd, env: { ...process.env, NO_COLOR: "1" }, stdio: ["ignore", "pipe", "pipe"], windowsHide: true });
    const printed = { stdout: "", stderr: "" };
    child.stdout.setEncoding("utf8").on("data", (text: string) => (printed.stdout += text));
    child.stderr.setEncoding("utf8").on("data", (text: string) => (printed.stderr += text));
    signal?.addEventListener("abort", () => {
      child.kill();
      setTimeout(() => child.kill("SIGKILL"), GRACE_MILLISECONDS).unref();
    });
    child.on("error", reject).on("close", () => resolve(printed));
  });
}

function parsed(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

export async function problems(program: string): Promise<Problem[]> {
  const { stdout, stderr } = await run(program, ["problems", "--json"]);
  const listed = stdout.trim().split("\n").map(parsed) as (Problem | undefined)[];
  if (listed.every((problem) => problem?.aliases)) return listed as Problem[];
  throw new Error(say("{0} does not list the problems. {1}", program, stderr));
}

/** Rejects if it was cancelled, since what had been found by then may be half of the story. */
export async function stress(program: string, { problem, solution, saveIn, language: runtime }: Trial, signal: AbortSignal): Promise<Outcome> {
  const words = ["stress", problem, solution, "--json", "--save", saveIn, ...(runtime ? ["--language", runtime] : [])];
  const { stdout, stderr } = await run(program, words, dirname(solution), signal);
  signal.throwIfAborted();
  return { report: parsed(stdout) as Report | undefined, stderr };
}
