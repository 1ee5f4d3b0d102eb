// Turns what a marker does into entries, and takes it back again.
import type { Entry, Subject } from "../../../grades/marks";
import type { ListedStudent } from "../protocol";
import type { Connection } from "./connection";

export interface Change extends Subject {
  value: Entry["value"];
  /** Of an entry that is given again. A comment's line is one of that hand-in. */
  work?: string;
}

interface Step {
  what: string;
  /** Each with the value from before, and the entry that changed it. */
  inverse: (Change & { by: string })[];
}

const MOST_STEPS = 200;

function isOf({ id, members }: ListedStudent, student: string | undefined): boolean {
  return id === student || members.some((member) => member.id === student);
}

export class MarkEditor {
  private readonly key: string;
  /** They last as long as the tab does. */
  private readonly steps: Step[];

  public constructor(private readonly connection: Connection) {
    this.key = `undo ${connection.token}`;
    this.steps = JSON.parse(sessionStorage.getItem(this.key) ?? "[]") as Step[];
  }

  /** @param what such as "the comment", for when it is undone */
  public apply(what: string, changes: Change[]): void {
    const before = changes.map((change) => this.connection.marks.standing(change).at(0));
    const entries = this.send(changes);
    const inverse = changes
      .map((change, index) => ({
        ...change,
        value: before[index]?.value ?? null,
        work: (before[index] as Change | undefined)?.work,
        by: entries[index].id,
      }))
      // A new comment stays, and is out of sight while nobody has it.
      .filter(({ kind, value }) => kind !== "comment" || value !== null);
    this.steps.push({ what, inverse });
    this.keep();
  }

  /** What somebody else has changed since is left as they made it. */
  public undo(): { said: string; student?: string } {
    const step = this.steps.pop();
    if (!step) return { said: "There is nothing to undo." };
    const { marks, overview } = this.connection;
    const isListed = ({ student }: Change): boolean =>
      student === undefined || Boolean(overview?.students.some((each) => isOf(each, student)));
    if (!step.inverse.every(isListed)) {
      this.keep();
      return { said: `Left ${step.what}, as that student is not on this page.` };
    }
    const ours = step.inverse.filter((change) =>
      marks.standing(change).every(({ id }) => id === change.by),
    );
    const replaced = ours.map((change) => marks.standing(change)[0].replaces);
    this.send(ours).forEach((entry, index) => {
      // The step before can now be undone in its turn.
      for (const earlier of this.steps.flatMap(({ inverse }) => inverse))
        if (replaced[index].includes(earlier.by)) earlier.by = entry.id;
    });
    this.keep();
    const isWhole = ours.length === step.inverse.length;
    return {
      said: isWhole ? `Undid ${step.what}.` : `Left ${step.what} where it has been changed since.`,
      student: step.inverse.find(({ student }) => student)?.student,
    };
  }

  private send(changes: Change[]): Entry[] {
    const { overview, marks } = this.connection;
    const entries = changes.map(({ kind, name, student, value, work }) => ({
      id: crypto.randomUUID(),
      by: overview?.marker,
      at: new Date().toISOString(),
      replaces: marks.standing({ kind, name, student }).map(({ id }) => id),
      kind,
      student,
      work:
        (kind === "use" ? work : undefined) ??
        overview?.students.find((each) => isOf(each, student))?.work,
      saw:
        student === undefined || kind === "criterion"
          ? undefined
          : marks.about(student).map(({ id }) => id),
      name,
      value,
    })) as Entry[];
    this.connection.send(entries);
    return entries;
  }

  private keep(): void {
    sessionStorage.setItem(this.key, JSON.stringify(this.steps.slice(-MOST_STEPS)));
  }
}
