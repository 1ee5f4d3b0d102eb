// Finds the same person in each assignment: by id, or by name where there is no id to go by.
import { grouped } from "../../../grader/base";
import { holdsEveryWord, nameKey, who } from "../../lms/people";
import { listNotice } from "../../common/list-notice";
import { looseId } from "../../lms/match";
import type { AssignmentResults, Entry } from "./assignment-results";

export interface Person {
  id: string;
  name: string;
  /** One for each assignment, where they are in it. */
  entries: (Entry | undefined)[];
}

/** A gradebook's name has spaces, and a download's often none. */
function fullestName(entries: Entry[]): string {
  return (entries.findLast(({ name }) => /\s/.test(name)) ?? entries[0]).name;
}

/**
 * One assignment may know a student by a login, and another by a number. A gradebook that has both joins them.
 * @param knowsBetter whether an entry's id may take the place of others
 */
function withOneIdEach<Own extends Entry>(
  all: Own[],
  knowsBetter: (entry: Entry) => unknown,
): Own[] {
  const owners = new Map<string, Set<string>>();
  for (const { id, aliases = [] } of all.filter(knowsBetter))
    for (const alias of id === undefined ? [] : aliases.map(looseId))
      owners.set(alias, (owners.get(alias) ?? new Set<string>()).add(String(id)));
  return all.map((entry) => {
    const ids =
      entry.id === undefined || knowsBetter(entry)
        ? []
        : [...(owners.get(looseId(entry.id)) ?? [])];
    return ids.length === 1 ? { ...entry, id: ids[0] } : entry;
  });
}

export function joinPeople(assignments: AssignmentResults[]): {
  people: Person[];
  notices: string[];
} {
  const each = assignments.flatMap(({ entries }, column) =>
    entries.map((entry) => ({ ...entry, column })),
  );
  const bySheets = withOneIdEach(each, ({ aliases }) => aliases);
  const all = withOneIdEach(bySheets, ({ isExact }) => isExact);
  const withId = grouped(
    all.filter(({ id }) => id !== undefined),
    ({ name }) => nameKey(name),
  );
  const keyOf = ({ id, name }: Entry): string => {
    const ids =
      id === undefined ? (withId.get(nameKey(name)) ?? []).map((other) => other.id) : [id];
    return new Set(ids).size === 1 ? `id ${looseId(String(ids[0]))}` : `name ${nameKey(name)}`;
  };
  const isClear = (own: typeof all): boolean =>
    new Set(own.map(({ column }) => column)).size === own.length;
  const found = [...grouped(all, keyOf).values()];
  const people = found
    .flatMap((own) => (isClear(own) ? [own] : own.map((entry) => [entry])))
    .map((own) => ({
      id: own.find(({ id }) => id !== undefined)?.id ?? "",
      name: fullestName(own),
      entries: assignments.map((_assignment, index) => own.find(({ column }) => column === index)),
    }));
  const differs = ({ id, name, entries }: Person): boolean =>
    entries.some(
      (entry) => entry && entry.name !== id && name !== id && !holdsEveryWord(entry.name, name),
    );
  const namesakes = [...grouped(people, ({ name }) => nameKey(name)).values()].filter(
    (same) => same.length > 1 && same.every(({ entries }) => entries.includes(undefined)),
  );
  return {
    people: people.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true })),
    notices: [
      ...(all.some(({ id, isExact }) => id === undefined && !isExact)
        ? [
            "Moodle's ids change with each assignment, so students with no email address in a worksheet are matched by name.",
          ]
        : []),
      ...listNotice(
        "These names have several rows, since nothing shows which belong together. Join them by hand",
        namesakes.map(([{ name }]) => name),
      ),
      ...listNotice(
        "These ids have another name in another assignment",
        people.filter(differs).map(who),
      ),
    ],
  };
}
