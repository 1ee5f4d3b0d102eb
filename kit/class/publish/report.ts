// What `publish` prints.
import { counted, grouped, listed, oneLine } from "../../../grader/base";
import { forUser } from "../../../grader/node";
import { commandLine } from "../../common/command-line";
import { who } from "../../lms/people";
import { isSameGrade } from "../live/receipts";
import type { Parcel } from "./parcels";
import type { Plan } from "./plan";
import { gradeAfter, isHold } from "./verdicts";
import type { Case } from "./verdicts";
import { gradeText, holdText, lackText, named } from "./words";
import type { Whereabouts } from "./words";

const MOST_NAMES = 40;

function section(heading: string, lines: string[]): string[] {
  return lines.length === 0 ? [] : ["", heading, ...lines.map((line) => `  ${line}`)];
}

/** Each reason once, with those whom it is about. */
function byReason(all: { reason: string; name: string }[]): string[] {
  return [...grouped(all, ({ reason }) => reason)].flatMap(([reason, own]) => {
    const names = own.map(({ name }) => name);
    const more = names.length > MOST_NAMES ? [`${names.length - MOST_NAMES} more`] : [];
    return [reason, `  ${listed([...names.slice(0, MOST_NAMES), ...more])}`];
  });
}

function changeLine({ parcel }: Case): string {
  const { listed: person, content, isTheirGrade, receipt } = parcel;
  const after = gradeAfter(parcel);
  if (isSameGrade(person.holds, after))
    return `${named(person)}: ${gradeText(after)} stays, with ${receipt.last ? "new " : ""}feedback`;
  const whose =
    isTheirGrade && person.holds !== undefined ? ", in place of a grade that a person entered" : "";
  return `${named(person)}: ${gradeText(person.holds)} -> ${after}${whose}`;
}

function heldLines({ cases, newcomers, remote }: Plan, where: Whereabouts): string[] {
  const held = cases.flatMap(({ parcel, verdict }) => {
    if (!isHold(verdict)) return [];
    const figures =
      "holds" in verdict
        ? ` with ${gradeText(verdict.holds)} there and ${gradeText(gradeAfter(parcel))} here`
        : "";
    return [{ reason: holdText(verdict, where), name: named(parcel.listed) + figures }];
  });
  const reason = `Handed in since class read ${where.system}. Run ${commandLine("class", "--out", forUser(where.folder))} to grade it.`;
  const unseen = newcomers.map(({ name, userId }) => ({
    reason,
    name: remote.isAnonymous ? name : who({ name, id: userId }),
  }));
  return byReason([...held, ...unseen]);
}

function lackLines({ parcels, rows, newcomers }: Plan, where: Whereabouts): string[] {
  const isNewcomer = ({ listed: person }: Parcel): boolean =>
    newcomers.some(({ userId }) => userId === person.userId);
  const lacking = parcels.flatMap((parcel) => {
    const { content, listed: person } = parcel;
    if (typeof content !== "string" || isNewcomer(parcel)) return [];
    const there = typeof person.holds === "number" ? ` with ${person.holds} there` : "";
    return [{ reason: lackText(content, where), name: named(person) + there }];
  });
  const linked = new Set(parcels.map(({ row }) => row.groupId ?? row.id));
  const strangers = rows.filter(({ id, groupId }) => !linked.has(groupId ?? id));
  const reason = `Not in this assignment in ${where.system}.`;
  return byReason([...lacking, ...strangers.map((row) => ({ reason, name: who(row) }))]);
}

function aboutVisibility({ cases, remote }: Plan): string[] {
  const there = cases.filter(
    ({ verdict, now }) => verdict.kind === "there" && now?.holds !== undefined,
  );
  const hidden = there.filter(({ now }) => !now?.isVisible).length;
  if (there.length === 0) return [];
  if (hidden === 0) return ["Students can see their grades."];
  const whom =
    hidden === there.length
      ? "Students cannot see their grades"
      : `${counted(hidden, "student")} cannot see their grade`;
  return [`${whom} yet. ${remote.howToShow}`];
}

/** @param arrived what this run sent and read back. A preview has none. */
export function reportOf(
  plan: Plan,
  where: Whereabouts,
  notices: string[],
  arrived?: Set<Case>,
): string {
  const { cases, remote, parcels } = plan;
  const isThere = ({ verdict }: Case): boolean => verdict.kind === "there";
  const changes = cases.filter((each) =>
    arrived ? arrived.has(each) && isThere(each) : each.verdict.kind === "send",
  );
  const same = cases.filter((each) => isThere(each) && !arrived?.has(each)).length;
  const held = cases.filter(({ verdict }) => isHold(verdict)).length;
  const left = cases.length - changes.length - same - held;
  const counts = [
    `${changes.length} ${arrived ? "sent and read back" : "to send"}`,
    same > 0 && `${same} already there`,
    held > 0 && `${held} kept back`,
    left > 0 && `${left} still to send`,
    parcels.length > cases.length && `${parcels.length - cases.length} with nothing to send`,
  ].filter((count) => typeof count === "string");
  // The preview has shown every new grade.
  const shown = arrived
    ? changes.filter(({ parcel }) => parcel.listed.holds !== undefined)
    : changes;
  const send = commandLine("publish", forUser(where.folder), "--yes");
  const preview =
    changes.length > 0 ? [`Nothing was sent yet. To send it, add --yes: ${send}`] : [];
  return [
    `"${remote.title}" in ${where.system}, out of ${remote.terms.maximum}.`,
    ...section(arrived ? "Corrected:" : "This would change:", shown.map(changeLine)),
    ...section("Nothing to send:", lackLines(plan, where)),
    ...section("Kept back:", heldLines(plan, where)),
    ...section("Needs attention:", [...notices, ...remote.notices]),
    "",
    `Of ${counted(parcels.length, "student")}: ${listed(counts)}.`,
    ...aboutVisibility(plan),
    ...(arrived ? [] : preview),
  ]
    .map(oneLine)
    .join("\n");
}
