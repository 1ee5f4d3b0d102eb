// Sends what a plan says, and believes only what it then reads back.
import type { Connection, Person } from "../../lms/api";
import { isTrouble, LmsError } from "../../lms/web/lms-error";
import { inParallel } from "../live/in-parallel";
import type { LiveClass } from "../live/live-class";
import { isSameGrade, readReceipt, updateReceipt } from "../live/receipts";
import type { Sent } from "../live/receipts";
import type { ResultsFolder } from "../store/results-folder";
import type { Row } from "../students/dashboard-row";
import type { Ready } from "./parcels";
import type { Batch, Plan } from "./plan";
import { gradeAfter, holdUnlessAlike, isHold, referenceOf, verdictOn } from "./verdicts";
import type { Case } from "./verdicts";

export interface Sending {
  connection: Connection;
  results: ResultsFolder;
  live: LiveClass;
  mayReplace: boolean;
  pageOf(row: Row): string;
}

const MOST_TRIES = 3;
/** If so many fail before any arrives, the cause is not theirs, and the rest are spared it. */
const ENOUGH_FAILURES = 5;

function sentOf({ content: { reference, points, maximum } }: Ready): Sent {
  return { reference, points, maximum };
}

function hasLeftovers({ now }: Case): boolean {
  return now?.feedback?.kind === "shown" && Boolean(now.feedback.hasLeftovers);
}

export class Sender {
  /** Those that this run has sent and read back. */
  public readonly arrived = new Set<Case>();
  private failures = 0;

  public constructor(private readonly sending: Sending) {}

  /** Each case's verdict then says how it ended. @returns why it had to stop, if it did */
  public async sendAll({ batches, cases }: Plan): Promise<LmsError | undefined> {
    const hasWork = (each: Case): boolean =>
      each.verdict.kind === "send" || (each.verdict.kind === "there" && hasLeftovers(each));
    try {
      const due = batches.filter((batch) => batch.cases.some(hasWork));
      await inParallel("Sending", due, (batch) => this.sendBatch(batch));
      if (this.arrived.size > 0) await this.readAllBack();
      return undefined;
    } catch (error) {
      if (error instanceof LmsError) return error;
      throw error;
    } finally {
      for (const each of cases) this.record(each);
    }
  }

  private async sendBatch({ cases, members }: Batch): Promise<void> {
    const open = cases.filter(({ verdict }) => !isHold(verdict));
    // The plan may be minutes old by now.
    for (const each of open) await this.guarded(each, () => this.judgeAgain(each));
    holdUnlessAlike(cases, members);
    const due = open.filter(({ verdict }) => verdict.kind === "send");
    // For all of them first, since the first member's grade reaches the others.
    for (const { parcel } of due) {
      const { sent } = readReceipt(this.sending.results, parcel.listed.id);
      const others = sent.filter(({ reference }) => reference !== parcel.content.reference);
      parcel.receipt = { ...parcel.receipt, sent: [...others, sentOf(parcel)] };
      updateReceipt(this.sending.results, parcel.listed.id, { sent: parcel.receipt.sent });
    }
    for (const each of due) {
      await this.guarded(each, () => this.deliver(each));
      this.record(each);
      if (each.verdict.kind === "there") this.arrived.add(each);
      else if (each.verdict.kind === "dropped" || each.verdict.kind === "refused") this.failures++;
    }
    for (const each of open.filter(({ verdict }) => verdict.kind === "there"))
      await this.tidy(each);
    if (this.arrived.size === 0 && this.failures >= ENOUGH_FAILURES)
      throw new LmsError(
        "stopped",
        "None of the first grades arrived, so the rest were not tried.",
      );
  }

  /** A refusal is about this one person. */
  private async guarded(each: Case, work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!isTrouble(error, "refused")) throw error;
      each.verdict = { kind: "refused", why: error.message };
    }
  }

  private async judgeAgain(each: Case): Promise<void> {
    each.now = await this.sending.connection.look(each.now as Person);
    each.verdict = verdictOn(each.parcel, each.now, this.sending.mayReplace);
  }

  private async deliver(each: Case): Promise<void> {
    const { connection, pageOf } = this.sending;
    const { content, row } = each.parcel;
    const delivery = { ...content, page: Buffer.from(pageOf(row)) };
    for (let tries = 1; each.verdict.kind === "send"; tries++) {
      const lost = await connection.send(each.now as Person, delivery).then(
        () => undefined,
        (error: unknown) => (isTrouble(error, "unsure") ? error : Promise.reject(error)),
      );
      if (!lost) return this.readBack(each);
      // The LMS may have acted all the same, and then it must not be asked again.
      await this.judgeAgain(each);
      if (each.verdict.kind === "send" && tries === MOST_TRIES)
        each.verdict = { kind: "refused", why: lost.message };
    }
  }

  private async readBack(each: Case): Promise<void> {
    const now = await this.sending.connection.look(each.now as Person);
    const hasFeedback =
      now.feedback?.kind !== "shown" || referenceOf(now) === each.parcel.content.reference;
    const isThere = isSameGrade(now.holds, gradeAfter(each.parcel)) && hasFeedback;
    each.now = now;
    each.verdict = isThere ? { kind: "there" } : { kind: "dropped", holds: now.holds };
  }

  private async tidy(each: Case): Promise<void> {
    if (!hasLeftovers(each)) return;
    const why = "The grade arrived, but our earlier comment could not be deleted.";
    await this.sending.connection.tidy?.(each.now as Person).catch((error: unknown) => {
      if (!isTrouble(error, "refused")) throw error;
      each.verdict = { kind: "refused", why: `${why} ${error.message}` };
    });
  }

  /** Only the whole gradebook shows a lock, or whether students see their grades. */
  private async readAllBack(): Promise<void> {
    const { people } = await this.sending.connection.read(true);
    const byId = new Map(people.map((person) => [person.userId, person]));
    for (const each of this.arrived) {
      const now = byId.get(each.now?.userId ?? "");
      if (!now) continue;
      const isKept = isSameGrade(now.holds, gradeAfter(each.parcel));
      if (isKept) each.now = now;
      else each.verdict = { kind: "changed", holds: now.holds };
    }
  }

  private record({ parcel, now, verdict }: Case): void {
    const { results, live } = this.sending;
    const { readAt } = live;
    const { id } = parcel.listed;
    if (verdict.kind !== "there" || !now)
      return updateReceipt(results, id, {
        hold: isHold(verdict) ? { ...verdict, readAt } : undefined,
      });
    const sent = sentOf(parcel);
    const { last } = readReceipt(results, id);
    const at = last?.reference === sent.reference ? last.at : new Date().toISOString();
    const { holds, isVisible, stamp } = now;
    updateReceipt(results, id, {
      sent: [sent],
      last: { ...sent, holds, isVisible, stamp, at, readAt },
      hold: undefined,
    });
  }
}
