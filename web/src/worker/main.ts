// A worker: the core, and Python once it has been sent. It can fetch nothing, so the page sends both.

import { ask, initSync } from "../../built/playground.js";
import type { Answer, News, Order } from "../protocol.ts";
import { Python, type Task } from "./python.ts";

let python: Python | undefined;

async function obey(order: Order): Promise<unknown> {
  if ("request" in order) return JSON.parse(ask(JSON.stringify(order.request)));
  if ("core" in order) initSync({ module: await WebAssembly.compile(order.core) });
  else python = await Python.load(order.python);
  return null;
}

function serve(port: MessagePort): void {
  const send = (message: News | Answer) => port.postMessage(message);
  const host = {
    tell: (news: string) => send(JSON.parse(news) as News),
    launch(json: string): string {
      const task = JSON.parse(json) as Task;
      send({ running: { input: task.stdin, milliseconds: task.milliseconds } });
      const outcome = python?.run(task);
      send({ running: null });
      return JSON.stringify(outcome);
    },
  };
  Object.assign(globalThis, { host });

  let last = Promise.resolve();
  port.onmessage = ({ data }: MessageEvent<Order>) => {
    last = last.then(() => obey(data)).then((reply) => send({ reply }), (error: unknown) => send({ crash: String(error) }));
  };
}

onmessage = ({ ports }) => ports.forEach(serve);
