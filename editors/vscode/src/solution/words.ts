// What is said of an outcome: a sentence for the notification, and the rest for the Output view.

import type { Hint, Outcome, Report } from "./cli";

const CONDUCT: Partial<Record<string, string>> = {
  AC: "is right on every input tried, which is no proof",
  WA: "gives a wrong answer",
  RE: "crashes",
  TLE: "runs out of time",
  MLE: "uses too much memory",
  OLE: "prints too much",
  CE: "does not compile",
};

/** The first wrong move and the edit, in the shape of hints. */
function leads({ parting, edit }: Report): Hint[] {
  const found: Hint[] = [];
  if (parting) {
    const when = parting.move > 0 ? `after move ${parting.move}: ${parting.told}` : "before the first move";
    found.push({ kind: "parting", message: `Your ${parting.variable} first goes wrong ${when}.`, lines: parting.lines });
  }
  if (edit) {
    const effect = edit.passes ? "is right on every input tried" : "gets further, though more is wrong";
    found.push({ kind: "edit", message: `With line ${edit.line} as “${edit.after.trim().replace(/\s+/g, " ")}”, a copy ${effect}.`, lines: [edit.line] });
  }
  return found;
}

/** The strongest first. */
export function findings(report?: Report): Hint[] {
  return report ? [...leads(report), ...report.hints] : [];
}

/** It names the problem, so that a wrong guess is seen. */
export function headline({ report, stderr }: Outcome, file: string, problem: string): string {
  if (!report) {
    const reason = /^\s*(?:×|error:) (.*)/m.exec(stderr)?.[1] ?? "tilesim stopped early";
    return `No verdict on ${file} for ${problem}: ${reason}`;
  }
  const { verdict, mistakes = [], hints } = report;
  const sentences = [`${verdict} on ${problem}: ${file} ${CONDUCT[verdict] ?? "fails"}.`];
  if (mistakes.length > 0) sentences.push(`You seem to have made the ${mistakes.length > 1 ? "mistakes" : "mistake"} ${mistakes.join(" and ")}.`);
  sentences.push(...leads(report).slice(0, 1).map(({ message, lines }) => (lines?.length ? `${message} See line ${lines[0]}.` : message)));
  if (verdict === "AC") sentences.push(...hints.map(({ message }) => `Warning: ${message}`));
  return sentences.join(" ");
}

export function details({ report, stderr }: Outcome): string {
  const saved = report?.saved?.length ? `Saved as:\n${report.saved.join("\n")}` : "";
  const paragraphs = [stderr.trimEnd(), ...findings(report).map(({ message }) => message), ...(report?.skipped ?? []), saved];
  return paragraphs.filter(Boolean).join("\n\n");
}
