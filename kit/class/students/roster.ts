// Who is in the class: the download's students, those of earlier runs, and those whom only the gradebook or an override names.
import { listed } from "../../../grader/base";
import type { LmsState } from "../../grades/facts";
import type { ClassList, Enrolled, Student } from "../../lms/lms";
import { idsOf, matchRows } from "../../lms/match";
import type { Link } from "../../lms/match";
import { who } from "../../lms/people";
import { lmsCalled } from "../../lms/systems";
import { listNotice } from "../../common/list-notice";
import { matchOverrides } from "../overrides/match-overrides";
import type { Aliases } from "../overrides/match-overrides";
import type { Upload } from "../download/upload";
import { lmsStates } from "./grades-in-lms";
import type { Holder } from "./grades-in-lms";
import type { ClassRecord } from "../store/record-format";
import type { ResultsFolder } from "../store/results-folder";
import type { ClassSettings } from "../settings/class-settings";
import type { OverrideRow } from "../overrides/overrides-sheet";
import { fromEveryStudent, withdrawStudent } from "../store/record-files";

export interface Roster {
  /** Of each hand-in, and of each person who has none. A group's members are in its link. */
  ids: string[];
  /** As the download has them, or else an earlier one, or the gradebook. */
  students: Map<string, Student>;
  absent: Set<string>;
  uploads: Map<string, Upload>;
  /** Their rows in the gradebook. */
  links: Map<string, Link>;
  /** Rows that got no hand-in, though one may be theirs. */
  doubtful: Set<Enrolled>;
  states: Map<Enrolled, LmsState>;
  found?: ClassRecord["found"];
  /** These two have a group's members as well. */
  aliases: Aliases;
  overrides: Map<string, OverrideRow[]>;
  notices: string[];
}

export function memberIdOf({ memberId, id }: Enrolled): string {
  return memberId ?? id;
}

function isTestStudent(student: Student, link: Link | undefined): boolean {
  const download = lmsCalled(student.source)?.download;
  return Boolean(link ? link.rows[0].isTestStudent : download?.isTestStudent?.(student));
}

/**
 * Those in the gradebook to whom no hand-in belongs, under ids that no hand-in has.
 * @param formerIds those that absent students had in earlier runs
 */
function absentees(
  { students, hasGroups, lms }: ClassList,
  links: Map<string, Link>,
  handedIn: string[],
  formerIds: string[],
): [id: string, person: Enrolled][] {
  const linked = new Set([...links.values()].flatMap(({ rows }) => rows));
  const taken = new Set(handedIn);
  return students
    .filter((person) => !linked.has(person) && !person.isTestStudent)
    .map((person) => {
      const { id, memberId } = person;
      const own = memberId && (hasGroups || formerIds.includes(memberId)) ? memberId : id;
      return [taken.has(own) ? (memberId ?? `${lms.title} ${id}`) : own, person];
    });
}

function aliasesOf(ids: string[], links: Map<string, Link>): Aliases {
  const others = (person: Enrolled): string[] =>
    [memberIdOf(person), ...idsOf(person)].filter(Boolean);
  return new Map(
    ids.flatMap((id): [string, string[]][] => {
      const { rows = [], isGroup } = links.get(id) ?? {};
      if (!isGroup) return [[id, rows.flatMap(others)]];
      return [[id, []], ...rows.map((row): [string, string[]] => [memberIdOf(row), others(row)])];
    }),
  );
}

function holdersOf({ ids, links, students, absent }: Omit<Roster, "states">): Holder[] {
  return ids.flatMap((id) =>
    (links.get(id)?.rows ?? []).map((person) => ({
      person,
      ids: [id, memberIdOf(person)],
      handIn: absent.has(id)
        ? undefined
        : { isLate: students.get(id)?.isLate ?? person.timing?.isLate },
    })),
  );
}

