import { oneLine, printable } from "../../../grader/base";
import { breakdown, ceilingText, hasStyle, outOf } from "../../../grader";
import type { Result } from "../../../grader";
import { feedbackText, placeText } from "../../../grader";
import { changesOf } from "../../grades/words";
import type { MemberGrade } from "./grades";

/** Gradescope takes one score for a group. It gets the best, so that no one's extension is lost. */
function aboutMembers(members: MemberGrade[]): string[] {
  const lower = members.filter(({ grade }) => grade.score !== members[0].grade.score);
  if (lower.length === 0) return [];
  return [
    "The members have different due times, and Gradescope takes one score for the group. Your instructor may enter these:",
    ...lower.map(
      ({ name, grade }) => `${oneLine(name)}: ${grade.score}. ${changesOf(grade).join(" ")}`,
    ),
  ];
}

/** Gradescope's results.json. All output is plain text, so a student's text cannot become markup. */
export function gradescopeResults(result: Result, members: MemberGrade[]): object {
  const [{ grade }] = members;
  const plain = { output_format: "text", visibility: "visible" };
  if (result.status !== "graded") {
    const remedy =
      result.status === "unreadable"
        ? "Please resend it."
        : "The grader failed, and not your work. Please tell your instructor.";
    const output = `NOT GRADED. ${remedy} The 0 is only for now, as Gradescope needs a score.\n${printable(result.message)}`;
    return {
      ...plain,
      output,
      score: 0,
      tests: [{ ...plain, name: "Not graded", status: "failed", output }],
      extra_data: { status: result.status },
    };
  }
  const lines = (findings: { file: string; line: number; message: string }[]): string =>
    findings.map((finding) => `${placeText(finding)}: ${finding.message}`).join("\n");
  const trouble = [lines(result.compileErrors), result.crash && feedbackText(result.crash)]
    .filter(Boolean)
    .join("\n\n");
  // A hidden check's result names no input, and hiding it would hide the total too.
  const tests = [
    ...(result.deduction
      ? [
          {
            name: `It ${result.deduction.reason.replaceAll("-", " ")}`,
            score: -result.deduction.points,
            max_score: 0,
            status: "failed",
            output: ceilingText(result) ?? trouble,
          },
        ]
      : []),
    ...result.checks.map(({ step, title, score: points, maxScore, status, message }) => ({
      name: `${step}: ${title}`,
      score: points,
      max_score: maxScore,
      status: status === "passed" ? "passed" : "failed",
      output: message,
    })),
    ...(hasStyle(result)
      ? [
          {
            name: "Style",
            score: result.style.score,
            max_score: result.style.maxScore,
            status: result.style.score === result.style.maxScore ? "passed" : "failed",
            output: lines(result.style.findings),
          },
        ]
      : []),
  ];
  return {
    ...plain,
    score: grade.score,
    output: [
      `Score: ${outOf(result)} (${breakdown(result)})`,
      ...changesOf(grade),
      ...aboutMembers(members),
      ...result.notes,
      `Next: ${result.next}`,
    ].join("\n"),
    tests: tests.map((test, index) => ({
      ...plain,
      ...test,
      output: printable(test.output),
      number: String(index + 1),
    })),
    extra_data: {
      status: result.status,
      seed: result.seed,
      members: members.map((member) => ({ name: member.name, score: member.grade.score })),
    },
  };
}
