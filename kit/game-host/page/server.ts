import type { RequestListener } from "node:http";
import { messageOf } from "../../../grader/base/errors";
import { serveLocally } from "../../common/local-server";

/**
 * Serves one page to this computer alone, until Ctrl-C.
 * @param makePage asked again at each reload, so that a saved edit shows
 */
export async function serveGame(makePage: () => Promise<string>, port: number): Promise<void> {
  let first: string | undefined = await makePage();
  const answer: RequestListener = (request, response) => {
    if (request.url !== "/") return void response.writeHead(404).end();
    const page = first === undefined ? makePage() : Promise.resolve(first);
    first = undefined;
    page.then(
      (markup) =>
        response
          .writeHead(200, {
            "content-type": "text/html; charset=utf-8",
            "cache-control": "no-store",
          })
          .end(markup),
      (error: unknown) =>
        response
          .writeHead(500, { "content-type": "text/plain; charset=utf-8" })
          .end(messageOf(error)),
    );
  };
  await serveLocally("The game", answer, port);
}
