// A stand-in for Moodle's web services. Like Moodle, it reports nearly every error with HTTP 200.
import { ASSIGNMENT, MODULE, MoodleFunctions } from "./moodle-functions";
import type { Heard } from "./server";
import { attachment, STUDENTS_TOKEN, TEACHERS_TOKEN } from "./stand-in";
import type { StoredFile } from "./stand-in";

const SAVE = "mod_assign_save_grade";
const BAD_TOKEN = "Invalid token - token not found";
const COMMENT = "plugindata[assignfeedbackcomments_editor][text]";

function failure(errorcode: string, message: string): object {
  return { errorcode, message };
}

export class Moodle extends MoodleFunctions {
  /** Whether it sends a file's reader on to the storage, as a site with its files in the cloud does. */
  public redirectsFiles = false;
  private readonly drafts = new Map<number, StoredFile[]>();

  public get address(): string {
    return `${this.root}/mod/assign/view.php?id=${MODULE}`;
  }

  public gradeIn({ text }: Heard): number | undefined {
    return text.includes(`wsfunction=${SAVE}`) ? Number(/userid=(\d+)/.exec(text)?.[1]) : undefined;
  }

  protected async answer(request: Request): Promise<Response> {
    const url = new URL(request.url);
    const [, script = ""] = url.href.split(`${this.root}/webservice/`);
    if (script === "") return new Response("<h1>Not Found</h1>", { status: 404 });
    if (this.setup.isOff) return new Response("", { status: 403 });
    const form = request.body ? await request.formData() : url.searchParams;
    const field = (name: string): string => String(form.get(name) ?? "");
    const token = field("wstoken") || field("token");
    const isKnown = [TEACHERS_TOKEN, STUDENTS_TOKEN].includes(token);
    if (script.startsWith("rest/server.php")) {
      if (field("moodlewsrestformat") !== "json")
        return new Response('<?xml version="1.0" encoding="UTF-8" ?>\n<RESPONSE>');
      const reply = isKnown
        ? this.call(field, token === STUDENTS_TOKEN)
        : failure("invalidtoken", BAD_TOKEN);
      return Response.json(reply);
    }
    if (token === "")
      return Response.json({
        errorcode: "missingparam",
        error: "A required parameter (token) was missing",
      });
    if (!isKnown) return Response.json({ errorcode: "invalidtoken", error: BAD_TOKEN });
    if (script.startsWith("upload.php"))
      return Response.json([
        await this.upload(Number(field("itemid")), form.get("file_1") as File),
      ]);
    return this.download(url.pathname);
  }

  private call(field: (name: string) => string, isStudent: boolean): unknown {
    const name = field("wsfunction");
    const names = [...Object.keys(this.readers), SAVE, "core_webservice_get_site_info"];
    if (!names.includes(name)) return failure("accessexception", "Access control exception");
    if (name === "core_webservice_get_site_info")
      return { functions: names.map((each) => ({ name: each })), downloadfiles: 1, uploadfiles: 1 };
    const which = field("assignmentids[0]") || field("assignid") || field("assignmentid");
    if (name.startsWith("mod_assign") && name !== "mod_assign_get_assignments") {
      if (which === "") return failure("invalidparameter", "Invalid parameter value detected");
      if (isStudent && name === "mod_assign_get_submissions")
        return { assignments: [], warnings: [{ warningcode: "1" }] };
      if (isStudent)
        return failure(
          "nopermissions",
          "Sorry, but you do not currently have permissions to do that (Grade assignment).",
        );
      if (Number(which) !== ASSIGNMENT) return { assignments: [], warnings: [] };
    }
    const userid = Number(field("userid"));
    if (name !== SAVE) return this.readers[name](userid, Number(field("since")));
    if (field(COMMENT.replace("[text]", "[format]")) === "")
      return failure("dmlwriteexception", "Error writing to database");
    this.save(userid, {
      points: Number(field("grade")),
      attempt: Number(field("attemptnumber")),
      workflowState: field("workflowstate"),
      comment: field(COMMENT),
      files: this.drafts.get(Number(field("plugindata[files_filemanager]"))),
    });
    return null;
  }

  private async upload(area: number, file: File): Promise<object> {
    const itemid = area || this.newId();
    const there = this.drafts.get(itemid) ?? [];
    const filename = file.name;
    if (there.some(({ name }) => name === filename))
      return {
        filename,
        errortype: "filenameexist",
        error: `File name already exists: ${filename}`,
      };
    const bytes = Buffer.from(await file.arrayBuffer());
    this.drafts.set(itemid, [...there, ...this.store({ [filename]: bytes }, this.now())]);
    return { filearea: "draft", filename, filepath: "/", itemid };
  }

  private download(path: string): Response {
    const [area, item, name] = path.split("/").slice(-3);
    const owner =
      area === "feedback_files"
        ? this.grades[Number(item)]
        : this.submissions.find(({ id }) => id === Number(item));
    const file = owner?.files.find((each) => each.name === decodeURIComponent(name));
    const missing = {
      errorcode: "filenotfound",
      error: "Sorry, the requested file could not be found",
    };
    if (!file) return Response.json(missing, { status: 404 });
    // A 307 asks for the same request again, with its body.
    return this.redirectsFiles
      ? Response.redirect(`${this.storage.origin}/${file.id}`, 307)
      : attachment(file);
  }
}
