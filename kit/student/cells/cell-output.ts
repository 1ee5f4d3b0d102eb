type Write = (stream: string, text: string) => void;

/** A cell's first writes go at once. After that they go in batches, or a long print loop would swamp the browser. */
const UNBATCHED_WRITES = 100;
const BATCH_MS = 100;
const MAX_CHARACTERS = 5_000_000;

export class CellOutput {
  private held = { stream: "stdout", text: "" };
  private writes = 0;
  private characters = 0;
  private sentAt = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  public constructor(private readonly send: Write) {}

  public readonly write: Write = (stream, text) => {
    if (stream !== this.held.stream) this.flush();
    const wasFull = this.characters > MAX_CHARACTERS;
    this.characters += text.length;
    // An error still gets through now and then, so that the cell can say how it ended.
    if (wasFull && (stream === "stdout" || Date.now() - this.sentAt < BATCH_MS)) return;
    const notice =
      !wasFull && this.characters > MAX_CHARACTERS
        ? "\n[Too much output: the rest is not shown. If this is a loop that never ends, press the ■ button.]\n"
        : "";
    this.held = { stream, text: this.held.text + text + notice };
    // A busy loop lets no timer fire, so the clock is read here too.
    if (++this.writes <= UNBATCHED_WRITES || notice || Date.now() - this.sentAt > BATCH_MS)
      this.flush();
    else this.timer ??= setTimeout(() => this.flush(), BATCH_MS);
  };

  public flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.held.text === "") return;
    this.send(this.held.stream, this.held.text);
    [this.held.text, this.sentAt] = ["", Date.now()];
  }
}
