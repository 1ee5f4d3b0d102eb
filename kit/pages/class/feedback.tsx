import type { VNode } from "preact";
import { oneLine } from "../../../grader/base";
import { noteText } from "../../../grader";
import type { Assignment, Graded } from "../../../grader";
import { Heading, Report, reportPage, stepperFor } from "../../../grader/report";
import { hasStep, isDecided } from "../../grades/grade";
import type { Grade } from "../../grades/grade";
import { changesOf } from "../../grades/words";
import { countedRemarks } from "../../grades/hand-score";
import type { HandMarks, PartMark } from "../../grades/hand-score";
import type { Assessment, HandInAssessment } from "../../class/students/final-grades";
import { nameOf } from "../../class/store/record-format";
import type { StudentRecord } from "../../class/store/record-format";
import { ListedRemark } from "./remark";
import { Sum } from "./sum";
import { Code, Document, Games } from "./student-work";
import { workToRead } from "./work-to-read";

function Part({ title, score, maxScore, criteria }: PartMark): VNode {
  const figure = (points: number | null, most: number): string =>
    points === null ? "not marked yet" : `${Math.min(points, most)}/${most}`;
  const markers = [...new Set(criteria.flatMap(({ by }) => by ?? []))];
  return (
    <>
      <Heading title={title}>{figure(score, maxScore)}</Heading>
      <table class="criteria">
        <tbody>
          {criteria.map((each) => (
            <tr>
              <td>{figure(each.score, each.maxScore)}</td>
              <td>{each.text}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {markers.length > 0 && <p class="quiet">Marked by {markers.join(", ")}.</p>}
    </>
  );
}

/** Those on a line stand there too, but that is far down the page. */
function Remarks({ remarks }: Pick<HandMarks, "remarks">): VNode {
  const counted = countedRemarks(remarks);
  return (
    <>
      {remarks.length > 0 && <Heading title="Comments" />}
      {remarks.map((remark) => (
        <ListedRemark remark={remark}>
          {remark.points !== 0 && !counted.includes(remark) && (
            <span class="quiet"> Its points are counted once, above.</span>
          )}
        </ListedRemark>
      ))}
    </>
  );
}

/** The grader's notes, but for those that the documents' own sections say better. */
function withoutFiles(result: Graded): Graded {
  const noteFacts = result.noteFacts.filter(
    ({ kind }) => kind !== "blank-document" && kind !== "large-document",
  );
  return { ...result, noteFacts, notes: noteFacts.map(noteText), files: undefined };
}

interface WorkProps {
  assignment: Assignment;
  record: StudentRecord;
  assessment: Assessment;
}

function Work({ assignment, record: { result, ownWork }, assessment }: WorkProps): VNode {
  const { hand, grade } = assessment;
  if (result.status !== "graded" && grade.score === null) return <Report result={result} />;
  if (result.status !== "graded")
    return (
      <p class="quiet">The grader itself had nothing to grade, so there is no report of checks.</p>
    );
  const next =
    result.score === result.maxScore
      ? "Nothing: every check passes, and the style is clean."
      : result.next;
  const work = workToRead(assignment, result, ownWork);
  const hasLead = changesOf(grade).length + hand.remarks.length + assignment.documents.length > 0;
  return (
    <>
      {work.games && <Games games={work.games} />}
      {work.documents.map((document) => (
        <Document document={document} remarks={hand.remarks} />
      ))}
      {hasLead && <Heading title="The grader's own report" />}
      <Report result={{ ...withoutFiles(result), next }} />
      <Code work={work} remarks={hand.remarks} />
    </>
  );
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
  const lead = (
    <div class="card next">
      <b>{headline(grade, maxScore, isGroup)}</b>
      {hasSum ? <Sum grade={grade} /> : changes.map((change) => <p>{change}</p>)}
      {exceptions.length > 0 && (
        <p>
          A member with a due time or a decision of their own has their own score. Yours is the one
          in the gradebook.
        </p>
      )}
    </div>
  );
  if (grade.status === "excused") {
    const withoutPoints = hand.remarks.filter(({ points }) => points === 0);
    return reportPage({ title }, [lead, <Remarks remarks={withoutPoints} />]);
  }
  const hasLead = changes.length + exceptions.length > 0 || (!isGraded && grade.score !== null);
  return reportPage({ title, ...stepperFor(record.result) }, [
    hasLead && lead,
    isGraded && !isDecided(grade) && hand.parts.map((part) => <Part {...part} />),
    <Remarks remarks={hand.remarks} />,
    <Work assignment={assignment} record={record} assessment={assessment} />,
  ]);
}
