// Which problem a solution is for: as the user once said, as its path says, or as the user says now.

import { basename } from "node:path";
import { type Memento, type QuickPickItem, Uri, window } from "vscode";
import { type Problem, problems } from "./cli";
import { guess } from "./guess";
import { language, say } from "../language";

export interface Choice {
  /** What `stress` takes. */
  address: string;
  label: string;
}

function choiceOf({ name, aliases }: Problem): Choice {
  return { address: name, label: aliases.length ? `${name} (${aliases.join(", ")})` : name };
}

async function ask(solution: Uri, offered: Problem[], earlier?: Choice): Promise<Choice | undefined> {
  const others = offered.filter(({ name }) => name !== earlier?.address);
  const items: (QuickPickItem & { choice?: Choice })[] = [
    // One Main.java often serves problem after problem, so the last answer is offered and not assumed.
    ...(earlier ? [{ label: earlier.label, description: say("as last time"), choice: earlier }] : []),
    ...others.map((problem) => ({ label: choiceOf(problem).label, detail: problem.title, choice: choiceOf(problem) })),
    { label: say("$(file) A problem of your own…"), detail: say("Choose its .sim file."), alwaysShow: true },
  ];
  const title = say("Which problem does {0} solve?", basename(solution.fsPath));
  const picked = await window.showQuickPick(items, { title, matchOnDetail: language() === "ko", placeHolder: say("Its name or number") });
  if (!picked || picked.choice) return picked?.choice;
  const [file] = (await window.showOpenDialog({ title, defaultUri: Uri.joinPath(solution, ".."), filters: { Problems: ["sim"] } })) ?? [];
  return file && { address: file.fsPath, label: basename(file.fsPath) };
}

export async function chooseProblem(program: string, solution: Uri, memory: Memento, mustAsk: boolean): Promise<Choice | undefined> {
  const key = `problem of ${solution.toString()}`;
  const all = await problems(program);
  const { certain, likely } = guess(solution.fsPath, all);
  const earlier = memory.get<Choice>(key);
  if (!mustAsk && certain) return earlier ?? choiceOf(certain);

  const choice = await ask(solution, [...new Set([...likely, ...all])], earlier);
  if (choice) await memory.update(key, choice);
  return choice;
}
