// The one way to an LMS. It holds the token, and gives it to no other origin.
// The LMSs' client libraries follow redirects and uploads by themselves, so they could not promise that.
import { setTimeout as wait } from "node:timers/promises";
import pLimit from "p-limit";
import pRetry from "p-retry";
import * as v from "valibot";
import { oneLine, shortened } from "../../../grader/base";
import { MB } from "../../../grader";
import { remark } from "../../common/output";
import { exchange, Setback } from "./exchange";
import type { Reply } from "./exchange";
import { LmsError } from "./lms-error";
import { isSafe } from "./origins";

export interface Request {
  url: string;
  /** The request as it goes to the LMS's own origin. Any other origin gets `plain`. */
  signed?(token: string): RequestInit;
  /** The default is a GET. */
  plain?: RequestInit;
  /** Whether it would do harm to send it twice. */
  isOnce?: boolean;
  mostBytes?: number;
}

export interface Patience {
  silenceMs: number;
  /** Each later wait is twice as long. */
  firstWaitMs: number;
}

/** How many requests are under way at once, until the LMS asks for fewer. */
export const AT_ONCE = 4;

const USUAL: Patience = { silenceMs: 120_000, firstWaitMs: 250 };
const MOST_TRIES = { lost: 7, silent: 2, throttled: 11 };
const LONGEST_WAIT_MS = 60_000;
const MOST_REDIRECTS = 8;
const MOST_REPLY_BYTES = 200 * MB;

export class Site {
  private readonly inTurn = pLimit(AT_ONCE);
  /** Once it is set, the requests that wait fail at once. */
  private failure: LmsError | undefined;
  /** Truly private, so that not even a dump of this object shows it. */
  readonly #token: string;

  public constructor(
    public readonly title: string,
    private readonly home: URL,
    token: string,
    private readonly patience: Patience = USUAL,
  ) {
    this.#token = token;
  }

  /** The LMS's own words, fit for a message. */
  public quoted(text: string): string {
    return `"${shortened(oneLine(text.replaceAll(this.#token, "…")), 300)}"`;
  }

  public isHome(url: string): boolean {
    return URL.parse(url, this.home.href)?.origin === this.home.origin;
  }

  /** It follows no redirect, and tries again while that may help. */
  public ask(request: Request): Promise<Reply> {
    return this.inTurn(async () => {
      const url = this.checked(request.url);
      const { signed, plain = {}, isOnce, mostBytes = MOST_REPLY_BYTES } = request;
      const init = signed && this.isHome(url.href) ? signed(this.#token) : plain;
      const { silenceMs, firstWaitMs } = this.patience;
      const mayRetry = (error: unknown): error is Setback =>
        error instanceof Setback && (!isOnce || error.kind === "throttled");
      try {
        return await pRetry(
          () =>
            this.failure
              ? Promise.reject(this.failure)
              : exchange(url, init, { silenceMs, mostBytes }),
          {
            retries: Infinity,
            minTimeout: firstWaitMs,
            maxTimeout: LONGEST_WAIT_MS,
            shouldRetry: async ({ error, attemptNumber }) =>
              mayRetry(error) && attemptNumber < MOST_TRIES[error.kind] && this.backOff(error),
          },
        );
      } catch (error) {
        if (!(error instanceof Setback)) throw error;
        const what = `${this.title} at ${url.host} ${error.message}.`;
        if (!mayRetry(error)) throw new LmsError("unsure", what);
        throw (this.failure ??= new LmsError(
          "stopped",
          `${what} Check the address and your connection, and run the same command to go on.`,
        ));
      }
    });
  }

  /** For a file, which may be kept on another host. */
  public async follow(request: Request): Promise<Reply> {
    let reply = await this.ask(request);
    for (let count = 0; count < MOST_REDIRECTS; count++) {
      const url = redirectOf(reply);
      if (url === undefined) return reply;
      reply = await this.ask({ ...request, url });
    }
    throw new LmsError("refused", `${this.title} redirects in a circle.`);
  }

  /** @throws LmsError if the reply is not what the API is known to give */
  public understood<Schema extends v.GenericSchema>(
    schema: Schema,
    data: unknown,
    what: string,
  ): v.InferOutput<Schema> {
    const { success, output, issues } = v.safeParse(schema, data);
    if (success) return output;
    throw new LmsError(
      "stopped",
      `${this.title}'s reply to ${what} is not in the form that Bullseye knows, at ${this.quoted(v.getDotPath(issues[0]) ?? "its top")}. Download the hand-ins, and give class the zip.`,
    );
  }

  /** For a reply that is a redirect or a web page, where the API should have answered. */
  public noApi(reply: Reply): LmsError {
    const moved = URL.parse(redirectOf(reply) ?? "");
    const what = moved
      ? `redirects to ${this.quoted(moved.origin + moved.pathname)}, and your token does not follow a redirect`
      : `answers with HTTP ${reply.status}, and not as ${this.title}'s API does`;
    return new LmsError(
      "stopped",
      `${this.home.host} ${what}. Log in, open the assignment, and copy the address that the browser then shows. If that is the one that you gave, ask your ${this.title} administrator whether its API can be reached from here.`,
    );
  }

  private checked(address: string): URL {
    const url = URL.parse(address, this.home.href);
    if (!url || url.username || !isSafe(url, this.home) || url.href.includes(this.#token))
      throw new LmsError(
        "refused",
        `${this.title} points to ${this.quoted(url ? `${url.protocol}//${url.host}` : "no address")}, in a way that is not safe to follow.`,
      );
    return url;
  }

  private async backOff({ kind, waitMs }: Setback): Promise<true> {
    if (kind === "throttled" && this.inTurn.concurrency > 1) {
      remark(`${this.title} asks us to slow down, so this takes longer.`);
      this.inTurn.concurrency = 1;
    }
    await wait(Math.max(0, Math.min(waitMs, 5 * LONGEST_WAIT_MS)));
    return true;
  }
}

export function redirectOf({ status, headers, url }: Reply): string | undefined {
  const location = status >= 300 && status < 400 ? headers.get("location") : null;
  return location === null ? undefined : URL.parse(location, url.href)?.href;
}
