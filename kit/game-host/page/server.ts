import { randomBytes } from "node:crypto";
import type { IncomingMessage, RequestListener } from "node:http";
import { json } from "node:stream/consumers";
import * as v from "valibot";
import { InputError, messageOf } from "../../../grader/base";
import { serveLocally } from "../../common/local-server";
import { factsOf, saveOpened } from "./opened-file";
import { withOpenedFile } from "./page";

const MAX_SAVE_BYTES = 50 * 1024 * 1024;
const lineEnd = v.pipe(v.string(), v.regex(/^[\r\n]+$/));
const saveSchema = v.object({
  text: v.string(),
  expected: v.optional(v.string()),
  form: v.optional(
    v.object({
      encoding: v.string(),
      hasByteOrderMark: v.boolean(),
      lineEnd,
      otherEnds: v.record(v.string(), lineEnd),
    }),
  ),
});

/**
 * Serves one page to this computer alone, until Ctrl-C.
 * @param makePage asked again at each reload, so that a saved edit shows
 * @param file the game file that the page was opened with, and saves to
 */
export async function serveGame(
  makePage: () => Promise<string>,
  port: number,
  file?: string,
): Promise<void> {
  // Only the page knows it. A page left over from another run may be of another file.
  const token = randomBytes(16).toString("hex");
  let first: string | undefined = await makePage();

  const page = async (): Promise<string> => {
    const made = first ?? makePage();
    first = undefined;
    return file ? withOpenedFile(await made, { ...factsOf(file), token }) : made;
  };

  const save = async (request: IncomingMessage): Promise<string> => {
    if (!file || request.headers.authorization !== `Bearer ${token}`)
      throw new InputError(
        "This page is from an earlier run of play. Open the file with play again, and reload. Your draft is kept.",
      );
    if (!(Number(request.headers["content-length"]) <= MAX_SAVE_BYTES))
      throw new InputError("With its images and sounds, the game is larger than 50 MB.");
    const sent = await json(request).catch(() => undefined);
    if (!v.is(saveSchema, sent)) throw new InputError("That is not a game to save.");
    return saveOpened(file, sent);
  };

  const answer: RequestListener = (request, response) => {
    const send = (status: number, type: string, body: string): void => {
      const headers = { "content-type": `${type}; charset=utf-8`, "cache-control": "no-store" };
      response.writeHead(status, headers).end(body);
    };
    if (request.url === "/")
      page().then(
        (markup) => send(200, "text/html", markup),
        (error: unknown) => send(500, "text/plain", messageOf(error)),
      );
    else if (request.url === "/save" && request.method === "POST")
      save(request).then(
        (said) => send(200, "text/plain", said),
        (error: unknown) => send(400, "text/plain", messageOf(error)),
      );
    else response.writeHead(404).end();
  };
  await serveLocally("The game", answer, port);
}
