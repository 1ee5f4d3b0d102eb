// The one place where a grade is worked out.
import { sum } from "../../grader/base";
import type { Facts, LatePolicy, Override, Work } from "./facts";
import type { Grade, Note, Step } from "./grade";
import { countedRemarks, NO_HAND_MARKS, wordingOf } from "./hand-score";
import { dueFor, latenessOf } from "./lateness";
import { toHundredths } from "./rounding";

type GradedWork = Work & { status: "graded" };

/** Such an extension would make a student later. */
export function isBeforeDue({ due }: Override, policy: LatePolicy | undefined): boolean {
  return Boolean(due && policy && due < policy.due.startOf("minute"));
}

export function totalOf(steps: Step[]): number {
  return toHundredths(sum(steps.map(({ points }) => points)));
}

function notBelowZero(steps: Step[]): Step[] {
  const total = totalOf(steps);
  return total < 0 ? [...steps, { kind: "floor", points: -total }] : steps;
}

/** The grader's score, with all that a person has made of the work itself. */
function earned(
  { score, deduction }: GradedWork,
  { maxScore, hand = NO_HAND_MARKS, overrides = [] }: Facts,
): Step[] {
  const steps: Step[] = [];
  const waiver = overrides.find(({ waive }) => waive);
  if (deduction && waiver)
    steps.push({ kind: "waived", points: 0, deduction: deduction.points, reason: waiver.reason });
  const automatic = deduction && waiver ? toHundredths(deduction.scoreWithout) : score;
  const room = toHundredths(maxScore - sum(hand.parts.map((part) => part.maxScore)));
  const points = room === maxScore ? automatic : toHundredths((automatic * room) / maxScore);
  steps.push({ kind: "automatic", points, score: automatic, maxScore, room });
  for (const part of hand.parts)
    steps.push({
      kind: "part",
      points: part.score ?? 0,
      title: part.title,
      maxScore: part.maxScore,
      isMarked: part.score !== null,
    });
  const each = countedRemarks(hand.remarks).map((remark) => remark.points);
  if (each.length > 0) steps.push({ kind: "comments", points: toHundredths(sum(each)), each });
  return steps;
}

function forTime(
  points: number,
  { policy, timing = {}, firstTiming, overrides = [] }: Facts,
): Pick<Grade, "steps" | "notes"> {
  const steps: Step[] = [];
  const notes: Note[] = [];
  const extension = overrides
    .filter((override) => override.due && !isBeforeDue(override, policy))
    .sort((a, b) => Number(b.due) - Number(a.due))
    .at(0);
  const ownDue = policy && timing.due !== timing.usualDue ? dueFor(policy, timing) : undefined;
  if (extension?.due && !(ownDue && ownDue > extension.due))
    steps.push({ kind: "extension", points: 0, due: extension.due, reason: extension.reason });
  else if (ownDue) steps.push({ kind: "extension", points: 0, due: ownDue });
  if (!policy) return { steps, notes };

  const { lateness, disagreement } = latenessOf(policy, timing, firstTiming, extension?.due);
  if (lateness) {
    const penalty = toHundredths((points * lateness.percent) / 100);
    steps.push({ kind: "late", points: -penalty, of: points, ...lateness });
  }
  // The instructor knows of their own extension. Only one that cannot be checked needs a word.
  if (disagreement === "extension" && !timing.time) notes.push({ kind: "extension-assumed" });
  if (disagreement && disagreement !== "extension")
    notes.push({ kind: "lateness", why: disagreement });
  return { steps, notes };
}

/** The same adjustment for the same reason counts once, however many people made it. */
function adjustments(overrides: Override[]): Step[] {
  const steps = new Map<string, Step>();
  for (const { adjust, reason } of overrides) {
    const key = wordingOf(reason, adjust ?? 0);
    if (adjust && !steps.has(key))
      steps.set(key, { kind: "adjusted", points: toHundredths(adjust), reason });
  }
  return [...steps.values()];
}

/** What the work, the marks and the dates come to. */
function byTheSum(facts: Facts): Grade {
  const { work, hand = NO_HAND_MARKS, overrides = [] } = facts;
  const isUnmarked = hand.parts.some(({ score }) => score === null);
  if (work.status === "lost") {
    const { score, changes } = work;
    if (score === null || isUnmarked)
      return { status: "unreadable", score: null, steps: [], notes: [] };
    const steps: Step[] = [{ kind: "remembered", points: score, changes }];
    return { status: "graded", score, steps, notes: [] };
  }
  if (work.status !== "graded") return { status: work.status, score: null, steps: [], notes: [] };
  if (isUnmarked) return { status: "unmarked", score: null, steps: earned(work, facts), notes: [] };
  const before = notBelowZero(earned(work, facts));
  const time = forTime(totalOf(before), facts);
  const steps = notBelowZero([...before, ...time.steps, ...adjustments(overrides)]);
  return { status: "graded", score: totalOf(steps), steps, notes: time.notes };
}

