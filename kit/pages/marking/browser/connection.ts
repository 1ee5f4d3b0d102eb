// Talks to the server. A mark waits in the browser's storage until the server has it on disk.
import { Marks } from "../../../grades/marks";
import type { Entry } from "../../../grades/marks";
import type { Overview, Standing, SyncReply, SyncRequest } from "../protocol";

const POLL_MS = 1500;
const MOST_AT_ONCE = 200;

/** The token leaves the address, which a game's frame could read. */
function takeToken(): string {
  const [, given] = /^#token=(\w+)/.exec(location.hash) ?? [];
  if (given) {
    localStorage.setItem("token", given);
    history.replaceState(null, "", "/");
  }
  return localStorage.getItem("token") ?? "";
}

export class Connection {
  public readonly marks = new Marks();
  public readonly token = takeToken();
  public overview: Overview | undefined;
  public standings = new Map<string, Standing>();
  public troubles: string[] = [];
  private readonly outbox = `unsaved ${this.token} `;
  private seen = 0;
  private isSyncing = false;

  public constructor(private readonly onChange: () => void) {
    for (const entry of this.unsaved()) this.marks.add(entry);
    setInterval(() => void this.sync(), POLL_MS);
    addEventListener("storage", () => void this.sync());
    addEventListener("beforeunload", (event) => {
      if (this.unsaved().length > 0) event.preventDefault();
    });
    void this.sync();
  }

  /** Each has a key of its own, so two tabs never write over each other. */
  public unsaved(): Entry[] {
    return Object.entries<string>(localStorage)
      .filter(([key]) => key.startsWith(this.outbox))
      .map(([, text]) => JSON.parse(text) as Entry);
  }

  public send(entries: Entry[]): void {
    for (const entry of entries) {
      localStorage.setItem(this.outbox + entry.id, JSON.stringify(entry));
      this.marks.add(entry);
    }
    void this.sync();
  }

  /** @throws Error with a sentence for the marker */
  public async ask(
    path: string,
    query: Record<string, string> = {},
    body?: string,
  ): Promise<Response> {
    const headers = { authorization: `Bearer ${this.token}` };
    const address = `${path}?${new URLSearchParams(query)}`;
    const response = await fetch(address, { method: "POST", headers, body }).catch(() => {
      throw new Error(
        "The server does not answer. Run mark again, and this page goes on by itself.",
      );
    });
    if (!response.ok) throw new Error(await response.text());
    return response;
  }

  private async sync(): Promise<void> {
    if (this.isSyncing) return;
    this.isSyncing = true;
    const entries = this.unsaved().slice(0, MOST_AT_ONCE);
    const request: SyncRequest = { version: this.overview?.version, seen: this.seen, entries };
    const troublesBefore = String(this.troubles);
    const reply = await this.ask("/sync", {}, JSON.stringify(request))
      .then((response) => response.json() as Promise<SyncReply>)
      .catch((error: Error) => void (this.troubles = [error.message]));
    this.isSyncing = false;
    if (reply) this.take(reply, entries);
    if (reply?.standings || entries.length > 0 || String(this.troubles) !== troublesBefore)
      this.onChange();
    if (reply && this.unsaved().length > 0) await this.sync();
  }

  private take(reply: SyncReply, saved: Entry[]): void {
    for (const { id } of saved) localStorage.removeItem(this.outbox + id);
    for (const entry of reply.entries) this.marks.add(entry);
    this.overview = reply.overview ?? this.overview;
    this.standings = new Map(reply.standings ?? this.standings);
    this.seen = reply.seen;
    this.troubles = reply.troubles;
  }
}
