// Answers the marking page. All but the empty page itself needs the token.
import { execFile } from "node:child_process";
import { randomBytes } from "node:crypto";
import fs from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import path from "node:path";
import { json } from "node:stream/consumers";
import * as v from "valibot";
import { InputError, messageOf, readText } from "../../../grader/base";
import type { Course } from "../../../grader";
import { Grader, inPackage, readBytes, writeWhole } from "../../../grader/node";
import type { Arguments } from "../../common/command";
import { pageOf } from "../../game-host/shells";
import { byPlace, isMedia } from "../../game-host/web-page/own-media";
import { attemptOf, readAttempt } from "../../class/store/attempts";
import { gameArguments, ownFile } from "../../class/store/attachments";
import type { StudentRecord } from "../../class/store/record-format";
import { ResultsFolder } from "../../class/store/results-folder";
import { openClass } from "../../class/open-class";
import { CLASS_FILE, readClass } from "../../class/store/record-files";
import { changesMarkup } from "./changes-view";
import { MarkedClass } from "./marked-class";
import type { Marker } from "./marked-class";
import { entrySchema } from "../../grades/marks";
import { markingPage } from "./page";
import { workViewJson } from "./work-view";

const MAX_REQUEST_BYTES = 5_000_000;
const syncSchema = v.object({
  version: v.optional(v.string()),
  seen: v.number(),
  entries: v.array(entrySchema),
});

/** It lasts, so that a page which was left open goes on once the server is back. */
function tokenOf(folder: string): string {
  const file = path.join(folder, ".token");
  const kept = fs.existsSync(file) ? readText(file).trim() : "";
  if (/^\w{32}$/.test(kept)) return kept;
  const token = randomBytes(16).toString("hex");
  writeWhole(file, token);
  return token;
}

export class MarkingServer {
  public readonly token: string;
  private readonly grader = new Grader();
  private readonly watched: string[];
  private lastSound: MarkedClass | undefined;
  private loaded?: { stamp: string; marked: Promise<MarkedClass> };

  public constructor(
    private readonly course: Course,
    private readonly folder: string,
    private readonly marker: Marker,
  ) {
    this.token = tokenOf(folder);
    const { overrides, late, rubric } = readClass(new ResultsFolder(folder, true))?.kept ?? {};
    const elsewhere = [overrides, late, rubric].flatMap((file) => file ?? []);
    this.watched = [CLASS_FILE, "overrides.csv", "results", ...elsewhere];
  }

  /** The class, read again whenever `class` has run or one of the files that it was given has changed. */
  public current(): Promise<MarkedClass> {
    const changed = (name: string): number | undefined =>
      fs.statSync(path.resolve(this.folder, name), { throwIfNoEntry: false })?.mtimeMs;
    const stamp = this.watched.map(changed).join();
    if (this.loaded?.stamp !== stamp) {
      const opened = openClass(this.course, this.folder);
      this.loaded = {
        stamp,
        marked: opened.then((stored) => (this.lastSound = new MarkedClass(stored, this.marker))),
      };
    }
    return this.loaded.marked;
  }

  public answer(request: IncomingMessage, response: ServerResponse): void {
    const send = (status: number, body: string | Uint8Array, type: string = "text/plain"): void => {
      response.writeHead(status, {
        "content-type": `${type}; charset=utf-8`,
        "cache-control": "no-store",
        "x-frame-options": "DENY",
      });
      response.end(body);
    };
    if (request.url === "/") return send(200, markingPage(), "text/html");
    if (request.headers.authorization !== `Bearer ${this.token}`)
      return send(403, "This page lacks the class's token. Open the address that mark printed.");
    this.reply(request).then(
      (body) => send(200, body),
      (error: unknown) => send(error instanceof InputError ? 400 : 500, messageOf(error)),
    );
  }

  public close(): void {
    this.grader.close();
  }

  /** A slip in the overrides must not keep marks from the disk. */
  private async usable(): Promise<{ marked: MarkedClass; troubles: string[] }> {
    try {
      return { marked: await this.current(), troubles: [] };
    } catch (error) {
      if (!this.lastSound) throw error;
      return { marked: this.lastSound, troubles: [messageOf(error)] };
    }
  }

  private async reply(request: IncomingMessage): Promise<string | Uint8Array> {
    const { pathname, searchParams } = new URL(request.url ?? "", "http://127.0.0.1");
    const { marked, troubles } = await this.usable();
    if (pathname === "/sync") {
      if (!(Number(request.headers["content-length"]) <= MAX_REQUEST_BYTES))
        throw new InputError("That is more than 5 MB of marks at once.");
      const sent = await json(request).catch(() => undefined);
      if (!v.is(syncSchema, sent)) throw new InputError("Those are not marks.");
      const reply = marked.sync(sent);
      return JSON.stringify({ ...reply, troubles: [...troubles, ...reply.troubles] });
    }
    if (pathname === "/write") return this.write();

    const { roster, settings, results } = marked.stored;
    const id = searchParams.get("student") ?? "";
    if (!roster.ids.includes(id))
      throw new InputError("There is no such student in these results.");
    const record = marked.stored.recordOf(id);
    if (pathname === "/work") {
      const since = searchParams.get("since");
      const { assignment } = settings;
      const changes = since
        ? changesMarkup(readAttempt(results, id, since), attemptOf(results, record, assignment))
        : undefined;
      return workViewJson(assignment, record, changes);
    }

    const name = searchParams.get("file") ?? "";
    const file = record.ownWork?.files.includes(name) ? results.path(ownFile(id, name)) : undefined;
    if (pathname === "/game" || pathname === "/playtest") {
      const switches = pathname === "/playtest" ? ["bot"] : [];
      return this.gameOf(
        marked,
        record,
        file ? gameArguments(settings.assignment, file, switches) : undefined,
      );
    }
    if (pathname === "/file" && file) return readBytes(file);
    throw new InputError("There is no such file.");
  }

  private async gameOf(
    { stored }: MarkedClass,
    { student, result, ownWork }: StudentRecord,
    args?: Arguments,
  ): Promise<string> {
    const { assignment } = stored.settings;
    const { results } = stored;
    const files = (result.status === "graded" && result.files) || [];
    const compiled = await this.grader.compile({ assignment, files, notes: [] });
    const media = (assignment.project.hasPages ? (ownWork?.files ?? []) : [])
      .filter((name) => isMedia(name) && results.has(ownFile(student.id, name)))
      .map((name) => ({ path: name, bytes: readBytes(results.path(ownFile(student.id, name))) }));
    return pageOf(assignment.name).page({ ...compiled, media: byPlace(media) }, args);
  }

  /** In a process of its own, so that marks are still saved meanwhile. */
  private write(): Promise<string> {
    const args = [inPackage("bin", "bullseye.js"), "mark", this.folder, "--write"];
    return new Promise((resolve, reject) =>
      execFile(process.execPath, args, { maxBuffer: Infinity }, (error, stdout, stderr) =>
        error && !stdout ? reject(new InputError(stderr)) : resolve(stdout),
      ),
    );
  }
}
