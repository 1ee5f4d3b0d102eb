// All that one cell shows goes through here, and is capped, so that no loop can swamp the page.
import { notePrinted } from "./following";

type Write = (stream: string, text: string) => void;

/** A cell's first writes go at once. After that they go in batches. */
const UNBATCHED_WRITES = 100;
const BATCH_MS = 100;

const MAX_LINES = 2000;
const MAX_CHARACTERS = 200_000;
/** A picture or a report is one part of the page, and so is each change between `log` and `error`. */
const MAX_PARTS = 100;
const MAX_DISPLAY_CHARACTERS = 10_000_000;
/** What a long loop prints last is often its answer. */
const [LAST_LINES, LAST_CHARACTERS] = [10, 2000];

const TOO_MUCH =
  "\n[Too much output: the rest is not shown. If this is a loop that never ends, press the ■ button.]\n";

/** As much of the text's start as fits. */
function startOf(text: string, lines: number, characters: number): string {
  const allLines = text.slice(0, characters).split(/(?<=\n)/);
  return allLines.slice(0, lines).join("");
}

/** For a cell's value, or the message of its error. */
export function capped(text: string): string {
  const start = startOf(text, MAX_LINES, MAX_CHARACTERS);
  return start === text ? text : `${start}\n[This is too long to show whole.]`;
}

export class CellOutput {
  private held = { stream: "", text: "" };
  private readonly room = {
    lines: MAX_LINES,
    characters: MAX_CHARACTERS,
    parts: MAX_PARTS,
    displayCharacters: MAX_DISPLAY_CHARACTERS,
  };
  private isFull = false;
  private unshownEnd = "";
  private writes = 0;
  private sentAt = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  public constructor(private readonly send: Write) {}

  public readonly write: Write = (stream, text) => {
    notePrinted(text);
    if (stream !== this.held.stream) this.beginPart(stream);
    if (this.isFull) return this.leaveOut(text);
    const shown = startOf(text, this.room.lines, this.room.characters);
    this.room.lines -= shown.split("\n").length - 1;
    this.room.characters -= shown.length;
    this.held.text += shown;
    if (shown !== text) {
      this.fill();
      return this.leaveOut(text.slice(shown.length));
    }
    // A busy loop lets no timer fire, so the clock is read here too.
    if (++this.writes <= UNBATCHED_WRITES || Date.now() - this.sentAt > BATCH_MS) this.flush();
    else this.timer ??= setTimeout(() => this.flush(), BATCH_MS);
  };

  /**
   * Call this before a picture or a report is sent.
   * @param isUpdate whether it replaces one that is shown, and so takes no more room
   * @returns whether it may be shown
   */
  public admits(display: object, isUpdate: boolean): boolean {
    this.flush();
    if (isUpdate) return true;
    this.beginPart("");
    if (!this.isFull) this.room.displayCharacters -= JSON.stringify(display).length;
    if (this.room.displayCharacters < 0) this.fill();
    return !this.isFull;
  }

  /** Call this when the cell has ended. */
  public finish(): void {
    this.flush();
    const lastLines = this.unshownEnd.trimEnd().split("\n").slice(-LAST_LINES).join("\n");
    if (lastLines) this.send("stdout", `[The last lines were:]\n${lastLines}\n`);
    this.unshownEnd = "";
  }

  private beginPart(stream: string): void {
    this.flush();
    this.held.stream = stream;
    if (--this.room.parts < 0) this.fill();
  }

  private fill(): void {
    if (this.isFull) return;
    this.isFull = true;
    this.flush();
    this.send("stdout", TOO_MUCH);
  }

  private leaveOut(text: string): void {
    this.unshownEnd = (this.unshownEnd + text.slice(-LAST_CHARACTERS)).slice(-LAST_CHARACTERS);
  }

  private flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.held.text === "") return;
    this.send(this.held.stream, this.held.text);
    [this.held.text, this.sentAt] = ["", Date.now()];
  }
}
