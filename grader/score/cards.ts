// The failures so far that a report shows in full, and which of them a later failure only repeats.
import type { Feedback } from "../result";

export class Cards {
  private first: string | undefined;
  private readonly byHint = new Map<string, string>();
  private readonly byPlace = new Map<string, string>();

  public add(id: string, { hint, file, line }: Feedback): void {
    const place = `${file}:${line}`;
    this.first ??= id;
    if (hint && !this.byHint.has(hint)) this.byHint.set(hint, id);
    if (file !== undefined && !this.byPlace.has(place)) this.byPlace.set(place, id);
  }

  /**
   * A failure has a card of its own if it has a new hint, or else if it is the first in its member.
   * @returns for any other failure, the id of the check whose card it follows
   */
  public causeOf({ hint, file, line }: Feedback, isConsequence: boolean): string | undefined {
    if (isConsequence) return this.first;
    return hint ? this.byHint.get(hint) : this.byPlace.get(`${file}:${line}`);
  }
}
