// Finds the same person in each assignment: by id, or by name where there is no id to go by.
import { grouped } from "../../../grader/base/lists";
import { holdsEveryWord, lettersOf, who } from "../../lms/people";
import { naming } from "../naming";
import { idKey } from "../../lms/csv";
import type { AssignmentResults, Entry } from "./assignment-results";

export interface Person {
  id: string;
  name: string;
  /** One for each assignment, where they are in it. */
  entries: (Entry | undefined)[];
}

/** "Nguyen, Mai" is "Mai Nguyen". */
function nameKey(name: string): string {
  return name
    .split(/[\s,]+/)
    .map(lettersOf)
    .sort()
    .join(" ");
}

/** A gradebook's name has spaces, and a download's often none. */
function fullestName(entries: Entry[]): string {
  return (entries.findLast(({ name }) => /\s/.test(name)) ?? entries[0]).name;
}

export function joinPeople(assignments: AssignmentResults[]): {
  people: Person[];
  notices: string[];
} {
  const all = assignments.flatMap(({ entries }, column) =>
    entries.map((entry) => ({ ...entry, column })),
  );
  const withId = grouped(
    all.filter(({ id }) => id !== undefined),
    ({ name }) => nameKey(name),
  );
  const keyOf = ({ id, name }: Entry): string => {
    const ids =
      id === undefined ? (withId.get(nameKey(name)) ?? []).map((other) => other.id) : [id];
    return new Set(ids).size === 1
      ? `id ${idKey(String(ids[0])).toLowerCase()}`
      : `name ${nameKey(name)}`;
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
      ...(all.some(({ id }) => id === undefined)
        ? ["Moodle's ids change with each assignment, so its students are matched by name."]
        : []),
      ...naming(
        "These names have several rows, since nothing shows which belong together. Join them by hand",
        namesakes.map(([{ name }]) => name),
      ),
      ...naming(
        "These ids have another name in another assignment",
        people.filter(differs).map(who),
      ),
    ],
  };
}
