// What `publish` prints.
import { counted, grouped, listed, oneLine } from "../../../grader/base";
import { forUser } from "../../../grader/node";
import { commandLine } from "../../common/command-line";
import type { Person } from "../../lms/api";
import { who } from "../../lms/people";
import { isSamePerson } from "../live/live-class";
import { isSameGrade } from "../live/receipts";
import { section } from "../outputs/run-summary";
import { isReady } from "./parcels";
import type { Parcel } from "./parcels";
import type { Plan } from "./plan";
import { gradeAfter, isHold } from "./verdicts";
import type { Case } from "./verdicts";
import { gradeText, holdText, lackText, named } from "./words";
import type { Whereabouts } from "./words";

const MOST_NAMES = 40;

/** Each reason once, with those whom it is about. */
function byReason(all: { reason: string; name: string }[]): string[] {
  return [...grouped(all, ({ reason }) => reason)].flatMap(([reason, own]) => {
    const names = own.map(({ name }) => name);
    const more = names.length > MOST_NAMES ? [`${names.length - MOST_NAMES} more`] : [];
    return [reason, `  ${listed([...names.slice(0, MOST_NAMES), ...more])}`];
  });
}

function changeLine({ parcel }: Case): string {
  const { listed: person, isTheirGrade } = parcel;
  const after = gradeAfter(parcel);
  if (isSameGrade(person.holds, after))
    return `${named(person)}: ${after === undefined ? "is told why there is no grade" : `${after} stays`}`;
  const whose =
    isTheirGrade && person.holds !== undefined ? ", in place of a grade that a person entered" : "";
  return `${named(person)}: ${gradeText(person.holds)} -> ${after}${whose}`;
}

function isNewcomer({ listed: person }: Parcel, newcomers: Person[]): boolean {
  return newcomers.some((each) => isSamePerson(person, each));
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
  const reason = `Handed in since the work was fetched from ${where.system}. To grade it: ${commandLine("class", "--out", forUser(where.folder))}`;
  const unseen = newcomers.map(({ name, userId }) => ({
    reason,
    name: remote.isAnonymous ? name : who({ name, id: userId }),
  }));
  return byReason([...held, ...unseen]);
}

function lackLines({ parcels, rows, newcomers }: Plan, where: Whereabouts): string[] {
  const lacking = parcels.flatMap((parcel) => {
    const { content, listed: person } = parcel;
    if (typeof content !== "string" || isNewcomer(parcel, newcomers)) return [];
    const there = typeof person.holds === "number" ? ` with ${person.holds} there` : "";
    return [{ reason: lackText(content, where), name: named(person) + there }];
  });
  const linked = new Set(parcels.map(({ row }) => row.groupId ?? row.id));
  const strangers = rows.filter(({ id, groupId }) => !linked.has(groupId ?? id));
  const reason = `Not in this assignment in ${where.system}.`;
  return byReason([...lacking, ...strangers.map((row) => ({ reason, name: who(row) }))]);
}

function aboutVisibility({ cases, remote }: Plan, isPreview: boolean): string[] {
  const due = cases.filter(({ verdict }) => verdict.kind === "send");
  if (isPreview && due.length > 0) {
    const isSeen = !remote.hidesNewGrades || due.some(({ now }) => now?.isVisible);
    return [
      isSeen
        ? "Students will see what is sent at once."
        : "Students will not see it until you show it to them.",
    ];
  }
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

function countsOf({ cases, parcels, newcomers }: Plan, arrived?: Set<Case>): string {
  const count = (test: (each: Case) => boolean): number => cases.filter(test).length;
  const due = count(({ verdict }) => verdict.kind === "send");
  const sent = count((each) => each.verdict.kind === "there" && Boolean(arrived?.has(each)));
  const idle = parcels.filter((parcel) => !isReady(parcel) && !isNewcomer(parcel, newcomers));
  const others = {
    "already there": count(({ verdict }) => verdict.kind === "there") - sent,
    "kept back": count(({ verdict }) => isHold(verdict)) + newcomers.length,
    "still to send": arrived ? due : 0,
    "with nothing to send": idle.length,
  };
  const counts = [
    arrived ? `${sent} sent and read back` : `${due} to send`,
    ...Object.entries(others).flatMap(([what, number]) => (number > 0 ? `${number} ${what}` : [])),
  ];
  return `Of ${counted(cases.length + idle.length + newcomers.length, "student")}: ${listed(counts)}.`;
}

export interface Circumstances extends Whereabouts {
  notices: string[];
  mayReplace: boolean;
}

/** @param arrived what this run sent and read back. A preview has none. */
export function reportOf(plan: Plan, where: Circumstances, arrived?: Set<Case>): string {
  const { cases, remote } = plan;
  const changes = cases.filter(
    (each) => each.verdict.kind === (arrived ? "there" : "send") && (!arrived || arrived.has(each)),
  );
  const isNew = ({ parcel }: Case): boolean => parcel.listed.holds === undefined;
  const isFeedbackOnly = ({ parcel }: Case): boolean =>
    isSameGrade(parcel.listed.holds, gradeAfter(parcel));
  const graded = changes.filter((each) => !isFeedbackOnly(each));
  const send = commandLine(
    "publish",
    forUser(where.folder),
    "--yes",
    ...(where.mayReplace ? ["--replace"] : []),
  );
  return [
    `"${remote.title}" in ${where.system}, out of ${remote.terms.maximum}.`,
    // The long lists come first, so that what needs a look stays on the screen. Only the preview has them.
    ...section("New grades:", arrived ? [] : graded.filter(isNew).map(changeLine)),
    ...section("Only feedback:", arrived ? [] : changes.filter(isFeedbackOnly).map(changeLine)),
    ...section("Changed grades:", graded.filter((each) => !isNew(each)).map(changeLine)),
    ...section("Nothing to send:", lackLines(plan, where)),
    ...section("Kept back:", heldLines(plan, where)),
    ...section("Needs attention:", [...where.notices, ...remote.notices]),
    "",
    countsOf(plan, arrived),
    ...aboutVisibility(plan, !arrived),
    ...(!arrived && changes.length > 0 ? [`Nothing was sent yet. To send it: ${send}`] : []),
  ]
    .map(oneLine)
    .join("\n");
}
