// What is said of an outcome: a sentence for the notification, and the rest for the Output view.

import type { Hint, Outcome, Report } from "./cli";
import { say } from "../language";

function conduct(verdict: string, file: string): string {
  const sentences: Partial<Record<string, string>> = {
    AC: say("{0} is right on every input tried, which is no proof.", file),
    WA: say("{0} gives a wrong answer.", file),
    RE: say("{0} crashes.", file),
    TLE: say("{0} runs out of time.", file),
    MLE: say("{0} uses too much memory.", file),
    OLE: say("{0} prints too much.", file),
    CE: say("{0} does not compile.", file),
  };
  return sentences[verdict] ?? "";
}

/** The first wrong move and the edit, in the shape of hints. */
function leads({ parting, edit }: Report): Hint[] {
  const found: Hint[] = [];
  if (parting) {
    const { variable, move, told, lines } = parting;
    const message =
      move > 0
        ? say("Your {0} first goes wrong after move {1}: {2}.", variable, move, told)
        : say("Your {0} first goes wrong before the first move.", variable);
    found.push({ kind: "parting", message, lines });
  }
  if (edit) {
    const code = edit.after.trim().replace(/\s+/g, " ");
    const message = edit.passes
      ? say("With line {0} as “{1}”, a copy is right on every input tried.", edit.line, code)
      : say("With line {0} as “{1}”, a copy gets further, though more is wrong.", edit.line, code);
    found.push({ kind: "edit", message, lines: [edit.line] });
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
    const reason = /^\s*(?:×|error:|오류:) (.*)/m.exec(stderr)?.[1] ?? say("tilesim stopped early");
    return say("No verdict on {0} for {1}: {2}", file, problem, reason);
  }
  const { verdict, mistakes = [], hints } = report;
  const sentences = [say("{0} on {1}: {2}", verdict, problem, conduct(verdict, file))];
  const [one, other] = mistakes;
  if (one) sentences.push(other ? say("You seem to have made the mistakes {0} and {1}.", one, other) : say("You seem to have made the mistake {0}.", one));
  sentences.push(...leads(report).slice(0, 1).map(({ message, lines }) => (lines?.length ? say("{0} See line {1}.", message, String(lines[0])) : message)));
  if (verdict === "AC") sentences.push(...hints.map(({ message }) => say("Warning: {0}", message)));
  return sentences.join(" ");
}

export function details({ report, stderr }: Outcome): string {
  const saved = report?.saved?.length ? [say("Saved as:"), ...report.saved].join("\n") : "";
  const paragraphs = [stderr.trimEnd(), ...findings(report).map(({ message }) => message), ...(report?.skipped ?? []), saved];
  return paragraphs.filter(Boolean).join("\n\n");
}
