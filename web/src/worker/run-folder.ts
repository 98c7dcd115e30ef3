// The files and the streams of one run.

import type { FileSystem, Stream } from "./emscripten.ts";

const ROOT = "/run";
/** Deep enough that `../input.txt` stays inside. */
const FOLDER = `${ROOT}/run/run/run/run`;
const STREAMS = ["stdin", "stdout", "stderr"];

export class RunFolder {
  readonly stdin: Stream;
  readonly stdout: Stream;
  readonly stderr: Stream;
  readonly #files: FileSystem;
  readonly #given: Set<string>;

  /** Once, so that a solution may open its streams by their names. */
  static prepare(files: FileSystem): void {
    for (const name of STREAMS) {
      files.unlink(`/dev/${name}`);
      files.symlink(`${ROOT}/${name}`, `/dev/${name}`);
    }
  }

  constructor(files: FileSystem, stdin: string, contents: [path: string, text: string][]) {
    this.#files = files;
    this.#given = new Set(contents.map(([path]) => path));
    for (const stream of files.streams) if (stream) files.close(stream);
    files.mkdirTree(FOLDER);
    files.chdir(FOLDER);
    for (const [path, text] of contents) {
      try {
        files.mkdirTree(`${FOLDER}/${path}`.replace(/\/[^/]*$/, ""));
        files.writeFile(path, text);
      } catch {
        // A guessed name may be none that a file can have.
      }
    }
    files.writeFile(`${ROOT}/stdin`, stdin);
    // With all others closed, these get the descriptors 0, 1 and 2.
    this.stdin = files.open(`${ROOT}/stdin`, "r");
    this.stdout = files.open(`${ROOT}/stdout`, "w");
    this.stderr = files.open(`${ROOT}/stderr`, "w");
  }

  /** Removes it, and gives the files that the run has added to its working folder. */
  close(): Record<string, string> {
    const [files, added] = [this.#files, new Map<string, string>()];
    const remove = (path: string) => {
      const { mode } = files.lstat(path);
      if (files.isDir(mode)) {
        for (const name of files.readdir(path)) if (name !== "." && name !== "..") remove(`${path}/${name}`);
        files.rmdir(path);
        return;
      }
      const name = path.slice(FOLDER.length + 1);
      if (files.isFile(mode) && path.startsWith(`${FOLDER}/`) && !this.#given.has(name)) added.set(name, new TextDecoder().decode(files.readFile(path)));
      files.unlink(path);
    };
    files.chdir("/");
    remove(ROOT);
    return Object.fromEntries(added);
  }
}
