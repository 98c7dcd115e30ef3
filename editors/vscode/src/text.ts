// Keeps other people's text as text.

/** For a notification, which would make a link, even to a command, of `[words](address)`. */
export function plain(text: string): string {
  return text.replaceAll("](", "]\u200B(");
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A page that shows monospace text, and can run nothing. */
export function pageOf(text: string): string {
  const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return `<!doctype html>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<pre style="font: var(--vscode-editor-font-size) var(--vscode-editor-font-family)">\n${escaped}</pre>`;
}
