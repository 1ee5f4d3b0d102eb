// A grade in words. The sentences are made here, and nothing decides by them.
import type { DateTime } from "luxon";
import { counted, listed, shortened } from "../../grader/base";
import type { Disagreement, Grade, Note, Step } from "./grade";
import type { Doubt } from "./hand-score";
import type { Entry, Place } from "./marks";

export function pointsText(points: number): string {
  return points === 0 ? "" : `${points > 0 ? "+" : "−"}${Math.abs(points)}`;
}

function signed(points: number): string {
  return `${points < 0 ? "minus" : "plus"} ${Math.abs(points)}`;
}

function shown(time: DateTime): string {
  return time.setLocale("en").toFormat("d MMM yyyy HH:mm");
}

function lateText(step: Step & { kind: "late" }): string {
  const { handedIn, due, isEstimate, days, percent } = step;
  const when = handedIn && `${isEstimate ? "about " : ""}${shown(handedIn)}`;
  const why = when ? `Handed in ${when} and due ${shown(due)} (${due.zoneName})` : "Marked late";
  return `${why}, which counts as ${counted(days, "day")} late and costs ${percent}% of the score`;
}

/** For the student. The grader's score alone needs no sentence. */
function sentenceFor(step: Step): string | string[] {
  const { points } = step;
  switch (step.kind) {
    case "waived":
      return `The deduction of ${step.deduction} is waived: ${step.reason}`;
    case "automatic":
      return step.room === step.maxScore
        ? []
        : `The automatic part, ${step.score}/${step.maxScore}, counts as ${points} of ${step.room}.`;
    case "part":
      return `${step.title}: ${step.isMarked ? `${points} of ${step.maxScore}` : "not marked yet"}.`;
    case "comments":
      return `Comments: ${signed(points)}.`;
    case "floor":
      return `A score cannot be below 0: ${signed(points)}.`;
    case "extension":
      return step.reason === undefined
        ? `Your own due time is ${shown(step.due)}.`
        : `Extension to ${shown(step.due)}: ${step.reason}`;
    case "late":
      return `${lateText(step)}: minus ${Math.abs(points)}.`;
    case "late-there":
      return step.isKnown
        ? `It was late, and ${step.system}'s late policy applies: minus ${Math.abs(points)}.`
        : `It was late, so ${step.system} takes its own penalty off this score.`;
    case "adjusted":
      return `Your instructor ${points > 0 ? "added" : "took off"} ${Math.abs(points)}: ${step.reason}`;
    case "set":
      return `Your instructor set the score to ${points}: ${step.reason}`;
    case "typed":
      return `Your instructor entered this grade in ${step.system}.`;
    case "excused":
      return step.system ? `Excused in ${step.system}.` : `Excused: ${step.reason}`;
    case "remembered":
      return step.changes;
  }
}

/** Each step from the grader's score to this one, as a sentence for the student. */
export function changesOf({ steps }: Grade): string[] {
  return steps.flatMap(sentenceFor);
}

/** A step as a row of a table, whose next column has the points. It shows the arithmetic. */
export function rowText(step: Step): string {
  switch (step.kind) {
    case "automatic": {
      const { score, maxScore, room } = step;
      return room === maxScore
        ? "The grader's score"
        : `The automatic part is worth ${room} points. The grader gave ${score}/${maxScore}, and ${score} × ${room} ÷ ${maxScore} is`;
    }
    case "part":
      return `${step.title}, of ${step.maxScore}${step.isMarked ? "" : ": not marked yet"}`;
    case "comments":
      return `The comments below (${step.each.map(pointsText).join(", ")})`;
    case "floor":
      return "A score cannot be below 0";
    case "late":
      return `${lateText(step)}. ${step.percent}% of ${step.of} is`;
    default:
      return [sentenceFor(step)].flat().join(" ");
  }
}

/** Where a comment stands, or stood. */
export function remarkPlace({ file, line, quote, isGone }: Place): string | undefined {
  if (file === undefined) return undefined;
  const quoted = quote && `“${shortened(quote, 120)}”`;
  if (isGone)
    return quoted
      ? `${file}, on ${quoted}, which is no longer there`
      : `${file}, on an earlier version`;
  return quoted ? `${file}, on ${quoted}` : `${file}, line ${line}`;
}

const DISAGREEMENTS: Record<Disagreement, string> = {
  "within-grace": "The LMS calls this late, but it came within the grace, so it costs nothing.",
  "extension": "The LMS calls this late, but it came within the extension.",
  "earlier-attempt":
    "The latest attempt is late, but holds nothing new to grade. Lateness is that of the earlier attempt.",
  "later-due-date":
    "The LMS calls this late, but your late policy has a later due time, which it met.",
  "not-late-there":
    "The LMS does not call this late, and seems to have no due date. It is late by your policy.",
  "zone-assumed":
    "The LMS does not call this late, though its time is after your due time. It counts as on time, as the sheet may be in another time zone. If it was late, give the policy a downloadZone.",
};

/** For the instructor. */
export function noteText(note: Note): string {
  switch (note.kind) {
    case "early-extension":
      return "The extension is to before the due time, so it is not used.";
    case "nothing-to-waive":
      return "A deduction is waived, but there is none.";
    case "adjustment-unused":
      return "A score is set, so the adjustment is not used.";
    case "extension-assumed":
      return "The download has a late mark and no time, so the extension is taken to be met.";
    case "several-scores":
      return `${note.count} scores are set, and the last counts.`;
    case "above-maximum":
      return `${note.criterion} is marked ${note.score}, and now has only ${note.maxScore} points, which is what counts.`;
    case "lateness":
      return DISAGREEMENTS[note.why];
    case "lms-deducts":
      return `${note.system} deducts for lateness whatever is decided here. To lift that, give the student a later due date in ${note.system}, and run class again.`;
    case "lms-wins": {
      const { system, ours, isExcused, isLive, isLocked } = note;
      const remedy = `clear it in ${system} and ${isLive ? "run class again" : "give --gradebook a new download"}`;
      const ways =
        isLive && isLocked
          ? `lift its lock or override in ${system}'s gradebook, and run class again`
          : `set a score, or ${remedy}`;
      return isExcused
        ? `Excused in ${system}, so the score of ${ours} is not used. To use it, ${remedy}.`
        : `The grade that was entered in ${system} is kept, in place of ${ours}. To replace it, ${ways}.`;
    }
  }
}

export function markersOf(entries: Entry[]): string {
  const names = [...new Set(entries.map(({ by }) => by))];
  return names.length > 1 ? listed(names) : `${names[0]}, in two places,`;
}

export function doubtText({ kind, entries, isOverlap }: Doubt): string {
  if (kind === "changed-work")
    return "The hand-in has changed since it was marked. The marks are kept. See what changed on the marking page, and press Enter to confirm them.";
  if (isOverlap)
    return `${markersOf(entries)} each changed the score by the same points, perhaps for one reason. On the marking page, keep one or both.`;
  const [{ kind: subject, name, by }] = entries;
  const values = listed(entries.map(({ value }) => String(value ?? "nothing")));
  const other = subject === "decision" ? "a decision" : "a comment";
  const what = subject === "criterion" ? `${name} (${values})` : other;
  return `${markersOf(entries)} marked ${what} differently. The latest, by ${by}, is shown until you choose on the marking page.`;
}
