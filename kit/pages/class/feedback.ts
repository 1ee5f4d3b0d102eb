import { html, oneLine } from "../../../grader/base";
import type { Content } from "../../../grader/base";
import type { Assignment } from "../../../grader";
import { heading, reportPage, resultHtml } from "../../../grader/report";
import { shellOf } from "../../game-host/shells";
import { hasStep, isDecided } from "../../grades/grade";
import type { Grade } from "../../grades/grade";
import { changesOf, remarkPlace } from "../../grades/words";
import { countedRemarks } from "../../grades/hand-score";
import type { HandMarks, PartMark } from "../../grades/hand-score";
import type { Assessment, HandInAssessment } from "../../class/students/final-grades";
import { nameOf } from "../../class/store/record-format";
import type { StudentRecord } from "../../class/store/record-format";
import { remarkHtml } from "./remark-html";
import { sumHtml } from "./sum";
import { codeHtml, documentsHtml, gamesHtml, withoutFiles } from "./student-work";

function partHtml({ title, score, maxScore, criteria }: PartMark): Content {
  const figure = (points: number | null, most: number): string =>
    points === null ? "not marked yet" : `${Math.min(points, most)}/${most}`;
  const markers = [...new Set(criteria.flatMap(({ by }) => by ?? []))];
  return html`${heading(false, title, figure(score, maxScore))}
    <table class="criteria">${criteria.map((each) => html`<tr><td>${figure(each.score, each.maxScore)}</td><td>${each.text}</td></tr>`)}</table>
    ${markers.length > 0 && html`<p class="quiet">Marked by ${markers.join(", ")}.</p>`}`;
}

/** Those on a line stand there too, but that is far down the page. */
function remarksHtml({ remarks }: HandMarks): Content {
  const counted = countedRemarks(remarks);
  const cards = remarks.map((remark) => {
    const place = remark.file && html`<span class="quiet">${remarkPlace(remark)}:</span> `;
    const isRepeat = remark.points !== 0 && !counted.includes(remark);
    return html`<div class="card remark">${place}${remarkHtml(remark)}${isRepeat && html` <span class="quiet">Its points are counted once, above.</span>`}</div>`;
  });
  return remarks.length > 0 && [heading(false, "Comments"), cards];
}

function workHtml(
  assignment: Assignment,
  { result, ownWork }: StudentRecord,
  { hand, grade }: Assessment,
): Content {
  if (result.status !== "graded")
    return grade.score === null
      ? resultHtml(result)
      : html`<p class="quiet">The grader itself had nothing to grade, so there is no report of checks.</p>`;
  const next =
    result.score === result.maxScore
      ? "Nothing: every check passes, and the style is clean."
      : result.next;
  const ownParts = [
    gamesHtml(ownWork, Boolean(ownWork && shellOf(assignment.name).review)),
    documentsHtml(assignment, result, ownWork, { remarks: hand.remarks }),
  ];
  const hasLead = changesOf(grade).length + hand.remarks.length + assignment.documents.length > 0;
  return [
    ownParts,
    hasLead && heading(false, "The grader's own report"),
    resultHtml({ ...withoutFiles(result), next }),
    codeHtml(assignment, result, hand.remarks),
  ];
}

function headline(grade: Grade, maxScore: number, isGroup: boolean): string {
  const { status, score, doubt } = grade;
  if (status === "excused")
    return "You are excused from this assignment. It does not count for or against you.";
  if (status === "unmarked")
    return "There is no final score yet, as marking is not finished. This is not a zero.";
  if (doubt) return `Not final, as the marks need another look: ${score}/${maxScore}`;
  return `${isGroup ? "The group's score" : "Final score"}: ${score}/${maxScore}`;
}

/** One student's page, or a group's. It stands alone, and holds nothing of anyone else. */
export function feedbackPage(
  assignment: Assignment,
  maxScore: number,
  record: StudentRecord,
  assessment: Assessment & Partial<HandInAssessment>,
): string {
  const { grade, hand, people, id, isGroup = false, exceptions = [] } = assessment;
  const isGraded = record.result.status === "graded";
  const member = id !== record.student.id && `${people[0].name || id}, of `;
  const title = oneLine(`${assignment.title}: ${member || ""}${nameOf(record)}`);
  const hasSum = hasStep(grade, "automatic");
  const changes = changesOf(grade);
  const lead = html`<div class="card next"><b>${headline(grade, maxScore, isGroup)}</b>
    ${hasSum ? sumHtml(grade) : changes.map((change) => html`<p>${change}</p>`)}
    ${exceptions.length > 0 && html`<p>A member with a due time or a decision of their own has their own score. Yours is the one in the gradebook.</p>`}</div>`;
  if (grade.status === "excused")
    return reportPage(title, [
      lead,
      remarksHtml({ ...hand, remarks: hand.remarks.filter(({ points }) => points === 0) }),
    ]);
  const hasLead = changes.length + exceptions.length > 0 || (!isGraded && grade.score !== null);
  return reportPage(title, [
    hasLead && lead,
    isGraded && !isDecided(grade) && hand.parts.map(partHtml),
    remarksHtml(hand),
    workHtml(assignment, record, assessment),
  ]);
}
