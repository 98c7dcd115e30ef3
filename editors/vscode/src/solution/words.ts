// What is said of an outcome: a sentence for the notification, and the rest for the Output view.

import type { Outcome } from "./cli";

const CONDUCT: Partial<Record<string, string>> = {
  AC: "is right on every input tried, which is no proof",
  WA: "gives a wrong answer",
  RE: "crashes",
  TLE: "runs out of time",
  MLE: "uses too much memory",
  OLE: "prints too much",
  CE: "does not compile",
};

/** It names the problem, so that a wrong guess is seen. */
export function headline({ report, stderr }: Outcome, file: string, problem: string): string {
  if (!report) {
    const reason = /^\s*(?:×|error:) (.*)/m.exec(stderr)?.[1] ?? "tilesim stopped early";
    return `No verdict on ${file} for ${problem}: ${reason}`;
  }
  const { verdict, mistakes = [], hints } = report;
  const sentences = [`${verdict} on ${problem}: ${file} ${CONDUCT[verdict] ?? "fails"}.`];
  if (mistakes.length > 0) sentences.push(`You seem to have made the ${mistakes.length > 1 ? "mistakes" : "mistake"} ${mistakes.join(" and ")}.`);
  if (verdict === "AC") sentences.push(...hints.map(({ message }) => `Warning: ${message}`));
  return sentences.join(" ");
}

export function details({ report, stderr }: Outcome): string {
  const saved = report?.saved?.length ? `Saved as:\n${report.saved.join("\n")}` : "";
  const paragraphs = [stderr.trimEnd(), ...(report?.hints ?? []).map(({ message }) => message), ...(report?.skipped ?? []), saved];
  return paragraphs.filter(Boolean).join("\n\n");
}
