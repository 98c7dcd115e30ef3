// Keeps the site for use offline. Every file but the page has its contents' hash in its name.

import { openCache } from "./cache.ts";

interface Waiting extends Event {
  waitUntil(work: Promise<unknown>): void;
}
interface Fetching extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
}
declare function skipWaiting(): Promise<void>;

/** On a network that hardly answers, the kept page is shown after this long. */
const PATIENCE = 4000;
const PAGE = new URL(".", location.href).href;

/** The page comes last, so that the one which is kept always has its files. */
async function install(): Promise<void> {
  const cache = await openCache();
  await Promise.all(FIRST_FILES.map(async (file) => (await cache.match(file)) ?? cache.add(file)));
  await cache.add(new Request(PAGE, { cache: "reload" }));
  await skipWaiting();
}

async function dropOldFiles(): Promise<void> {
  const [cache, wanted] = [await openCache(), new Set([PAGE, ...ALL_FILES.map((file) => PAGE + file)])];
  for (const request of await cache.keys()) if (!wanted.has(request.url)) await cache.delete(request);
}

/** The network is asked first for the page, which brings a new release with it. */
async function respond(request: Request): Promise<Response> {
  const cache = await openCache();
  if (request.mode !== "navigate") return (await cache.match(request)) ?? fetch(request);
  const kept = await cache.match(PAGE);
  if (!kept) return fetch(request);
  const fresh = await fetch(request.url, { cache: "no-cache", redirect: "manual", signal: AbortSignal.timeout(PATIENCE) }).catch(() => kept);
  return fresh.status >= 500 ? kept : fresh;
}

addEventListener("install", (event) => (event as Waiting).waitUntil(install()));
addEventListener("activate", (event) => (event as Waiting).waitUntil(dropOldFiles()));
addEventListener("fetch", (event) => (event as Fetching).respondWith(respond((event as Fetching).request)));
