// A link carries texts in its fragment, which no browser sends to a host.

import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { toast } from "./dom.ts";
import { MOST_CHARACTERS } from "./editor.ts";
import { Trouble } from "./trouble.ts";
import { say } from "./words.ts";

const FIELDS = ["problem", "solution", "input", "script"] as const;
/** Some browsers, and most places where a link is pasted, take no longer one. */
const LONGEST_LINK = 60_000;

export type Carried = Partial<Record<(typeof FIELDS)[number], string>>;

export async function copyLink(job: string, carried: Carried): Promise<void> {
  const packed = deflateSync(strToU8(JSON.stringify(carried)), { level: 9 });
  if (packed.length * (4 / 3) > LONGEST_LINK) throw new Trouble(say("link_too_long"));
  const data = btoa(strFromU8(packed, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const link = new URL(`#${job}/${data}`, location.origin + location.pathname).href;
  try {
    await navigator.clipboard.writeText(link);
    toast(say("link_copied"));
  } catch {
    // There is no clipboard on a site without HTTPS.
    history.replaceState(null, "", link);
    toast(say("link_in_address"));
  }
}

/** What follows the job's name in a fragment. */
export function unpacked(data: string): Carried {
  try {
    const packed = strToU8(atob(data.slice(0, LONGEST_LINK).replaceAll("-", "+").replaceAll("_", "/")), true);
    const all = JSON.parse(strFromU8(inflateSync(packed, { out: new Uint8Array(4 * MOST_CHARACTERS) }))) as Record<string, unknown>;
    return Object.fromEntries(FIELDS.filter((field) => typeof all[field] === "string").map((field) => [field, all[field]]));
  } catch {
    throw new Trouble(say("link_broken"));
  }
}
