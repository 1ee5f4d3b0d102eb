// Marks are a growing list of entries, each setting one thing and naming the entries that it replaces.
// So lists from several people merge in any order, and two entries that did not know of each other are a conflict.
// This runs in the marking page too.
import * as v from "valibot";

const words = v.pipe(v.string(), v.maxLength(10_000));
const points = v.pipe(v.number(), v.minValue(-1000), v.maxValue(2000));
const common = { id: v.string(), by: v.string(), at: v.string(), replaces: v.array(v.string()) };
const ofStudent = {
  ...common,
  student: v.string(),
  /** A mark of the hand-in that the marker saw. */
  work: v.string(),
  /** The ids of the student's other marks that were on the marker's page. */
  saw: v.optional(v.array(v.string())),
};

const decisionSchema = v.intersect([
  v.object({ reason: words }),
  v.union([
    v.object({ score: points }),
    v.object({ adjust: points }),
    v.object({ due: v.string() }),
    v.object({ waive: v.literal(true) }),
    v.object({ excuse: v.literal(true) }),
  ]),
]);

export const entrySchema = v.variant("kind", [
  v.object({
    ...common,
    kind: v.literal("comment"),
    name: v.string(),
    value: v.object({ text: words, points }),
  }),
  v.object({
    ...ofStudent,
    kind: v.literal("criterion"),
    name: v.string(),
    value: v.nullable(points),
  }),
  v.object({
    ...ofStudent,
    kind: v.literal("use"),
    name: v.string(),
    value: v.nullable(
      v.object({
        comment: v.string(),
        file: v.optional(v.string()),
        line: v.optional(v.number()),
        quote: v.optional(words),
      }),
    ),
  }),
  v.object({
    ...ofStudent,
    kind: v.literal("decision"),
    name: v.string(),
    value: v.nullable(decisionSchema),
  }),
  v.object({
    ...ofStudent,
    kind: v.literal("done"),
    name: v.string(),
    value: v.nullable(v.literal(true)),
  }),
]);

export type Entry = v.InferOutput<typeof entrySchema>;
export type Kind = Entry["kind"];
export type EntryOf<Wanted extends Kind> = Entry & { kind: Wanted };
export type Decision = v.InferOutput<typeof decisionSchema>;

/** What an entry sets. */
export interface Subject {
  kind: Kind;
  name: string;
  student?: string;
}

export interface Place {
  file?: string;
  line?: number;
  /** The words of a document that the marker chose. */
  quote?: string;
  /** Whether what stood there is no longer in the hand-in. */
  isGone?: boolean;
}

/** A comment as one student has it. */
export interface Remark extends Place {
  /** The name of the entry that gave it to them, and the hand-in that its marker saw. */
  name: string;
  work: string;
  comment: string;
  text: string;
  points: number;
  by: string;
}

export function criterionName(part: string, criterion: string): string {
  return `${part}/${criterion}`;
}

/** The same comment in the same place of the same hand-in is one use, whoever puts it there. */
export function useName(comment: string, { file, line }: Place = {}, work: string = ""): string {
  return file === undefined ? comment : `${comment} ${file}:${line} ${work}`;
}

export class Marks {
  private readonly ids = new Set<string>();
  private readonly replaced = new Set<string>();
  /** By student, with the comments under undefined, and then by what they set. */
  private readonly entries = new Map<string | undefined, Map<string, Entry[]>>();
  /** Each student's, in order. Every grade asks for them many times. */
  private readonly subjects = new Map<string | undefined, Subject[]>();

  /** @returns whether it is new */
  public add(entry: Entry): boolean {
    if (this.ids.has(entry.id)) return false;
    this.ids.add(entry.id);
    for (const id of entry.replaces) this.replaced.add(id);
    const { student, kind, name } = entry as Subject;
    this.subjects.delete(student);
    const own = this.entries.get(student) ?? new Map<string, Entry[]>();
    this.entries.set(
      student,
      own.set(`${kind} ${name}`, [...(own.get(`${kind} ${name}`) ?? []), entry]),
    );
    return true;
  }

  /** It grows with every change. */
  public get size(): number {
    return this.ids.size;
  }

  public has(id: string): boolean {
    return this.ids.has(id);
  }

  /** The entries that nothing has replaced, the latest first. That one counts. */
  public standing({ student, kind, name }: Subject): Entry[] {
    const all = this.entries.get(student)?.get(`${kind} ${name}`) ?? [];
    return all
      .filter(({ id }) => !this.replaced.has(id))
      .sort((a, b) => Number(a.at + a.id < b.at + b.id) - 0.5);
  }

  /** What counts, and has not been taken back, in the order in which it was first set. */
  public current<Wanted extends Kind>(kind: Wanted, student?: string): EntryOf<Wanted>[] {
    const counting = this.subjectsOf(student)
      .filter((subject) => subject.kind === kind)
      .flatMap((subject) => this.standing(subject).slice(0, 1));
    return counting.filter(({ value }) => value !== null) as EntryOf<Wanted>[];
  }

  public students(): string[] {
    return [...this.entries.keys()].filter((student) => student !== undefined);
  }

  public comment(name: string): { text: string; points: number } | undefined {
    return (this.standing({ kind: "comment", name }) as EntryOf<"comment">[]).at(0)?.value;
  }

  public remarksOf(student: string): Remark[] {
    return this.current("use", student).flatMap(({ name, work, value, by }) => {
      const comment = value && this.comment(value.comment);
      return comment ? [{ name, work, ...value, ...comment, by }] : [];
    });
  }

  /** Each list holds entries that set one thing differently. Without a student, those of the comments. */
  public conflicts(student?: string): Entry[][] {
    // Two who decide the same agree, whatever reasons they give and whichever words they quote.
    const essence = ({ value }: Entry): string =>
      JSON.stringify(value, (key, field: unknown) =>
        /^(reason|quote)$/.test(key) ? undefined : field,
      );
    const differ = (rivals: Entry[]): boolean => new Set(rivals.map(essence)).size > 1;
    return this.subjectsOf(student)
      .filter(({ kind }) => kind !== "done")
      .map((subject) => this.standing(subject))
      .filter(differ);
  }

  /** All that has been said of a student, and still stands. */
  public about(student: string): EntryOf<Exclude<Kind, "comment">>[] {
    return (["criterion", "use", "decision", "done"] as const).flatMap((kind) =>
      this.current(kind, student),
    );
  }

  private subjectsOf(student: string | undefined): Subject[] {
    const known = this.subjects.get(student);
    if (known) return known;
    const firsts = [...(this.entries.get(student)?.values() ?? [])].map((all) =>
      all.reduce((a, b) => (a.at + a.id < b.at + b.id ? a : b)),
    );
    firsts.sort((a, b) => Number(a.at + a.id > b.at + b.id) - 0.5);
    this.subjects.set(student, firsts);
    return firsts;
  }
}
