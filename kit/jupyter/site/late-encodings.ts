// In place of jschardet and iconv-lite on the site. They take 1 MB, and few students have a file that is not UTF-8.
import { PageConfig } from "@jupyterlab/coreutils";
import { OPTIONS } from "../extension/config";
import type * as Script from "./encodings-main";

type Encodings = typeof Script;

const address = PageConfig.getBaseUrl() + PageConfig.getOption(OPTIONS.encodingsScript);
let keptCode: string | undefined;
let loaded: Encodings | undefined;

/** Takes the script from what is kept for use offline, if it is there yet. */
export async function readKeptEncodings(): Promise<void> {
  try {
    keptCode ??= await (await caches.match(address, { ignoreVary: true }))?.text();
  } catch {
    // This browser keeps nothing, so the site works only online.
  }
}

/** The page waits for this, as text is decoded in many places that cannot await. It can happen only until the site is kept. */
function downloadedCode(): string {
  const request = new XMLHttpRequest();
  try {
    request.open("GET", address, false);
    request.send();
    if (request.status !== 200) throw new Error(`status ${request.status}`);
    return request.responseText;
  } catch (cause) {
    throw new Error(
      "One of your files is not saved as UTF-8, and reading it needs a connection. Check that you are online, and reload this page. Your work is kept.",
      { cause },
    );
  }
}

function encodings(): Encodings {
  if (loaded) return loaded;
  const module = { exports: {} as Encodings };
  const run = (0, eval)(`(module) => {${keptCode ?? downloadedCode()}\n}`) as (
    module: object,
  ) => void;
  run(module);
  return (loaded = module.exports);
}

export const detect: Encodings["detect"] = (...args) => encodings().detect(...args);
export const decode: Encodings["decode"] = (...args) => encodings().decode(...args);
export const encode: Encodings["encode"] = (...args) => encodings().encode(...args);
