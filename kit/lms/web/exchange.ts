// One request and its whole reply, with limits on its time and size.
import { codeOf, messageOf } from "../../../grader/base";
import { inMegabytes } from "../../../grader";
import { LmsError } from "./lms-error";

export interface Reply {
  url: URL;
  status: number;
  headers: Headers;
  body: Buffer;
}

/** A failure after which another try may work. */
export class Setback extends Error {
  /** @param message words that can follow the LMS's name */
  public constructor(
    public readonly kind: "lost" | "silent" | "throttled",
    message: string,
    public readonly waitMs: number = 0,
  ) {
    super(message);
  }
}

/** Trying again would not help with these. */
function lastingTrouble(code: string): string | undefined {
  if (code === "ENOTFOUND") return "there is no such site. Check the address, and your connection";
  if (/^ERR_SSL_/.test(code)) return "it does not answer in https. Check the address";
  return /CERT|SIGNATURE/.test(code)
    ? "its certificate is not trusted. If your school has its own authority, set NODE_EXTRA_CA_CERTS to that authority's file"
    : undefined;
}

function isThrottled({ status, body }: Reply): boolean {
  return status === 429 || (status === 403 && body.includes("Rate Limit Exceeded"));
}

/** Retry-After is in seconds, or a date. */
function waitOf({ headers }: Reply): number {
  const after = headers.get("retry-after") ?? "";
  return (/^\d+$/.test(after) ? 1000 * Number(after) : Date.parse(after) - Date.now()) || 0;
}

/** It follows no redirect. @param limits `silenceMs` counts from the last bytes that came */
export async function exchange(
  url: URL,
  init: RequestInit,
  limits: { silenceMs: number; mostBytes: number },
): Promise<Reply> {
  const stop = new AbortController();
  const silence = setTimeout(() => stop.abort(), limits.silenceMs);
  let reply: Reply;
  try {
    const response = await fetch(url, { ...init, redirect: "manual", signal: stop.signal });
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
      silence.refresh();
      chunks.push(chunk);
      if ((size += chunk.length) > limits.mostBytes)
        throw new LmsError("refused", `It is larger than ${inMegabytes(limits.mostBytes)}.`);
    }
    const { status, headers } = response;
    reply = { url, status, headers, body: Buffer.concat(chunks) };
  } catch (error) {
    if (error instanceof LmsError) throw error;
    if (stop.signal.aborted)
      throw new Setback("silent", `gave no answer for ${limits.silenceMs / 1000} seconds`);
    const cause = (error as Error).cause ?? error;
    const lasting = lastingTrouble(codeOf(cause) ?? "");
    if (lasting) throw new LmsError("stopped", `Cannot reach ${url.host}: ${lasting}.`);
    throw new Setback("lost", `cannot be reached (${codeOf(cause) ?? messageOf(cause)})`);
  } finally {
    clearTimeout(silence);
  }
  if (isThrottled(reply))
    throw new Setback("throttled", "keeps asking us to slow down", waitOf(reply));
  if ([502, 503, 504].includes(reply.status))
    throw new Setback("lost", `is not available (HTTP ${reply.status})`, waitOf(reply));
  return reply;
}
