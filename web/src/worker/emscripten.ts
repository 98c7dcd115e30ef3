// As much of Pyodide's own module as is used here. Its public calls would not survive a killed run.

export interface FileNode {
  mode: number;
}

export interface Stream {
  node: FileNode;
  position: number;
}

export interface FileSystem {
  streams: (Stream | null)[];
  open(path: string, flags: string): Stream;
  close(stream: Stream): void;
  write(stream: Stream, bytes: Int8Array, start: number, length: number, ...rest: unknown[]): number;
  writeFile(path: string, text: string): void;
  readFile(path: string): Uint8Array;
  readdir(path: string): string[];
  lstat(path: string): FileNode;
  isDir(mode: number): boolean;
  isFile(mode: number): boolean;
  mkdirTree(path: string): void;
  chdir(path: string): void;
  symlink(target: string, path: string): void;
  unlink(path: string): void;
  rmdir(path: string): void;
}

export interface Emscripten {
  FS: FileSystem;
  HEAPU8: Uint8Array;
  stackSave(): number;
  stackRestore(top: number): void;
  stringToNewUTF8(text: string): number;
  _sbrk(bytes: number): number;
  _PyRun_SimpleString(code: number): number;
}

export interface Pyodide {
  _module: Emscripten;
  runPython(code: string): unknown;
  setInterruptBuffer(signals: object): void;
  unregisterJsModule(name: string): void;
}
