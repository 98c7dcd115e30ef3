// The browser's storage, which may be full or forbidden. Several sites may share one host.

const PREFIX = `tilesim ${new URL(".", location.href).pathname} `;

type Area = "localStorage" | "sessionStorage";

function attempt<T>(work: () => T, otherwise: T): T {
  try {
    return work();
  } catch {
    return otherwise;
  }
}

export const read = (kind: Area, key: string): string | null => attempt(() => window[kind].getItem(PREFIX + key), null);
/** Says whether there was room. */
export const write = (kind: Area, key: string, text: string): boolean => attempt(() => (window[kind].setItem(PREFIX + key, text), true), false);
export const erase = (kind: Area, key: string): void => attempt(() => window[kind].removeItem(PREFIX + key), undefined);

/** The keys of `localStorage` that have this start. */
export function keys(start: string): string[] {
  const all = attempt(() => Object.keys(localStorage), []);
  return all.filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice(PREFIX.length));
}

/** What this tab has chosen, or else what was last chosen in any. */
export const recall = (key: string): string | null => read("sessionStorage", key) ?? read("localStorage", key);

export function remember(key: string, text: string): void {
  write("sessionStorage", key, text);
  write("localStorage", key, text);
}
