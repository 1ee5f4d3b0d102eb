// Whose hand-in belongs to which row of a gradebook. Where that is in doubt, the row is left alone, and named.
import { grouped, listed } from "../../grader/base";
import { idKey } from "./csv";
import type { ClassList, Enrolled, Student } from "./lms";
import { holdsEveryWord, nameKey, who } from "./people";

export interface Link {
  rows: Enrolled[];
  isGroup: boolean;
}

export interface Matching {
  /** By the hand-in's id. */
  links: Map<string, Link>;
  /** The rows that a hand-in may belong to, and that got none. Their work is not known to be missing. */
  doubtful: Set<Enrolled>;
  notices: string[];
}

interface Claim extends Link {
  student: Student;
  /** Whether the id is the row's own, exactly as it is written there. */
  isExact?: boolean;
}

/** Logins and addresses are the same in any letter case. */
export function looseId(id: string): string {
  return idKey(id).toLowerCase();
}

export function idsOf({ id, otherIds }: Enrolled): string[] {
  return [id, ...otherIds];
}

type Index = Map<string, Enrolled[]>;

interface Indexes {
  byOwnId: Index;
  /** One for each kind of id that the sheet has. The kind that fits most hand-ins comes first. */
  byAnyId: Index[];
  byName: Index;
}

function indexesOf({ students: rows }: ClassList, students: Student[]): Indexes {
  const kinds = rows.length === 0 ? [] : [...idsOf(rows[0]).keys()];
  const byKind = kinds.map((kind) =>
    grouped(
      rows.filter((row) => idsOf(row)[kind] !== ""),
      (row) => looseId(idsOf(row)[kind]),
    ),
  );
  const fits = (index: Index): number => students.filter(({ id }) => index.has(looseId(id))).length;
  return {
    byOwnId: byKind.at(0) ?? new Map<string, Enrolled[]>(),
    byAnyId: byKind.toSorted((a, b) => fits(b) - fits(a)),
    byName: grouped(rows, ({ name }) => nameKey(name)),
  };
}

/** The rows that a hand-in's id or name could mean. */
function candidatesFor(
  { lms }: ClassList,
  indexes: Indexes,
  { id, name, source }: Student,
): Enrolled[] {
  const isOwn = source === lms.title;
  if (isOwn && lms.gradebook.matchesByName) return indexes.byName.get(nameKey(name)) ?? [];
  const inOrder = isOwn ? [indexes.byOwnId] : indexes.byAnyId;
  // A clone's name is its owner's login.
  const keys = (source === undefined ? [id, name] : [id]).map(looseId);
  const rows = keys.flatMap((key) => inOrder.map((index) => index.get(key))).find(Boolean) ?? [];
  const exact = rows.filter((row) => row.id === id);
  return exact.length > 0 ? exact : rows;
}

/** Every sign of a group's name counts, since "C#" and "C++" are two groups. */
function membersOf({ students }: ClassList, { name }: Student): Enrolled[] {
  const plain = (text: string): string =>
    text
      .normalize("NFC")
      .replace(/[\s_]+/g, " ")
      .trim();
  const members = students.filter(({ groups = [] }) => groups.map(plain).includes(plain(name)));
  // Another group of the same name, which handed nothing in, has no time.
  const timed = members.filter(({ timing }) => timing?.time);
  return timed.length > 0 ? timed : members;
}

function claimOf(
  gradebook: ClassList,
  indexes: Indexes,
  student: Student,
): Claim | string | undefined {
  const { lms, hasGroups } = gradebook;
  const { id, name, source } = student;
  const isOwn = source === lms.title;
  const rows = candidatesFor(gradebook, indexes, student);
  const row = rows.at(0);
  const isNamesake = row !== undefined && row.name !== "" && holdsEveryWord(name, row.name);
  const members = isNamesake || !hasGroups ? [] : membersOf(gradebook, student);
  if (members.length > 0) return { student, rows: members, isGroup: true };
  if (!row) return undefined;
  if (rows.length > 1)
    return `${who(student)} could be ${listed(rows.map(who), "or")} of the gradebook, so neither row is filled.`;
  // Moodle numbers groups and participants apart, and other systems have numbers of their own, so an equal id proves little.
  const hasName = source !== undefined && name !== id && !/^(participant|anonymous)$/i.test(name);
  const isInDoubt = !isNamesake && ((hasName && row.name !== "") || (isOwn && hasGroups));
  if (isInDoubt && !(isOwn && lms.gradebook.trustsOwnIds))
    return `${who(student)} has the id of ${who(row)} in the gradebook, but not the name, so that row is not filled. If it is a group, use a worksheet with a Group column.`;
  return { student, rows, isGroup: false, isExact: row.id === id };
}

/** Of several claims to one row, a student's own beats their group's, and an exact id beats a likeness. */
function winnerOf(rivals: Claim[]): Claim | undefined {
  const ranks = [
    rivals.filter(({ isExact }) => isExact),
    rivals.filter(({ isGroup }) => !isGroup),
    rivals,
  ];
  const best = ranks.find((claims) => claims.length > 0) ?? [];
  return best.length === 1 ? best[0] : undefined;
}

/** An API says whose each hand-in is. */
function knownRows({ students: rows }: ClassList, students: Student[]): Matching {
  const owners = grouped(rows, ({ handInId = "" }) => handInId);
  const links = students.flatMap(({ id }): [string, Link][] => {
    const own = owners.get(id);
    return own ? [[id, { rows: own, isGroup: own[0].groups !== undefined }]] : [];
  });
  return { links: new Map(links), doubtful: new Set(), notices: [] };
}

export function matchRows(gradebook: ClassList, students: Student[]): Matching {
  if (gradebook.isLive) return knownRows(gradebook, students);
  const indexes = indexesOf(gradebook, students);
  const found = students.map((student) => claimOf(gradebook, indexes, student));
  const notices = new Set(found.filter((claim) => typeof claim === "string"));
  const claims = found.filter((claim) => typeof claim === "object");
  const links = new Map<string, Link>();
  const claimsTo = new Map(gradebook.students.map((row): [Enrolled, Claim[]] => [row, []]));
  for (const claim of claims) for (const row of claim.rows) claimsTo.get(row)?.push(claim);
  for (const [row, rivals] of claimsTo) {
    const winner = winnerOf(rivals);
    if (rivals.length > 1)
      notices.add(
        `${listed(rivals.map(({ student }) => who(student)))} each fit the row of ${who(row)}, which ${winner ? `goes to ${who(winner.student)}` : "is therefore not filled"}.`,
      );
    if (!winner) continue;
    const { student, isGroup } = winner;
    links.set(student.id, { isGroup, rows: [...(links.get(student.id)?.rows ?? []), row] });
    const isNamed = idsOf(row).some((id) => id === student.id || id === student.name);
    if (!isGroup && !isNamed && !gradebook.lms.gradebook.matchesByName)
      notices.add(`${who(student)} is taken to be ${who(row)} of the gradebook.`);
  }
  const linked = new Set([...links.values()].flatMap(({ rows }) => rows));
  const possible = students.flatMap((student, index) => {
    const claim = found[index];
    if (typeof claim === "object") return claim.rows;
    return claim ? candidatesFor(gradebook, indexes, student) : [];
  });
  const doubtful = new Set(possible.filter((row) => !linked.has(row)));
  return { links, doubtful, notices: [...notices] };
}
