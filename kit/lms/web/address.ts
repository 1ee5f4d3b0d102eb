// An assignment's address, as an instructor copies it from the browser.
import fs from "node:fs";
import { InputError, listed } from "../../../grader/base";
import { fromUser } from "../../../grader/node";
import type { Api } from "../api";
import type { Lms } from "../lms";
import { SYSTEMS } from "../systems";
import { isSafe } from "./origins";

export interface Address {
  lms: Lms;
  api: Api;
  /** Nothing else of what was typed is kept or shown, since that may hold a secret. */
  address: string;
}

const SCHEME = /^https?:\/\//i;

/** Some browsers show an address without its "https://". */
export function isAddress(typed: string): boolean {
  const isBare = /^[\w-]+(\.[\w-]+)+\/(.*\/)?(mod|courses)\//.test(typed);
  return SCHEME.test(typed) || (isBare && !fs.existsSync(fromUser(typed)));
}

export function addressOf(typed: string): Address {
  const url = URL.parse(SCHEME.test(typed) ? typed : `https://${typed}`);
  for (const lms of SYSTEMS) {
    const address = url && lms.api?.addressIn(url);
    if (!address || !lms.api) continue;
    if (!isSafe(url, url))
      throw new InputError(
        `${address} is plain http, on which others could read your token. Use its https address.`,
      );
    return { lms, api: lms.api, address };
  }
  const patterns = SYSTEMS.flatMap(({ title, api }) => (api ? `${api.example} in ${title}` : []));
  throw new InputError(
    `That is not the address of an assignment. Open the assignment's own page, and copy its address, in quotes. It looks like ${listed(patterns, "or")}. For any other system, download the hand-ins and give the zip.`,
  );
}
