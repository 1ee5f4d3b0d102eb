// Whose score belongs in which row of a gradebook.
import { listed } from "../../../../grader/base/words";
import { holdsEveryWord, lettersOf, who } from "../../../lms/people";
import { idKey } from "../../../lms/csv";
import type { Enrolled, Gradebook } from "./gradebook";

export interface Scored {
  id: string;
  name: string;
  score: number | null;
  /** For the gradebook's column of comments. */
  comment?: string[];
  /** The system whose download gave the id and the name. */
  source?: string;
}

export interface Matching {
  owners: Map<Enrolled, Scored>;
  unmatched: Scored[];
  notices: string[];
}

/** An override names one member of a Moodle group by the worksheet's whole identifier, as the bare number may be a group's. */
export function rowsWithId({ system, students }: Gradebook, id: string): Enrolled[] {
  const key = idKey(system === "Moodle" ? id.replace(/^participant\s*/i, "") : id);
  return students.filter((student) => idKey(student.id) === key);
}

export function matchRows(gradebook: Gradebook, scores: Scored[]): Matching {
  const { system, students, sheet } = gradebook;
  const matching: Matching = { owners: new Map(), unmatched: [], notices: [] };
  const { owners, unmatched, notices } = matching;
  const individuals = new Set<Enrolled>();
  for (const entry of scores) {
    const rows = rowsWithId(gradebook, entry.id);
    const [row] = rows as (Enrolled | undefined)[];
    const isNamesake = Boolean(row?.name) && holdsEveryWord(entry.name, row?.name ?? "");
    const members = isNamesake
      ? []
      : students.filter(({ groups }) =>
          groups.some((group) => lettersOf(group) === lettersOf(entry.name)),
        );
    // Moodle numbers groups and participants apart, and other systems have numbers of their own, so an equal id proves little.
    const hasName =
      entry.source !== undefined &&
      entry.name !== entry.id &&
      !/^(participant|anonymous)$/i.test(entry.name);
    const isInDoubt =
      !isNamesake &&
      ((hasName && Boolean(row?.name)) ||
        (entry.source === "Moodle" && sheet.column("group") >= 0));
    if (members.length > 0) {
      for (const member of members) if (!individuals.has(member)) owners.set(member, entry);
      notices.push(`${who(entry)} is a group, so its score goes to ${listed(members.map(who))}.`);
    } else if (!row) {
      unmatched.push(entry);
    } else if (isInDoubt && !(system !== "Moodle" && entry.source === system)) {
      unmatched.push(entry);
      notices.push(
        `${who(entry)} has the id of ${who(row)} in the gradebook, but not the name, so that row is not filled. If it is a group, use a worksheet with a Group column.`,
      );
    } else if (individuals.has(row)) {
      unmatched.push(entry);
      notices.push(
        `${who(entry)} and ${who(owners.get(row) as Scored)} both fit the row of ${who(row)}, which gets the latter's score.`,
      );
    } else {
      for (const each of rows) owners.set(each, entry);
      individuals.add(row);
      if (isInDoubt || row.id !== entry.id)
        notices.push(`${who(entry)} is taken to be ${who(row)} of the gradebook.`);
    }
  }
  return matching;
}
