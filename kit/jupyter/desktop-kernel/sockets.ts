// The three kinds of ZeroMQ socket that a kernel offers.
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import net from "node:net";
import type { Channel, Connection } from "./wire";
import { sendFrames, speakZmtp } from "./zmtp";
import type { Frames } from "./zmtp";

export type Send = (frames: Frames) => void;

function listen(
  connection: Connection,
  channel: Channel,
  onClient: (socket: net.Socket) => void,
): void {
  const { transport, ip } = connection;
  const port = connection[`${channel}_port`];
  const server = net.createServer({ noDelay: true }, onClient);
  if (transport !== "ipc") return void server.listen(port, ip === "*" ? "0.0.0.0" : ip);
  // A kernel that was restarted has left its file behind.
  fs.rmSync(`${ip}-${port}`, { force: true });
  server.listen(`${ip}-${port}`);
}

/** A message comes with the name of its client as a first frame. The first frame of a reply says who gets it. */
export function router(
  connection: Connection,
  channel: Channel,
  onMessage: (frames: Buffer[]) => void,
): Send {
  const clients = new Map<string, net.Socket>();
  listen(connection, channel, (socket) => {
    let name: string = randomUUID();
    // A client that connects again under its name gets the replies that are still to come.
    socket.on("close", () => clients.get(name) === socket && clients.delete(name));
    speakZmtp(socket, "ROUTER", {
      onReady(identity): void {
        name = identity.toString("hex") || name;
        clients.set(name, socket);
      },
      onMessage: (frames) => onMessage([Buffer.from(name), ...frames]),
    });
  });
  return ([name, ...frames]) => {
    const socket = clients.get(Buffer.from(name).toString());
    if (socket) sendFrames(socket, frames);
  };
}

/** Every client gets every message, and itself drops those that it has not subscribed to. */
export function publisher(connection: Connection, channel: Channel): Send {
  const clients = new Set<net.Socket>();
  listen(connection, channel, (socket) => {
    socket.on("close", () => clients.delete(socket));
    speakZmtp(socket, "PUB", { onReady: () => clients.add(socket), onMessage: () => undefined });
  });
  return (frames) => clients.forEach((socket) => sendFrames(socket, frames));
}

export function echo(connection: Connection, channel: Channel): void {
  listen(connection, channel, (socket) =>
    speakZmtp(socket, "REP", {
      onReady: () => undefined,
      onMessage: (frames) => sendFrames(socket, frames),
    }),
  );
}
