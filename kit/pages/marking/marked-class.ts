// The server's picture of a class: who is in it, and what each now scores.
import { randomUUID } from "node:crypto";
import { grouped, oneLine } from "../../../grader/base";
import { isDecided } from "../../grades/grade";
import { changesOf, doubtText, noteText } from "../../grades/words";
import { memberIdOf } from "../../class/students/roster";
import { hashOf } from "../../class/store/hashes";
import { markedWork } from "../../class/store/record-format";
import type { StudentRecord } from "../../class/store/record-format";
import { rowsOf } from "../../class/students/dashboard-row";
import type { Row } from "../../class/students/dashboard-row";
import type { StoredClass } from "../../class/open-class";
import type { ListedStudent, Overview, Standing, SyncReply, SyncRequest } from "./protocol";

export interface Marker {
  name: string;
  share?: { number: number; of: number };
}

interface Member {
  row: Row;
  work: string;
  /** Only what a final score needs. */
  record: StudentRecord;
}

function lean(record: StudentRecord): StudentRecord {
  const { result } = record;
  const isGraded = result.status === "graded";
  return {
    ...record,
    ownWork: undefined,
    result: isGraded ? { ...result, checks: [], files: undefined, picture: undefined } : result,
  };
}

/** The largest first. One student alone is no group. */
function groupsOf(rows: Row[]): Row[][] {
  const failing = rows.filter(({ missed }) => missed.checks.length > 0);
  return [...grouped(failing, ({ missed }) => JSON.stringify(missed)).values()]
    .filter((group) => group.length > 1)
    .sort((a, b) => b.length - a.length);
}

/** Shares are runs of this order, so a late hand-in moves at most one student out of each. */
function shuffled(ids: string[]): string[] {
  const hashes = new Map(ids.map((id) => [id, hashOf(id)]));
  return ids.toSorted((a, b) => (String(hashes.get(a)) < String(hashes.get(b)) ? -1 : 1));
}

export class MarkedClass {
  public readonly overview: Overview;
  private readonly members: Member[];

  public constructor(
    public readonly stored: StoredClass,
    { name, share }: Marker,
  ) {
    const { settings, roster, assessor } = stored;
    const order = shuffled(roster.ids.filter((id) => !roster.absent.has(id)));
    const isOurs = (_id: string, index: number): boolean =>
      !share || Math.floor((index * share.of) / order.length) === share.number - 1;
    this.members = [...order.filter(isOurs), ...roster.absent].map((id) => {
      const record = stored.recordOf(id);
      const [row] = rowsOf(record, assessor.assess(record), settings.assignment);
      return { row, work: markedWork(record), record: lean(record) };
    });
    const everyone = [...order, ...roster.absent];
    const membersOf = (id: string): ListedStudent["members"] => {
      const { rows = [], isGroup } = roster.links.get(id) ?? {};
      return isGroup
        ? rows.map((row) => ({ id: memberIdOf(row), name: oneLine(row.name || memberIdOf(row)) }))
        : [];
    };
    const groups = groupsOf(this.members.map(({ row }) => row));
    const groupOf = new Map(groups.flatMap((rows, index) => rows.map((row) => [row, index])));
    const students = this.members.map(({ row, work }) => ({
      id: row.id,
      name: oneLine(row.name),
      work,
      number: everyone.indexOf(row.id) + 1,
      isGraded: row.parts !== undefined,
      isAbsent: roster.absent.has(row.id),
      members: membersOf(row.id),
      hasDeduction: Boolean(row.parts?.deduction),
      group: groupOf.get(row),
    }));
    this.overview = {
      version: randomUUID(),
      title: settings.assignment.title,
      marker: name,
      share: share && `share ${share.number} of ${share.of}`,
      maxScore: settings.maxScore,
      parts: settings.byHand,
      zone: settings.policy?.zone,
      students,
      groups: groups.map(([{ missed }]) => {
        const [first, ...others] = missed.checks;
        return others.length > 0 ? `${first}, and ${others.length} more` : first;
      }),
    };
  }

  /** Saves the page's entries, and gives it those that it lacks. */
  public sync(request: SyncRequest): SyncReply {
    const { markFiles } = this.stored;
    markFiles.refresh();
    markFiles.append(request.entries);
    const isCurrent = request.version === this.overview.version;
    const entries = markFiles.entries.slice(isCurrent ? request.seen : 0);
    return {
      overview: isCurrent ? undefined : this.overview,
      seen: markFiles.entries.length,
      entries,
      standings: isCurrent && entries.length === 0 ? undefined : this.standings(),
      troubles: markFiles.troubles,
    };
  }

  private standings(): [string, Standing][] {
    return this.members.map(({ row: { id }, record, work }) => {
      const { grade, hand, exceptions } = this.stored.assessor.assess(record, work);
      // The page shows conflicts by itself, with their buttons.
      const changed = hand.doubts.filter(({ kind }) => kind === "changed-work");
      const standing = {
        score: grade.score,
        status: grade.status,
        changes: changesOf(grade),
        isDecided: isDecided(grade),
        flags: [...changed.map(doubtText), ...grade.notes.map(noteText)],
        moved: hand.remarks.filter((remark) => remark.work !== work),
        exceptions: exceptions.map((member) => ({
          id: member.id,
          grade: String(member.grade.score ?? member.grade.status),
        })),
      };
      return [id, standing];
    });
  }
}
