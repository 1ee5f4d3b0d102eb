// The kernel's sockets, against ZeroMQ's own library.
import { once } from "node:events";
import net from "node:net";
import path from "node:path";
import { afterAll, expect, jest, test } from "@jest/globals";
import { Dealer, Request, Subscriber } from "zeromq";
import { echo, publisher, router } from "../../kit/jupyter/desktop-kernel/sockets";
import { addressOf } from "../../kit/jupyter/desktop-kernel/wire";
import type { Connection } from "../../kit/jupyter/desktop-kernel/wire";
import { eventually } from "../support/eventually";
import { folderWith } from "../support/kit";

const created = jest.spyOn(net, "createServer");
const servers = () => created.mock.results.map(({ value }) => value as net.Server);
const clients: { close(): void }[] = [];
const ANY_PORT = { transport: "tcp", ip: "127.0.0.1", shell_port: 0 } as Connection;

afterAll(() => [...clients, ...servers()].forEach((each) => each.close()));

/** The port of the socket that was just opened. */
async function lastPort() {
  const server = servers().at(-1)!;
  await once(server, "listening");
  return (server.address() as net.AddressInfo).port;
}

function connected<Client extends Dealer | Request | Subscriber>(
  client: Client,
  to: number | string,
) {
  client.linger = 0;
  client.connect(typeof to === "string" ? to : `tcp://127.0.0.1:${to}`);
  clients.push(client);
  return client;
}

function answeringRouter() {
  const send = router(ANY_PORT, "shell", (frames) => send(frames));
  return lastPort();
}

test("each client gets its own replies, whole, whatever their size", async () => {
  const port = await answeringRouter();
  const dealers = [new Dealer(), new Dealer(), new Dealer({ routingId: "named" })];
  const messages = dealers.map((_, at) =>
    [0, 1, 255, 256, 3_000_000, 0].map((size) => "é".padEnd(size, String(at)).slice(0, size)),
  );
  messages[0].push("a".repeat(255), "a".repeat(256));
  for (const [at, dealer] of dealers.entries()) await connected(dealer, port).send(messages[at]);
  for (const [at, dealer] of dealers.entries())
    expect((await dealer.receive()).map(String)).toEqual(messages[at]);
});

test("a client that connects again under its name gets the reply that it was waiting for", async () => {
  let onRequest: (frames: Buffer[]) => void;
  const nextRequest = () => new Promise<Buffer[]>((resolve) => (onRequest = resolve));
  const send = router(ANY_PORT, "shell", (frames) => onRequest(frames));
  const port = await lastPort();
  const [before, after] = [1, 2].map(() => new Dealer({ routingId: "lesson" }));
  const [[route]] = await Promise.all([nextRequest(), connected(before, port).send("first")]);
  before.close();
  await Promise.all([nextRequest(), connected(after, port).send("second")]);
  send([route, "reply"]);
  expect((await after.receive()).map(String)).toEqual(["reply"]);
});

test("a subscriber gets thousands of messages, in order", async () => {
  const publish = publisher(ANY_PORT, "shell");
  const subscriber = connected(new Subscriber(), await lastPort());
  subscriber.subscribe();
  // What is published before the subscriber has connected is lost.
  await eventually(() => {
    publish(["hello"]);
    expect(subscriber.readable).toBe(true);
  });
  const sent = Array.from({ length: 3000 }, (_, number) => String(number));
  for (const number of sent) publish(["stream", number]);
  const received: string[] = [];
  while (received.length < sent.length)
    received.push(...(await subscriber.receive()).slice(1).map(String));
  expect(received).toEqual(sent);
});

test("what is not ZeroMQ is turned away, and the socket goes on", async () => {
  const port = await answeringRouter();
  const stranger = net.connect(port, "127.0.0.1").resume();
  stranger.write("GET / HTTP/1.1\r\n\r\n");
  await once(stranger, "close");
  const dealer = connected(new Dealer(), port);
  await dealer.send("still here");
  expect(String(await dealer.receive())).toBe("still here");
});

test("the heartbeat answers through a file, also where an earlier kernel has left one", async () => {
  const ip = path.join(folderWith({ "k-1": "" }), "k");
  const connection = { transport: "ipc", ip, hb_port: 1 } as Connection;
  echo(connection, "hb");
  const heart = connected(new Request(), addressOf(connection, "hb"));
  await heart.send("ping");
  expect(String(await heart.receive())).toBe("ping");
});
