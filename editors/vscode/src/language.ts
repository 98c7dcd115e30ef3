// The extension's own words, in the editor's language. They are keyed by their English, as `vscode.l10n` has
// them, but need no editor to run in.

import korean from "./korean.json";

let spoken: "en" | "ko" = "en";

/** For a tag such as `ko` or `en-GB`. */
export function speak(tag: string): void {
  spoken = /^ko\b/i.test(tag) ? "ko" : "en";
}

/** As `--lang` takes it. */
export function language(): "en" | "ko" {
  return spoken;
}

/** It does not compile without its Korean. `{0}` stands for the first value. */
export function say(english: keyof typeof korean, ...values: (string | number)[]): string {
  return (spoken === "ko" ? korean[english] : english).replace(/\{(\d)\}/g, (_, index: string) => String(values[Number(index)]));
}
