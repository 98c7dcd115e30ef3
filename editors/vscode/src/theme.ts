// A replay is light or dark as the system is. In the editor it should be as the editor is.

export function themed(page: string, isDark: boolean): string {
  // Only the first of each is replaced, which comes before any of the user's text.
  return page
    .replace('<meta name="color-scheme" content="light dark">', `<meta name="color-scheme" content="${isDark ? "dark" : "light"}">`)
    .replace("@media (prefers-color-scheme: dark)", isDark ? "@media all" : "@media not all");
}
