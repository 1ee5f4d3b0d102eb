// A stand-in for Canvas's API. It keeps files at another origin, and gives its lists in pages.
import { CanvasReplies, GROUP_SET } from "./canvas-replies";
import type { Heard } from "./server";
import { STUDENTS_TOKEN, TEACHER, TEACHERS_TOKEN } from "./stand-in";

const COURSE = "/courses/12";
const ASSIGNMENT = `${COURSE}/assignments/345`;

interface Update {
  submission?: { posted_grade: string };
  comment?: { text_comment: string; file_ids?: string[] };
}

function failure(status: number, message: string, headers?: HeadersInit): Response {
  return Response.json({ errors: [{ message }] }, { status, headers });
}

function unauthorized(): Response {
  return failure(401, "user not authorized to perform that action");
}

function found(data: object | undefined): Response {
  return data ? Response.json(data) : failure(404, "The specified resource does not exist.");
}

export class Canvas extends CanvasReplies {
  /** It gives no more, whatever is asked for. */
  public mostPerPage = 100;
  /** Files that the storage has. Each is usable once its upload has been confirmed. */
  private readonly confirmed = new Set<number>();

  public get address(): string {
    return this.site.origin + ASSIGNMENT;
  }

  public gradeIn({ method, url }: Heard): number | undefined {
    return method === "PUT" ? Number(url.pathname.split("/").at(-1)) : undefined;
  }

  protected override async answerForStorage(request: Request): Promise<Response> {
    if (request.method !== "POST") return super.answerForStorage(request);
    const fields = [...(await request.formData())];
    if (fields.map(([name]) => name).join() !== "signature,file")
      return new Response("", { status: 403 });
    const file = fields[1][1] as File;
    const [{ id }] = this.store({ [file.name]: Buffer.from(await file.arrayBuffer()) }, this.now());
    return Response.redirect(
      `${this.site.origin}/api/v1/files/${id}/create_success?uuid=sample`,
      303,
    );
  }

  protected async answer(request: Request): Promise<Response> {
    const url = new URL(request.url);
    const [, download] = /^\/files\/(\d+)\/download$/.exec(url.pathname) ?? [];
    if (download) return Response.redirect(`${this.storage.origin}/${download}`, 302);
    const [, path] = url.pathname.split("/api/v1");
    if (!path) return new Response("<h1>Page Not Found</h1>", { status: 404 });
    const token = request.headers.get("authorization")?.replace("Bearer ", "");
    if (token !== TEACHERS_TOKEN && token !== STUDENTS_TOKEN)
      return failure(401, "Invalid access token.", {
        "www-authenticate": 'Bearer realm="canvas-lms"',
      });
    if (path === ASSIGNMENT) return found(this.assignment());
    if (token === STUDENTS_TOKEN) return unauthorized();
    const [, user, rest] = new RegExp(`^${ASSIGNMENT}/submissions/(\\d+)(.*)`).exec(path) ?? [];
    if (user)
      return this.pupil(Number(user))
        ? this.answerAbout(Number(user), rest, request)
        : found(undefined);
    const [, file] = /^\/files\/(\d+)\/create_success$/.exec(path) ?? [];
    if (file) return found(this.confirmed.add(Number(file)) && { id: file });
    const list = this.listAt(path, url.searchParams);
    if (list) return this.pageOf(list, url);
    return found(path === `${COURSE}/late_policy` ? this.latePolicy() : undefined);
  }

  private listAt(path: string, query: URLSearchParams): object[] | undefined {
    const { pupils, testStudent, inactive = [] } = this.setup;
    if (path === `${ASSIGNMENT}/submissions`)
      return pupils.map(({ id }) => this.submission(id, query.getAll("include[]")));
    if (path === `${COURSE}/users`) {
      const wantsPretend = query.get("enrollment_type[]") === "student_view";
      const wanted = pupils.filter(
        ({ id }) => (id === testStudent) === wantsPretend && !inactive.includes(id),
      );
      return wanted.map((pupil) => this.user(pupil));
    }
    const groups = new Map(
      pupils.flatMap(({ group }) => (group ? [[String(group.id), group.name] as const] : [])),
    );
    if (path === `${COURSE}/groups`)
      return [...groups].map(([id, name]) => ({ id, name, group_category_id: GROUP_SET }));
    const [, id] = /^\/groups\/(\d+)\/users$/.exec(path) ?? [];
    return groups.has(id)
      ? pupils.filter(({ group }) => group?.id === Number(id)).map((pupil) => this.user(pupil))
      : undefined;
  }

  private pageOf(list: object[], url: URL): Response {
    const size = Math.min(Number(url.searchParams.get("per_page") ?? 10), this.mostPerPage);
    const start = Number(url.searchParams.get("page")?.replace("bookmark:", "") ?? 0);
    const links = [`<${url.href}>; rel="current"`];
    url.searchParams.set("page", `bookmark:${start + size}`);
    if (start + size < list.length) links.push(`<${url.href}>; rel="next"`);
    return Response.json(list.slice(start, start + size), { headers: { link: links.join(",") } });
  }

  private async answerAbout(id: number, rest: string, request: Request): Promise<Response> {
    const submission = this.submissionOf(id);
    if (rest === "/comments/files")
      return found({ upload_url: this.storage.origin, upload_params: { signature: "sample" } });
    if (request.method === "DELETE") {
      const index = submission.comments.findIndex((comment) => rest === `/comments/${comment.id}`);
      return found(index < 0 ? undefined : submission.comments.splice(index, 1).map(() => ({}))[0]);
    }
    if (request.method === "PUT") {
      const { submission: change, comment } = (await request.json()) as Update;
      if (change && (submission.isClosed || this.setup.isModerated)) return unauthorized();
      if (change) this.grade(id, Number(change.posted_grade));
      const fileIds = comment?.file_ids?.map(Number) ?? [];
      if (!fileIds.every((file) => this.confirmed.has(file))) return unauthorized();
      const files = fileIds.flatMap((file) => this.files.get(file) ?? []);
      if (comment) this.comment(id, TEACHER, comment.text_comment, files);
    }
    return found(this.submission(id, new URL(request.url).searchParams.getAll("include[]")));
  }
}
