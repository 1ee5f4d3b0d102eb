import { once } from "node:events";
import http from "node:http";
import type { AddressInfo } from "node:net";
import { codeOf, messageOf } from "../../../grader/base/errors";
import { openInBrowser } from "../../common/browser";
import { print } from "../../common/output";

const HOST = "127.0.0.1";

/**
 * Serves one page to this computer alone, until Ctrl-C.
 * @param makePage asked again at each reload, so that a saved edit shows
 */
export async function serveGame(makePage: () => Promise<string>, port: number): Promise<void> {
  let first: string | undefined = await makePage();
  const server = http.createServer((request, response) => {
    // A page elsewhere could point a name of its own at this address.
    const isOurs =
      request.url === "/" && /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(request.headers.host ?? "");
    if (!isOurs) return void response.writeHead(404).end();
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
  });
  await once(server.listen(port, HOST), "listening").catch((error: unknown) =>
    ["EADDRINUSE", "EACCES"].includes(codeOf(error) ?? "")
      ? once(server.listen(0, HOST), "listening")
      : Promise.reject(error),
  );
  const address = `http://${HOST}:${(server.address() as AddressInfo).port}/`;
  print(`The game is at ${address}\nPress Ctrl-C to stop.`);
  openInBrowser(address);
  await Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
  server.close().closeAllConnections();
}
