// Marks that disagree, or that were given to other work than the student has now. This runs in the marking page too.
import { grouped } from "../../grader/base";
import { wordingOf } from "./hand-score";
import type { Doubt } from "./hand-score";
import type { Entry, EntryOf, Marks } from "./marks";

/** The points that an entry adds beside the criteria, with its words. */
export function changeBy(marks: Marks, entry: Entry): { text: string; points: number } | undefined {
  if (entry.kind === "use") return entry.value ? marks.comment(entry.value.comment) : undefined;
  if (entry.kind !== "decision" || !entry.value || !("adjust" in entry.value)) return undefined;
  return { text: entry.value.reason, points: entry.value.adjust };
}

function hangsOn(marks: Marks, entries: Entry[]): Doubt["about"] {
  const decides = (what: string): boolean =>
    entries.some(({ kind, value }) => kind === "decision" && value && what in value);
  if (decides("excuse")) return "excusal";
  if (decides("score")) return "score";
  const movesPoints = (entry: Entry): boolean =>
    entry.kind === "use" ? Boolean(changeBy(marks, entry)?.points) : entry.kind !== "done";
  return entries.some(movesPoints) ? "sum" : "words";
}

/** Whether the author of one entry had the other on their page. Earlier releases kept no list, so there time must tell. */
function hasSeen(later: Entry, entry: Entry): boolean {
  if (later.kind === "comment") return false;
  return later.saw ? later.saw.includes(entry.id) : later.kind === "done" && entry.at <= later.at;
}

function confirmations(marks: Marks, student: string): EntryOf<"done">[] {
  const all = marks.standing({ kind: "done", name: "done", student }) as EntryOf<"done">[];
  return all.filter(({ value }) => value !== null);
}

/** What was marked on other work than this, and nobody has confirmed since. */
function markedOnOtherWork(marks: Marks, student: string, work: string): Entry[] {
  const confirmed = confirmations(marks, student).filter((done) => done.work === work);
  return marks.about(student).filter((entry) => {
    if (entry.work === work) return false;
    if (entry.kind === "done") return confirmed.length === 0;
    // An extension or an excusal is about the student, whatever they hand in.
    if (
      entry.kind === "decision" &&
      entry.value &&
      ("due" in entry.value || "excuse" in entry.value)
    )
      return false;
    return !confirmed.some((done) => hasSeen(done, entry));
  });
}

/** Two markers who did not know of each other moved the score by the same points, in other words. */
function overlaps(marks: Marks, student: string): Entry[][] {
  const changes = marks.about(student).flatMap((entry) => {
    const { text = "", points = 0 } = changeBy(marks, entry) ?? {};
    return points === 0 ? [] : [{ entry, points, key: `${entry.kind} ${wordingOf(text, points)}` }];
  });
  const distinct = [...grouped(changes, ({ key }) => key).values()];
  const knowEachOther = (a: Entry, b: Entry): boolean =>
    a.by === b.by ||
    hasSeen(a, b) ||
    hasSeen(b, a) ||
    confirmations(marks, student).some((done) => hasSeen(done, a) && hasSeen(done, b));
  return distinct.flatMap((first, index) =>
    distinct
      .slice(index + 1)
      .filter((second) => second[0].points === first[0].points)
      .filter((second) => !first.some((a) => second.some((b) => knowEachOther(a.entry, b.entry))))
      .map((second) => [first[0].entry, second[0].entry]),
  );
}

/** Rival versions of a comment that the student has, where they differ in points. */
function disputedComments(marks: Marks, student: string): Entry[][] {
  const names = new Set(marks.remarksOf(student).map(({ comment }) => comment));
  return [...names]
    .map((name) => marks.standing({ kind: "comment", name }) as EntryOf<"comment">[])
    .filter((rivals) => new Set(rivals.map(({ value }) => value.points)).size > 1);
}

/** @param work the mark of the hand-in as it is now */
export function doubtsAbout(marks: Marks, student: string, work: string): Doubt[] {
  const doubt = (kind: Doubt["kind"], entries: Entry[]): Doubt => ({
    kind,
    entries,
    about: hangsOn(marks, entries),
  });
  const outdated = markedOnOtherWork(marks, student, work);
  const conflicts = [...marks.conflicts(student), ...disputedComments(marks, student)];
  return [
    ...conflicts.map((rivals) => doubt("conflict", rivals)),
    ...overlaps(marks, student).map((pair) => ({ ...doubt("conflict", pair), isOverlap: true })),
    ...(outdated.length > 0 ? [doubt("changed-work", outdated)] : []),
  ];
}