function given(step: Step, { work }: Facts): Grade {
  const status = work.status === "graded" ? "graded" : "overridden";
  return { status, score: step.points, steps: [step], notes: [] };
}

function excused(why: { reason?: string; system?: string }): Grade {
  const steps: Step[] = [{ kind: "excused", points: 0, ...why }];
  return { status: "excused", score: null, steps, notes: [] };
}

/** The grade by our own records, as if the LMS held none. */
function ownGrade(facts: Facts): Grade {
  const { overrides = [], hand = NO_HAND_MARKS } = facts;
  const excusal = overrides.find(({ excuse }) => excuse);
  const set = overrides.findLast(({ score }) => score !== undefined);
  let grade: Grade;
  if (excusal) grade = excused({ reason: excusal.reason });
  else if (set?.score === undefined) grade = byTheSum(facts);
  else grade = given({ kind: "set", points: set.score, reason: set.reason }, facts);
  // A decision replaces the sum, and with it any doubt about the sum.
  const doubt = hand.doubts.find(({ about }) => {
    if (excusal) return about === "excusal";
    return set ? about === "score" || about === "excusal" : about !== "words";
  });
  return { ...grade, doubt: doubt?.kind };
}

/** What a person has entered in the LMS stands, unless a later decision of ours replaces it. */
function withLmsWord(ours: Grade, facts: Facts): Grade {
  const { lms, work } = facts;
  if (!lms || ours.status === "excused") return ours;
  const { system, isExcused = false, isLocked, isLive, grade: held } = lms;
  const replacing = (grade: Grade): Grade =>
    ours.score === null || ours.score === grade.score
      ? grade
      : {
          ...grade,
          notes: [{ kind: "lms-wins", system, ours: ours.score, isExcused, isLive, isLocked }],
        };
  if (isExcused) return replacing(excused({ system }));
  if (!held || held.score === ours.score) return ours;
  const set = ours.steps.find(({ kind }) => kind === "set");
  const isOursLater = set !== undefined && !held.after.includes(set.points);
  const isRegrade = held.givesWay && work.status === "graded";
  if (!isLocked && (isOursLater || isRegrade)) return ours;
  return replacing(given({ kind: "typed", points: held.score, system }, facts));
}

/** So that our pages and the term give the grade that the student sees in the LMS. */
function withLmsDeduction(grade: Grade, { lms, maxScore, overrides = [] }: Facts): Grade {
  if (!lms?.deduction || grade.score === null) return grade;
  const { system } = lms;
  const { percent, floorPercent = 0 } = lms.deduction;
  const room = Math.max(0, grade.score - (floorPercent * maxScore) / 100);
  const points = toHundredths(-Math.min(room, ((percent ?? 0) * maxScore) / 100));
  const isOverruled = overrides.some(({ due, score }) => (due ?? score) !== undefined);
  return {
    ...grade,
    score: toHundredths(grade.score + points),
    steps: [...grade.steps, { kind: "late-there", points, system, isKnown: percent !== undefined }],
    notes: isOverruled ? [...grade.notes, { kind: "lms-deducts", system }] : grade.notes,
  };
}

/** Decisions and marks that do not count as their author may expect. */
function unusedNotes({ work, policy, overrides = [], hand = NO_HAND_MARKS }: Facts): Note[] {
  const notes: Note[] = [];
  const scores = overrides.filter(({ score }) => score !== undefined).length;
  if (overrides.some((override) => isBeforeDue(override, policy)))
    notes.push({ kind: "early-extension" });
  if (scores > 1) notes.push({ kind: "several-scores", count: scores });
  if (scores > 0 && overrides.some(({ adjust }) => adjust))
    notes.push({ kind: "adjustment-unused" });
  if (work.status === "graded" && !work.deduction && overrides.some(({ waive }) => waive))
    notes.push({ kind: "nothing-to-waive" });
  for (const { name, score, maxScore } of hand.parts.flatMap((part) => part.criteria))
    if (score !== null && score > maxScore)
      notes.push({ kind: "above-maximum", criterion: name, score, maxScore });
  return notes;
}

/** A score with its sum, or the reason that there is none yet. */
export function settle(facts: Facts): Grade {
  const grade = withLmsDeduction(withLmsWord(ownGrade(facts), facts), facts);
  return { ...grade, notes: [...grade.notes, ...unusedNotes(facts)] };
}
