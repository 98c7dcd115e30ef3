// What `build.js` puts into the bundles.

/** The address of each file that is fetched by the page's code. */
declare const FILES: Record<"worker" | "core" | "script" | "wasm" | "library", string>;
/** For the service worker: the files without which the page does not open, and all that it has. */
declare const FIRST_FILES: string[];
declare const ALL_FILES: string[];
declare const PYODIDE_LOCK: string;

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "*.embed.html" {
  const text: string;
  export default text;
}
