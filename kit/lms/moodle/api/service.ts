// Moodle's three kinds of request. Each is a POST with the token in its body, and each reports its errors with HTTP 200.
import * as v from "valibot";
import { parseJson } from "../../../../grader/base";
import type { Reply } from "../../web/exchange";
import { LmsError } from "../../web/lms-error";
import { redirectOf } from "../../web/site";
import type { Site } from "../../web/site";
import { REPLIES, UPLOADED } from "./replies";
import type { FunctionName, ReplyTo } from "./replies";

export type Fields = Record<string, string | number>;

export const WITHOUT_SERVICES =
  'Ask your Moodle administrator to switch on "Enable web services for mobile devices". Until then, download the hand-ins, and give class the zip.';
export const NO_RIGHTS =
  "This token's owner may not grade this assignment in Moodle. Use the token of one of the course's teachers.";

const errorSchema = v.object({
  errorcode: v.string(),
  message: v.optional(v.string()),
  error: v.optional(v.string()),
});
const LONGEST_ERROR = 20_000;

export function rootOf(address: string): string {
  return address.slice(0, address.lastIndexOf("/mod/assign/"));
}

export function aboutToken(address: string): string {
  return `Copy the key for "Moodle mobile web service" from ${rootOf(address)}/user/managetoken.php, or ask your Moodle administrator for one.`;
}

export class Service {
  public constructor(
    private readonly address: string,
    private readonly site: Site,
  ) {}

  public async call<Name extends FunctionName>(
    name: Name,
    fields: Fields = {},
  ): Promise<ReplyTo<Name>> {
    const form = { wsfunction: name, moodlewsrestformat: "json", ...fields };
    const reply = await this.site.ask({
      url: `${rootOf(this.address)}/webservice/rest/server.php`,
      signed: (wstoken) => ({ method: "POST", body: new URLSearchParams({ wstoken, ...form }) }),
      isOnce: name === "mod_assign_save_grade",
    });
    return this.site.understood(REPLIES[name], this.dataIn(reply), name);
  }

  public async download(url: string, mostBytes: number): Promise<Buffer> {
    const { status, headers, body } = await this.site.follow({
      url,
      mostBytes,
      signed: (token) => ({ method: "POST", body: new URLSearchParams({ token }) }),
    });
    // A student's own file may be JSON too, but it comes as an attachment.
    if (!headers.has("content-disposition") && body.length < LONGEST_ERROR)
      this.assertNoError(parseJson(String(body)));
    if (status !== 200) throw new LmsError("refused", `Moodle answers with HTTP ${status}.`);
    return body;
  }

  /**
   * Puts a file into an area of drafts, from which a grade takes it.
   * @param area 0 for a new one
   * @returns the area
   */
  public async upload(area: number, folder: string, file: File): Promise<number> {
    const reply = await this.site.ask({
      url: `${rootOf(this.address)}/webservice/upload.php`,
      isOnce: area !== 0,
      signed(token) {
        const body = new FormData();
        const fields = { token, itemid: String(area), filepath: folder, file_1: file };
        for (const [name, value] of Object.entries(fields)) body.set(name, value);
        return { method: "POST", body };
      },
    });
    const data = this.dataIn(reply);
    if (v.is(UPLOADED, data)) return data[0].itemid;
    const why = v.is(v.tuple([v.object({ error: v.string() })]), data) ? data[0].error : "";
    throw new LmsError("refused", `Moodle did not take ${file.name}: ${this.site.quoted(why)}.`);
  }

  private dataIn(reply: Reply): unknown {
    const { status, body } = reply;
    const data = parseJson(String(body));
    this.assertNoError(data);
    if (status === 200 && data !== undefined) return data;
    if ([200, 403].includes(status) && String(body).trim() === "")
      throw new LmsError("stopped", `This Moodle has web services off. ${WITHOUT_SERVICES}`);
    if (status === 413) throw new LmsError("refused", "Moodle takes no upload of that size.");
    if (status >= 500 && !redirectOf(reply))
      throw new LmsError("refused", `Moodle failed, with HTTP ${status}. Try again later.`);
    throw this.site.noApi(reply);
  }

  private assertNoError(data: unknown): void {
    if (!v.is(errorSchema, data)) return;
    const said = this.site.quoted(data.message ?? data.error ?? data.errorcode);
    switch (data.errorcode) {
      case "invalidtoken":
        throw new LmsError(
          "stopped",
          `Moodle does not accept this token. It may be mistyped, expired or for another site. ${aboutToken(this.address)}`,
        );
      case "accessexception":
      case "servicenotavailable":
      case "enablewsdescription":
        throw new LmsError(
          "stopped",
          `Moodle says ${said}: this token has expired, or its service is off. ${aboutToken(this.address)} If a new one fails too: ${WITHOUT_SERVICES}`,
        );
      case "nopermissions":
      case "nopermission":
      case "requireloginerror":
        throw new LmsError("refused", `${NO_RIGHTS} Moodle says ${said}.`);
      case "sitemaintenance":
        throw new LmsError("stopped", `Moodle says ${said}. Try again later.`);
      default:
        throw new LmsError("refused", `Moodle says ${said}.`);
    }
  }
}
