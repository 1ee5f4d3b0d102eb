// Canvas's kinds of request: a call, a list in pages, a download and an upload.
import LinkHeader from "http-link-header";
import * as v from "valibot";
import { parseJson } from "../../../../grader/base";
import type { Reply } from "../../web/exchange";
import { LmsError } from "../../web/lms-error";
import { redirectOf } from "../../web/site";
import type { Site } from "../../web/site";
import { UPLOAD_TICKET, WITH_ID } from "./replies";

/** The reply has an error's words in one of these places. */
const errorSchema = v.union([
  v.pipe(
    v.object({ errors: v.tuple([v.object({ message: v.string() })]) }),
    v.transform(({ errors }) => errors[0].message),
  ),
  v.pipe(
    v.object({ error: v.string() }),
    v.transform(({ error }) => error),
  ),
]);

export function aboutToken(address: string): string {
  return `Make one with "New Access Token" at ${new URL(address).origin}/profile/settings. If that button is missing, ask your Canvas administrator.`;
}

function signed(method: string, body?: object): (token: string) => RequestInit {
  return (token) => ({
    method,
    body: body && JSON.stringify(body),
    headers: {
      authorization: `Bearer ${token}`,
      accept: "application/json+canvas-string-ids",
      ...(body && { "content-type": "application/json" }),
    },
  });
}

export class Service {
  public constructor(
    private readonly address: string,
    private readonly site: Site,
  ) {}

  /** @param path after /api/v1 */
  public async call<Schema extends v.GenericSchema>(
    schema: Schema,
    path: string,
    method: string = "GET",
    body?: object,
  ): Promise<v.InferOutput<Schema>> {
    // Each PUT adds a comment.
    const request = {
      url: `/api/v1${path}`,
      signed: signed(method, body),
      isOnce: method === "PUT",
    };
    return this.read(schema, await this.site.ask(request));
  }

  /** @returns undefined if Canvas has none */
  public async find<Schema extends v.GenericSchema>(
    schema: Schema,
    path: string,
  ): Promise<v.InferOutput<Schema> | undefined> {
    const reply = await this.site.ask({ url: `/api/v1${path}`, signed: signed("GET") });
    const isAbsent = reply.status === 404 && parseJson(String(reply.body)) !== undefined;
    return isAbsent ? undefined : this.read(schema, reply);
  }

  public async list<Schema extends v.GenericSchema>(
    schema: Schema,
    path: string,
    query: string = "",
  ): Promise<v.InferOutput<Schema>[]> {
    const items: v.InferOutput<Schema>[] = [];
    const pages = new Set([`/api/v1${path}?per_page=100${query && `&${query}`}`]);
    // This also visits the pages that are added on the way, and none twice.
    for (const url of pages) {
      if (!this.site.isHome(url))
        throw new LmsError(
          "stopped",
          `Canvas's list goes on at ${this.site.quoted(URL.parse(url)?.origin ?? "")}, where your token does not go. If that is your Canvas, open the assignment there, and give that address.`,
        );
      const reply = await this.site.ask({ url, signed: signed("GET") });
      items.push(...this.read(v.array(schema), reply));
      const [next] = LinkHeader.parse(reply.headers.get("link") ?? "").rel("next");
      if (next) pages.add(next.uri);
    }
    return items;
  }

  public async download(url: string, mostBytes: number): Promise<Buffer> {
    const reply = await this.site.follow({
      url,
      mostBytes,
      signed: (token) => ({ headers: { authorization: `Bearer ${token}` } }),
    });
    if (reply.status === 200) return reply.body;
    if (this.site.isHome(reply.url.href)) this.assertTokenIsGood(reply);
    throw new LmsError("refused", `Canvas answers with HTTP ${reply.status}.`);
  }

  /** @returns the file's id */
  public async upload(path: string, file: File): Promise<string> {
    const about = { name: file.name, size: file.size, content_type: file.type };
    const ticket = await this.call(UPLOAD_TICKET, path, "POST", about);
    const body = new FormData();
    for (const [name, value] of Object.entries(ticket.upload_params))
      body.set(name, String(value ?? ""));
    body.set("file", file);
    // This step often goes to another host, and never takes the token. A ticket serves only once.
    const plain = { method: "POST", body };
    const reply = await this.site.ask({ url: ticket.upload_url, plain, isOnce: true });
    const next = reply.status === 201 ? reply.headers.get("location") : redirectOf(reply);
    // Whoever stores the file chooses this address, so it must lead to nothing but a file.
    const isFile =
      next && /^\/api\/v1\/files\/[\d~]+(\/create_success)?$/.test(URL.parse(next)?.pathname ?? "");
    if (isFile && this.site.isHome(next))
      return this.read(WITH_ID, await this.site.ask({ url: next, signed: signed("GET") })).id;
    const stored = v.safeParse(WITH_ID, parseJson(String(reply.body)));
    if (reply.status < 300 && stored.success) return stored.output.id;
    throw new LmsError("refused", `Canvas did not take ${file.name} (HTTP ${reply.status}).`);
  }

  /** A 401 without this header is about rights. */
  private assertTokenIsGood({ status, headers }: Reply): void {
    if (status === 401 && headers.has("www-authenticate"))
      throw new LmsError(
        "stopped",
        `Canvas does not accept this token. It may be mistyped, expired or for another site. ${aboutToken(this.address)}`,
      );
  }

  private read<Schema extends v.GenericSchema>(
    schema: Schema,
    reply: Reply,
  ): v.InferOutput<Schema> {
    const { status, body, url } = reply;
    const data = parseJson(String(body));
    this.assertTokenIsGood(reply);
    if (status < 300 && data !== undefined)
      return this.site.understood(schema, data, url.pathname.replace(/\d[\d~]*(?=\/|$)/g, "N"));
    if (status < 500 && (data === undefined || redirectOf(reply))) throw this.site.noApi(reply);
    const { success, output } = v.safeParse(errorSchema, data);
    const said = success
      ? `Canvas says ${this.site.quoted(output)}.`
      : `Canvas answers with HTTP ${status}.`;
    const rights =
      " This token's owner may not do that. Use the token of one of the course's teachers, and check that the course and its grading period are still open.";
    throw new LmsError("refused", said + (status === 401 || status === 403 ? rights : ""));
  }
}
