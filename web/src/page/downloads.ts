// Fetches the large files. They are packed with xz, which saves over a quarter on any host's gzip.

import { XzReadableStream } from "xz-decompress";
import { openCache } from "../cache.ts";
import { Trouble } from "./trouble.ts";
import { say } from "./words.ts";

/** A download that has brought nothing for so long has failed. */
const STALLED = 30_000;

const begun = new Map<string, Promise<ArrayBuffer>>();

/** One that has failed is tried again when it is next asked for. */
export function download(name: keyof typeof FILES): Promise<ArrayBuffer> {
  const file = FILES[name];
  const bytes = begun.get(file) ?? unpacked(file).catch(() => {
    begun.delete(file);
    throw new Trouble(say("download_failed"));
  });
  begun.set(file, bytes);
  return bytes;
}

async function unpacked(file: string): Promise<ArrayBuffer> {
  const packed = await fetched(file);
  const bytes = await (await whole(new XzReadableStream(packed.stream()))).arrayBuffer();
  // Only what has unpacked is kept, and the page works where nothing can be.
  void keep(file, packed).catch(() => undefined);
  return bytes;
}

async function keep(file: string, packed: Blob): Promise<void> {
  const cache = await openCache();
  if (!(await cache.match(file))) await cache.put(file, new Response(packed));
}

async function fetched(file: string): Promise<Blob> {
  const stop = new AbortController();
  let timer = 0;
  const waitAnew = () => {
    clearTimeout(timer);
    timer = window.setTimeout(() => stop.abort(), STALLED);
  };
  waitAnew();
  try {
    return await whole((await fetch(file, { signal: stop.signal })).body, waitAnew);
  } finally {
    clearTimeout(timer);
  }
}

async function whole(stream: ReadableStream<Uint8Array> | null, onPart?: () => void): Promise<Blob> {
  const [reader, parts] = [stream?.getReader(), new Array<BlobPart>()];
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    parts.push(part.value.slice());
    onPart?.();
  }
  return new Blob(parts);
}
