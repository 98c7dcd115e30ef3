// Makes Pyodide act as a process. Each run starts from the same copy of its memory, so nothing is
// left of the run before, and a run can be ended at any point by throwing through it.

import type { PythonFiles } from "../protocol.ts";
import type { Emscripten, Pyodide, Stream } from "./emscripten.ts";
import LAUNCHER from "./launcher.py";
import { RunFolder } from "./run-folder.ts";

declare function importScripts(address: string): void;
declare function loadPyodide(settings: object): Promise<Pyodide>;

/** As in `web/core/python.rs`. */
export interface Task {
  words: string[];
  variables: [string, string][];
  files: [path: string, text: string][];
  stdin: string;
  milliseconds: number;
  megabytes: number;
  mostOutput: number;
  fileMegabytes: number;
}

type Ending = { Exited: number } | { Crashed: { Signal: string } } | "TimedOut" | "OutOfMemory" | "PrintedTooMuch" | "WroteTooMuch";

const MEGABYTE = 1 << 20;
const KEPT_STDERR = MEGABYTE;
/** `watch.py` takes `SIGVTALRM` as its clock. Python ignores it unless it has been given a handler. */
const [TICK_SIGNAL, TICK_MILLISECONDS] = [26, 10];
/** Python asks for signals far more often than the time needs to be read. */
const POLLS_A_LOOK = 8;

class Killed extends Error {
  constructor(readonly ending: Ending) {
    super("the run has met a limit");
  }
}

/** The limits of the run that is going on, and what it has written. */
class Monitor {
  readonly started = performance.now();
  readonly stdout: Int8Array[] = [];
  readonly stderr: Int8Array[] = [];
  readonly #bytes = { stdout: 0, stderr: 0, files: 0 };
  isLate = false;
  #polls = 0;
  #lastTick = this.started;

  constructor(readonly task: Task, readonly folder: RunFolder) {}

