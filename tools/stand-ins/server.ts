// A web server on loopback that notes every request, and misbehaves when it is told to.
import { once } from "node:events";
import http from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { setTimeout as wait } from "node:timers/promises";

export interface Heard {
  method: string;
  url: URL;
  /** Its address, headers and body, to search in. */
  text: string;
}

/**
 * - "drop": the connection breaks before the server acts.
 * - "lose-reply": it breaks after.
 * - "cut": it breaks half-way through the reply.
 * - "hang": no reply ever comes.
 */
export type Mishap = "drop" | "lose-reply" | "cut" | "hang" | Response;
export type Trick = (heard: Heard) => Mishap | undefined | Promise<Mishap | undefined>;

export class Server {
  public readonly heard: Heard[] = [];
  /** It sees each request first. */
  public trick: Trick | undefined;
  public delayMs = 0;
  private readonly server = http.createServer((request, response) => {
    this.serve(request, response).catch((error: unknown) =>
      response.writeHead(500).end(String(error)),
    );
  });

  public constructor(private readonly answer: (request: Request) => Promise<Response>) {}

  public get origin(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  public async start(): Promise<void> {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
  }

  public stop(): void {
    this.server.close().closeAllConnections();
  }

  private async serve(
    incoming: http.IncomingMessage,
    outgoing: http.ServerResponse,
  ): Promise<void> {
    const { method = "GET", rawHeaders } = incoming;
    const body = await buffer(incoming);
    const url = new URL(incoming.url ?? "", this.origin);
    const heard = { method, url, text: [url.href, ...rawHeaders, body].join("\n") };
    this.heard.push(heard);
    if (this.delayMs > 0) await wait(this.delayMs);
    const mishap = await this.trick?.(heard);
    if (mishap === "hang") return;
    if (mishap === "drop") return void outgoing.destroy();
    const headers = incoming.headers as Record<string, string>;
    const request = new Request(url, { method, headers, body: body.length > 0 ? body : undefined });
    const reply = typeof mishap === "object" ? mishap : await this.answer(request);
    if (mishap === "lose-reply") return void outgoing.destroy();
    const bytes = Buffer.from(await reply.arrayBuffer());
    outgoing.writeHead(reply.status, {
      ...Object.fromEntries(reply.headers),
      "content-length": bytes.length,
    });
    if (mishap === "cut")
      outgoing.write(bytes.subarray(0, bytes.length / 2), () => outgoing.destroy());
    else outgoing.end(bytes);
  }
}
