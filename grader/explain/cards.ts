// Writes what was found into the result: each card's line, which failures share a card, and which hints still stand.
import { byId, grouped } from "../base/lists";
import { printable, shortened } from "../base/words";
import type { CheckVerdict } from "../checks/verdict";
import type { Member } from "../compile/translation";
import type { CheckResult, Graded, Suspect } from "../result";
import { feedbackText, placeText } from "../score/feedback-text";
import { nextTask } from "../score/next";
import type { Grading } from "./explain";
import type { Finding } from "./finding";
import { hintThatStands } from "./hints";
import { remarkOn } from "./words";

const [MAX_SOURCE_LENGTH, MAX_VALUE_LENGTH] = [200, 120];

interface Indexed extends Grading {
  checkOf: Map<string, CheckResult>;
  verdictOf: Map<string, CheckVerdict>;
}

const fitted = (text: string): string => printable(shortened(text, MAX_VALUE_LENGTH));

/** The values are those of the check that was searched, and would mislead beside another. */
function withoutValues({
  ids,
  sure,
  member,
  file,
  line,
  observation,
  isBorneOut,
}: Finding): Finding {
  return { ids, sure, member, file, line, observation, isBorneOut };
}

/** A check that waits for another gives evidence, but has no card. */
function amongFailed(finding: Finding, { checkOf }: Indexed): Finding[] {
  const ids = finding.ids.filter((id) => checkOf.get(id)?.status === "failed");
  if (ids.length === 0) return [];
  return [{ ...(ids[0] === finding.ids[0] ? finding : withoutValues(finding)), ids }];
}

/** Two searches have found one cause if they end at one line, or if neither is sure and their checks knew the same mistake. */
function merged(findings: Finding[], { verdictOf }: Indexed): Finding[] {
  const hintOf = ({ ids, isBorneOut }: Finding): string | undefined =>
    isBorneOut ? undefined : verdictOf.get(ids[0])?.feedback?.hint;
  const lineOf = ({ ids, sure, file, line }: Finding): string =>
    sure === "function" ? ids[0] : `${file}:${line}`;
  const joined = (some: Finding[], keyOf: (finding: Finding) => string): Finding[] =>
    [...grouped(some, keyOf).values()].map((group) => ({
      ...group[0],
      ids: group.flatMap(({ ids }) => ids),
    }));
  return joined(joined(findings, lineOf), (finding) => hintOf(finding) ?? finding.ids[0]);
}

function suspectOf(finding: Finding, { files, checkOf }: Indexed): Suspect {
  const {
    sure,
    member,
    file,
    line = 0,
    saw = [],
    outcome,
    observation,
    earlierTests,
    earlierCalls,
  } = finding;
  const titleOf = (id: string): string => `the test "${checkOf.get(id)?.title}"`;
  const earlier = earlierTests?.map(titleOf) ?? earlierCalls;
  const source = files
    .find(({ name }) => name === file)
    ?.text.split(/\r?\n/)
    [line - 1]?.trim();
  return {
    sure,
    member,
    ...(sure !== "function" &&
      source && { source: printable(shortened(source, MAX_SOURCE_LENGTH)) }),
    ...(saw.length > 0 && {
      saw: saw.map(({ code, value }) => ({ code: fitted(code), value: fitted(value) })),
    }),
    ...(outcome && {
      outcome: {
        ...outcome,
        code: outcome.code && fitted(outcome.code),
        value: fitted(outcome.value),
      },
    }),
    ...(observation && { remark: remarkOn(observation) }),
    ...(earlier?.length && { earlier: earlier.map(fitted) }),
    cause: `${member ?? file ?? ""}: ${finding.ids[0]}`,
  };
}

/** An error in a page's script stops no test, so it is told as the problem behind a wrong value. */
function hadPageError({ id }: CheckResult, { request, verdictOf }: Indexed): boolean {
  const problem = verdictOf.get(id)?.feedback?.problem;
  return request.assignment.project.hasPages === true && problem !== undefined;
}

/** The line at which a page's script stopped, or that printed a program's wrong words, is surer than a guess at another. */
function isOutweighed(
  { sure, line, isBorneOut }: Finding,
  check: CheckResult,
  grading: Indexed,
): boolean {
  if (sure !== "possible" || !check.line || line === check.line) return false;
  if (hadPageError(check, grading)) return !isBorneOut;
  const marks = check.dialogue?.marks;
  return marks !== undefined && !/\d/.test(check.expected?.slice(...marks.expected) ?? "");
}

/** The grade points at the first line of the function that the check called. */
function memberBegunAt({ file, line }: CheckResult, { request }: Indexed): string | undefined {
  const isThere = (member: Member): boolean => member.file === file && member.lines?.[0] === line;
  return line === undefined ? undefined : request.translation.members.find(isThere)?.name;
}

function explained(check: CheckResult, found: Finding, grading: Indexed): CheckResult {
  const finding: Finding = isOutweighed(found, check, grading)
    ? { ...withoutValues(found), sure: "function", observation: undefined }
    : found;
  const verdict = grading.verdictOf.get(check.id);
  if (!verdict) return check;
  const { ids, sure, file, line } = finding;
  const isCard = ids[0] === check.id;
  const suspect = suspectOf(isCard ? finding : withoutValues(finding), grading);
  // Where the evidence is thin, the line that threw, or that printed a wrong output, is still the best to know.
  const isPlaced = check.dialogue !== undefined || hadPageError(check, grading);
  const hasOwnLine = verdict.fault !== undefined || Boolean(isPlaced && check.line);
  const staysPut = line === undefined || (sure === "function" && hasOwnLine);
  const hasMoved = !staysPut && (file !== check.file || line !== check.line);
  const threw =
    hasMoved &&
    verdict.fault?.kind === "threw" &&
    verdict.fault.origin === `${check.file}:${check.line}`;
  const changed: CheckResult = {
    ...check,
    ...(hasMoved && { file, line }),
    hint: hintThatStands(verdict, finding, grading.request.translation.members),
    follows: isCard ? undefined : ids[0],
    suspect: {
      ...suspect,
      ...(staysPut && { member: hasOwnLine ? undefined : memberBegunAt(check, grading) }),
      ...(threw && { threwAt: placeText(check) }),
    },
  };
  return { ...changed, message: feedbackText(changed) };
}

/** Without a run's evidence, two failures share a card only where their checks knew the same mistake. */
function unexplained(check: CheckResult, { checkOf, verdictOf }: Indexed): CheckResult {
  if (check.follows === undefined) return check;
  const hint = verdictOf.get(check.id)?.feedback?.hint;
  if (hint !== undefined && checkOf.get(check.follows)?.hint === hint) return check;
  return { ...check, hint, follows: undefined, message: feedbackText({ ...check, hint }) };
}

export function withFindings(given: Grading, findings: Finding[]): Graded {
  const grading = { ...given, checkOf: byId(given.result.checks), verdictOf: byId(given.verdicts) };
  const causes = merged(
    findings.flatMap((finding) => amongFailed(finding, grading)),
    grading,
  );
  const causeOf = byId(causes.flatMap((finding) => finding.ids.map((id) => ({ id, finding }))));
  const checks = grading.result.checks.map((check) => {
    const { finding } = causeOf.get(check.id) ?? {};
    return { ...(finding ? explained(check, finding, grading) : unexplained(check, grading)) };
  });
  // A card that now follows another hands on those that followed it.
  const changed = byId(checks);
  for (const check of checks)
    check.follows &&= changed.get(check.follows)?.follows ?? check.follows;
  return { ...grading.result, checks, next: nextTask({ ...grading.result, checks }) };
}
