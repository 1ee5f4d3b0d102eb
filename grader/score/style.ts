import { rounded } from "../base/words";
import { memberAt } from "../compile/translation";
import type { Member } from "../compile/translation";
import type { Rubric } from "../course/rubric";
import { isTouched } from "../intake/copies";
import type { HandIn } from "../intake/hand-in";
import type { StyleFinding, StyleResult } from "../result";
import type { Lint } from "../style/lint";

export const NO_STYLE: StyleResult = {
  score: 0,
  maxScore: 0,
  findings: [],
  categories: [],
  share: 0,
};

/** Nobody needs telling that a stub does not use its parameters, or that a file not yet begun has no author. */
export function findingsThatCount(handIn: HandIn, members: Member[], lint: Lint): StyleFinding[] {
  const tasks = members.filter(({ isTask }) => isTask);
  const isBegun = (file: string): boolean =>
    (tasks.every((task) => task.file !== file) && (tasks.length > 0 || isTouched(handIn))) ||
    tasks.some((task) => task.file === file && task.isWritten);
  const own = lint.findings.filter(({ file }) => !handIn.assignment.givenFiles.includes(file));
  return own.filter(
    ({ file, line }) => isBegun(file) && memberAt(members, file, line)?.isWritten !== false,
  );
}

export function scoreStyle(
  rubric: Rubric,
  handIn: HandIn,
  members: Member[],
  lint: Lint,
): StyleResult {
  const { points, categories } = rubric.style;
  const tasks = members.filter(({ isTask }) => isTask);
  const isJudged = (member: Member): boolean =>
    member.isWritten && lint.unreadable.every(({ file }) => file !== member.file);
  const share =
    tasks.length === 0 ? Number(isTouched(handIn)) : tasks.filter(isJudged).length / tasks.length;
  const findings = findingsThatCount(handIn, members, lint);
  const parts = Object.entries(categories).map(([id, { each, cap }]) => {
    const lost = Math.min(cap, each * findings.filter(({ category }) => category === id).length);
    return { id, score: rounded(cap - lost), maxScore: cap };
  });
  const lost = parts.reduce((sum, part) => sum + part.maxScore - part.score, 0);
  return {
    score: rounded(Math.max(0, points - lost) * share),
    maxScore: points,
    findings,
    categories: parts,
    share: rounded(share, 4),
  };
}