  /** Whether it is time for a tick. */
  poll(): boolean {
    if (++this.#polls % POLLS_A_LOOK) return false;
    const now = performance.now();
    this.isLate = now - this.started > this.task.milliseconds;
    if (now - this.#lastTick < TICK_MILLISECONDS) return false;
    this.#lastTick = now;
    return true;
  }

  /** Says whether it has taken the bytes, which otherwise go to a file. */
  takes({ node }: Stream, bytes: Int8Array): boolean {
    const counts = this.#bytes;
    if (node === this.folder.stdout.node) {
      this.stdout.push(bytes.slice(0, this.task.mostOutput - counts.stdout));
      if ((counts.stdout += bytes.length) > this.task.mostOutput) throw new Killed("PrintedTooMuch");
    } else if (node === this.folder.stderr.node) {
      this.stderr.push(bytes.slice(-KEPT_STDERR));
      counts.stderr += Math.min(bytes.length, KEPT_STDERR);
      if (counts.stderr > 2 * KEPT_STDERR) {
        const end = joined(this.stderr.splice(0)).slice(-KEPT_STDERR);
        this.stderr.push(end);
        counts.stderr = end.length;
      }
    } else {
      if (isPlainFile(node.mode) && (counts.files += bytes.length) > this.task.fileMegabytes * MEGABYTE) throw new Killed("WroteTooMuch");
      return false;
    }
    return true;
  }
}

const isPlainFile = (mode: number) => (mode & 0o170000) === 0o100000;

function joined(parts: Int8Array[]): Int8Array {
  const whole = new Int8Array(parts.reduce((length, part) => length + part.length, 0));
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}

/** Firefox has its own kind of error for it. */
const isStackOverflow = (error: unknown) => error instanceof RangeError || (error instanceof Error && error.name === "InternalError");

function endingBy(error: unknown): Ending {
  if (error instanceof Killed) return error.ending;
  const { status } = error as { status?: number };
  return status === undefined ? { Crashed: { Signal: String(error) } } : { Exited: status & 255 };
}

export class Python {
  readonly #module: Emscripten;
  readonly #launch: number;
  readonly #stack: number;
  readonly #memory: Uint8Array;
  #monitor?: Monitor;

  static async load({ script, wasm, library }: PythonFiles): Promise<Python> {
    importScripts(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
    const serve = (address: URL) => new Response(address.pathname.endsWith(".wasm") ? wasm : library, { headers: { "Content-Type": "application/wasm" } });
    Object.assign(globalThis, { fetch: (address: URL) => Promise.resolve(serve(address)) });
    const pyodide = await loadPyodide({ indexURL: "memory:/", lockFileContents: PYODIDE_LOCK, jsglobals: Object.create(null) as object });
    for (const name of ["js", "pyodide_js"]) pyodide.unregisterJsModule(name);
    return new Python(pyodide);
  }

  private constructor(pyodide: Pyodide) {
    const module = (this.#module = pyodide._module);
    module.FS.writeFile("/tmp/tilesim_launcher.py", LAUNCHER);
    pyodide.runPython("import sys; sys.path.insert(0, '/tmp'); import tilesim_launcher");
    RunFolder.prepare(module.FS);
    this.#watch(pyodide);
    this.#launch = module.stringToNewUTF8("tilesim_launcher.launch()");
    this.#stack = module.stackSave();
    this.#memory = module.HEAPU8.slice(0, module._sbrk(0));
  }

  /** Has each poll for signals, each write and each growth of the memory pass the monitor. */
  #watch(pyodide: Pyodide): void {
    const [module, monitor] = [this.#module, () => this.#monitor];
    const signals = Object.defineProperty({}, 0, { get: () => (monitor()?.poll() ? TICK_SIGNAL : 0), set: () => undefined });
    pyodide.setInterruptBuffer(signals);
    // Pyodide catches what is thrown as it reads a signal, but not as it first looks for the buffer.
    Object.defineProperty(module, "Py_EmscriptenSignalBuffer", {
      get: () => {
        if (monitor()?.isLate) throw new Killed("TimedOut");
        return signals;
      },
    });

    const write = module.FS.write.bind(module.FS);
    module.FS.write = (stream, bytes, start, length, ...rest) =>
      this.#monitor?.takes(stream, bytes.subarray(start, start + length)) ? length : write(stream, bytes, start, length, ...rest);

    const { grow } = WebAssembly.Memory.prototype as { grow: (this: WebAssembly.Memory, pages: number) => number };
    const allowed = () => this.#memory.length + (this.#monitor?.task.megabytes ?? Infinity) * MEGABYTE;
    WebAssembly.Memory.prototype.grow = function (pages: number) {
      // Python takes the refusal as a `MemoryError`.
      if (this.buffer.byteLength + pages * 65536 > allowed()) throw new Killed("OutOfMemory");
      return grow.call(this, pages);
    };
  }

  run(task: Task): object {
    const module = this.#module;
    module.HEAPU8.set(this.#memory);
    module.stackRestore(this.#stack);
    const folder = new RunFolder(module.FS, task.stdin, task.files);
    module.FS.writeFile("/run/task.json", JSON.stringify([task.words, task.variables]));

    const monitor = (this.#monitor = new Monitor(task, folder));
    // The launcher ends by exiting, so to return is to have failed.
    let [ending, isTooDeep]: [Ending, boolean] = [{ Exited: 1 }, false];
    try {
      module._PyRun_SimpleString(this.#launch);
    } catch (error) {
      [ending, isTooDeep] = [endingBy(error), isStackOverflow(error)];
    }
    this.#monitor = undefined;

    const milliseconds = performance.now() - monitor.started;
    // The memory does not shrink, so a run may have used what an earlier one was allowed.
    const memory = (module._sbrk(0) >>> 0) - this.#memory.length;
    const [stdout, stderr] = [monitor.stdout, monitor.stderr].map((parts) => new TextDecoder().decode(joined(parts)));
    const run = {
      ending: memory > task.megabytes * MEGABYTE ? "OutOfMemory" : ending,
      stdout,
      stderr,
      time: { secs: Math.floor(milliseconds / 1000), nanos: Math.floor((milliseconds % 1000) * 1e6) },
      // Its objects are smaller than a judge's, so this figure would mislead.
      memory: 0,
      has_read_stdin: folder.stdin.position > 0,
    };
    return { run, files: folder.close(), isTooDeep };
  }
}
