// What finding the line adds to a wrong hand-in, on a grader that is warm, as in a class.
import path from "node:path";
import { readTexts, sum } from "../../grader/base";
import { loadAssignment, loadAssignments, loadCourse } from "../../grader";
import type { HandIn } from "../../grader";
import { Grader, inPackage, writeWhole } from "../../grader/node";
import { edited, loadSpecimens } from "../../kit/authoring/verify/specimens";

/** Means, in seconds. */
export interface ExplainingCost {
  title: string;
  toVerdict: number;
  afterVerdict: number;
}

const AVERAGE = `exports.average = (marks) => {
  if (marks.length === 0) return 0;
  let total = 0;
  for (let i = 0; i < marks.length; i++) total += marks[i];
  return Math.round(total / marks.length);
};
`;

const SLIPS = [
  ["i = 0", "i = 1"],
  ["i < marks", "i <= marks"],
  ["total +=", "total ="],
  ["Math.round", "Math.floor"],
  ["=== 0) return 0", "< 0) return 0"],
  ["marks[i];", "marks[0] + i;"],
];

/** Evenly spread over each game's wrong sample answers. */
function gameHandIns(count: number): [title: string, handIns: HandIn[]][] {
  // Where students write the tests, a wrong sample answer has wrong tests, and no line is looked for.
  const games = loadAssignments(loadCourse(inPackage())).filter(
    ({ studentTests }) => studentTests.length === 0,
  );
  return games.map((assignment) => {
    const solution = readTexts(inPackage("solution", assignment.name));
    const wrong = loadSpecimens(assignment).filter((each) => "steps" in each);
    const chosen = wrong.filter((_each, index) => index % Math.ceil(wrong.length / count) === 0);
    const handIns = chosen.map((each) => ({
      assignment,
      files: edited(solution, each),
      notes: [],
    }));
    return [assignment.name, handIns];
  });
}

function testedHandIns(course: string): HandIn[] {
  const cases = [
    [[], 0],
    [[4], 4],
    [[1, 3], 2],
    [[1, 2], 2],
    [[9, 1, 1], 4],
    [[0, 5, 5, 10], 5],
  ];
  const files = {
    "course.json": '{ "formatVersion": 1, "title": "Sample" }',
    "starter/marks/marks.js": "exports.average = (marks) => {};\n",
    "starter/marks/marks.test.js": `const { average } = require("./marks");
test.each(${JSON.stringify(cases)})("%j", (marks, mean) => expect(average(marks)).toBe(mean));`,
  };
  for (const [name, text] of Object.entries(files)) writeWhole(path.join(course, name), text);
  const assignment = loadAssignment(loadCourse(course), "marks");
  return SLIPS.map(([right, wrong]) => ({
    assignment,
    files: [{ name: "marks.js", text: AVERAGE.replace(right, wrong) }],
    notes: [],
  }));
}

async function costOf(title: string, handIns: HandIn[], grader: Grader): Promise<ExplainingCost> {
  const rounds: [toVerdict: number, afterVerdict: number][] = [];
  // The first warms the grader up.
  for (const handIn of [handIns[0], ...handIns]) {
    const start = performance.now();
    let verdict: number | undefined;
    const options = { illustrated: true, explained: true };
    const result = await grader.gradeHandIn(handIn, options, () => (verdict = performance.now()));
    if (result.status !== "graded") throw new Error(result.message);
    if (verdict) rounds.push([verdict - start, performance.now() - verdict]);
  }
  const counted = rounds.slice(1);
  if (counted.length === 0) throw new Error(`No answer to ${title} was explained.`);
  const mean = (part: number): number =>
    sum(counted.map((round) => round[part])) / counted.length / 1000;
  return { title, toVerdict: mean(0), afterVerdict: mean(1) };
}

/** @param count how many wrong answers of each game */
export async function explainingCosts(scratch: string, count: number): Promise<ExplainingCost[]> {
  const grader = new Grader();
  const costs: ExplainingCost[] = [];
  try {
    for (const [title, handIns] of gameHandIns(count))
      costs.push(await costOf(title, handIns, grader));
    return [...costs, await costOf("six jest tests", testedHandIns(scratch), grader)];
  } finally {
    grader.close();
  }
}