/** Also takes away the pages of those who are no longer in the class. */
export function rosterFor(
  download: Upload[],
  results: ResultsFolder,
  settings: ClassSettings,
): Roster {
  const { classList: gradebook, record, maxScore } = settings;
  const {
    standings,
    kept: { remove = [] },
  } = record;
  const stored = fromEveryStudent(results, ({ student, isAbsent }) => ({ student, isAbsent }));
  const uploads = new Map(download.map((upload) => [upload.student.id, upload]));
  const students = new Map<string, Student>([
    ...standings
      .filter(({ hasNoRecord }) => !hasNoRecord)
      .map(({ id, name = id }): [string, Student] => [id, { id, name }]),
    ...stored.map(({ student }): [string, Student] => [student.id, student]),
  ]);
  const known = new Set(students.keys());
  const wereAbsent = stored.filter(({ isAbsent }) => isAbsent).map(({ student }) => student.id);
  // A resend in a folder of its own has only an id.
  for (const { student } of download)
    if (student.source || !known.has(student.id) || wereAbsent.includes(student.id))
      students.set(student.id, student);
  const phantoms = download
    .flatMap(({ formerIds }) => formerIds)
    .filter((id) => known.has(id) && !uploads.has(id));
  const earlier = [...known].filter(
    (id) => !uploads.has(id) && !wereAbsent.includes(id) && !phantoms.includes(id),
  );
  const studentOf = (id: string): Student => students.get(id) as Student;
  const all = [...uploads.keys(), ...earlier];

  // A removed hand-in competes with no one for a row, but its own row is removed with it.
  const [matching, ofRemoved] = [false, true].map((isRemoved) => {
    const some = all.filter((id) => remove.includes(id) === isRemoved);
    return gradebook && matchRows(gradebook, some.map(studentOf));
  });
  const links = new Map([...(matching?.links ?? []), ...(ofRemoved?.links ?? [])]);
  // Whoever tries the kit with the test student alone should see a result.
  const pretend = all.filter((id) => all.length > 1 && isTestStudent(studentOf(id), links.get(id)));
  const handedIn = all.filter((id) => !remove.includes(id) && !pretend.includes(id));
  const absent = new Set<string>();
  const enrolled = gradebook ? absentees(gradebook, links, all, wereAbsent) : [];
  for (const [id, person] of enrolled.filter(([each]) => !remove.includes(each))) {
    absent.add(id);
    students.set(id, { id, name: person.name || memberIdOf(person) });
    links.set(id, { rows: [person], isGroup: false });
  }
  const aliases = aliasesOf([...handedIn, ...absent], links);
  const { byId, notices } = matchOverrides(
    settings.overrides.filter(({ id }) => !remove.includes(id)),
    aliases,
  );
  for (const id of [...byId.keys()].filter((each) => !aliases.has(each))) {
    absent.add(id);
    students.set(id, students.get(id) ?? { id, name: id });
    aliases.set(id, []);
  }
  const ids = [...handedIn, ...absent];
  for (const id of [...wereAbsent, ...phantoms, ...remove, ...pretend].filter(
    (each) => !ids.includes(each),
  ))
    withdrawStudent(results, id, !remove.includes(id));

  const isAnyones = (id: string): boolean =>
    students.has(id) || enrolled.some(([each]) => each === id);
  const unknown = remove.filter((id) => !isAnyones(id));
  const standing = download.length === 0 ? [] : earlier.filter((id) => handedIn.includes(id));
  const named = (some: string[]): string[] => some.map(studentOf).map(who);
  const roster = {
    ...{ ids, students, absent, uploads, links, aliases },
    doubtful: matching?.doubtful ?? new Set<Enrolled>(),
    overrides: byId,
    notices: [
      ...(matching?.notices ?? []),
      ...notices,
      ...listNotice(
        "Not in this download, so their earlier hand-ins still count (--remove ID leaves one out)",
        named(standing),
      ),
      ...listNotice("No longer counted as students, being resends", phantoms),
      ...listNotice("Left out, as it is the LMS's own test student", named(pretend)),
      ...listNotice(
        "Left out by --remove (--remove none brings them back)",
        remove.filter(isAnyones),
      ),
      ...(unknown.length > 0 ? [`--remove names ${listed(unknown)}, which is nobody's id.`] : []),
    ],
  };
  if (!gradebook) return { ...roster, states: new Map(), found: record.found };
  return { ...roster, ...lmsStates(gradebook, holdersOf(roster), record, maxScore) };
}
