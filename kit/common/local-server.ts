import { once } from "node:events";
import http from "node:http";
import type { AddressInfo } from "node:net";
import { codeOf } from "../../grader/base";
import { openInBrowser } from "./open-in-browser";
import { whenNpmEnds } from "./when-npm-ends";
import { print } from "./output";

const HOST = "127.0.0.1";
const ECHO_MS = 1000;

/**
 * Serves this computer alone, until Ctrl-C. If the port is taken, any other will do.
 * @param what such as "The game"
 * @param start the path and query to open
 */
export async function serveLocally(
  what: string,
  answer: http.RequestListener,
  port: number,
  start: string = "/",
): Promise<void> {
  const server = http.createServer((request, response) => {
    // A page elsewhere could point a name of its own at this address.
    if (/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(request.headers.host ?? ""))
      answer(request, response);
    else response.writeHead(404).end();
  });
  await once(server.listen(port, HOST), "listening").catch((error: unknown) =>
    ["EADDRINUSE", "EACCES"].includes(codeOf(error) ?? "")
      ? once(server.listen(0, HOST), "listening")
      : Promise.reject(error),
  );
  const npmEnded = new Promise<void>((resolve) => whenNpmEnds(resolve));
  const stopped = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM"), npmEnded]);
  const address = `http://${HOST}:${(server.address() as AddressInfo).port}${start}`;
  print(`${what} is at ${address}\nPress Ctrl-C to stop.`);
  openInBrowser(address);
  // One Ctrl-C may come twice, as npm passes it on too.
  const ignore = (): void => undefined;
  process.on("SIGINT", ignore);
  await stopped;
  setTimeout(() => process.off("SIGINT", ignore), ECHO_MS).unref();
  server.close().closeAllConnections();
}
