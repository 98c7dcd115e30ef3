// A worker with the core in it. It lives in a frame that has no origin and may fetch nothing, so a
// solution can reach neither the page's storage nor the network. To stop it is to remove that frame.

import type { Answer, Jobs, News, Order, Shown } from "../protocol.ts";
import { download } from "./downloads.ts";
import SANDBOX from "./sandbox.embed.html";
import { Refusal, Stopped, Trouble } from "./trouble.ts";
import { say } from "./words.ts";

/** Only a check may take longer, and that can be stopped. */
const PATIENCE_SECONDS = 45;

interface Waiting {
  resolve: (reply: unknown) => void;
  reject: (error: Error) => void;
  listen?: (news: News) => void;
}

/** Counts only the time for which the page is awake. It gives a way to call it off. */
export function afterSeconds(seconds: number, act: () => void): () => void {
  const timer = setInterval(() => {
    if (--seconds > 0) return;
    clearInterval(timer);
    act();
  }, 1000);
  return () => clearInterval(timer);
}

class Sandbox {
  readonly #frame = Object.assign(document.createElement("iframe"), { hidden: true, srcdoc: SANDBOX });
  readonly #channel = new MessageChannel();
  readonly #waiting: Waiting[] = [];
  /** Settles once the worker has been sent all that was asked for so far. */
  #sent: Promise<unknown>;
  #panic = "";
  hasPython = false;
  isClosed = false;

  constructor() {
    this.#frame.sandbox.add("allow-scripts");
    const loaded = new Promise((resolve) => (this.#frame.onload = resolve));
    document.body.append(this.#frame);
    this.#channel.port1.onmessage = ({ data }: MessageEvent<News | Answer>) => this.#hear(data);
    this.#sent = Promise.all([download("worker"), loaded]).then(([script]) => this.#frame.contentWindow?.postMessage(script, "*", [this.#channel.port2]));
    // If this fails, so does every later order, which tells of it.
    this.send(download("core").then((core) => ({ core }))).catch(() => undefined);
  }

  send(order: Order | Promise<Order>, listen?: (news: News) => void): Promise<unknown> {
    this.#sent = Promise.all([order, this.#sent]).then(([it]) => this.#channel.port1.postMessage(it));
    this.#sent.catch((error: unknown) => this.close(error as Error));
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject, listen }));
  }

  close(reason: Error): void {
    this.isClosed = true;
    this.#channel.port1.close();
    this.#frame.remove();
    for (const { reject } of this.#waiting.splice(0)) reject(reason);
  }

  #hear(message: News | Answer): void {
    if ("reply" in message) this.#waiting.shift()?.resolve(message.reply);
    else if ("crash" in message) this.close(new Trouble(say("crashed", { detail: this.#panic || message.crash })));
    else if ("panic" in message) this.#panic = message.panic;
    else this.#waiting[0]?.listen?.(message);
  }

  get isBusy(): boolean {
    return this.#waiting.length > 0;
  }
}

/** It starts when it is first asked, and again after it has been stopped. */
export class Core {
  #sandbox?: Sandbox;

  async ask<Job extends keyof Jobs>(job: Job, given: Jobs[Job][0], listen?: (news: News) => void): Promise<Jobs[Job][1]> {
    const sandbox = this.#open();
    const answered = sandbox.send({ request: { job, ...given } }, listen);
    if (job !== "check") void this.#limit(sandbox, answered);
    const reply = await answered;
    const refusal = (reply as { refusal?: Shown } | null)?.refusal;
    if (refusal) throw new Refusal(refusal);
    return reply as Jobs[Job][1];
  }

  /** Gets Python, unless it is there. `onStart` is called once that has been downloaded. */
  async loadPython(onStart: () => void): Promise<void> {
    const sandbox = this.#open();
    if (sandbox.hasPython) return;
    const files = Promise.all([download("script"), download("wasm"), download("library")]);
    await sandbox.send(files.then(([script, wasm, library]) => {
      if (!sandbox.isClosed) onStart();
      return { python: { script, wasm, library } };
    }));
    sandbox.hasPython = true;
  }

  /** Ends whatever it is doing. An idle one is left as it is. */
  stop(reason: Error = new Stopped()): void {
    if (this.#sandbox?.isBusy) this.#sandbox.close(reason);
  }

  #open(): Sandbox {
    if (!this.#sandbox || this.#sandbox.isClosed) this.#sandbox = new Sandbox();
    return this.#sandbox;
  }

  /** The time of a slow download does not count. */
  async #limit(sandbox: Sandbox, answered: Promise<unknown>): Promise<void> {
    await download("core").catch(() => undefined);
    const callOff = afterSeconds(PATIENCE_SECONDS, () => sandbox.close(new Trouble(say("too_long", { seconds: PATIENCE_SECONDS }))));
    answered.then(callOff, callOff);
  }
}

/** For what takes no time: editing, searching and reading files. */
export const quick = new Core();
