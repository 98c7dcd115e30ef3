/** The site's own, which the page and its service worker share. Another may lie on the same host. */
export const openCache = (): Promise<Cache> => caches.open(`tilesim ${new URL(".", location.href).pathname}`);
