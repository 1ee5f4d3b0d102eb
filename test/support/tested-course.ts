import { loadAssignment } from "../../grader/course/assignment";
import { loadCourse } from "../../grader/course/course";
import { renewWrongVersions } from "../../kit/common/renew-wrong-versions";
import { folderWith, sharedGrader } from "./kit";
import { BARE_COURSE } from "./own-course";

export const LEAP = `function isLeap(year) {
  const isQuadrennial = year % 4 === 0;
  return isQuadrennial && (year % 100 !== 0 || year % 400 === 0);
}
function each(years, visit) { for (let at = 0; at < years.length; at++) visit(isLeap(years[at])); }
module.exports = { isLeap, each };
`;

export const LEAP_STUB = `function isLeap(year) { throw new Error("Not started: isLeap"); }
function each(years, visit) {}
module.exports = { isLeap, each };
`;

export const HEAD = 'const { isLeap, each } = require("./leap");\n';

export const LEAP_TESTS = `${HEAD}
test.each([[2023, false], [2024, true], [1900, false], [2000, true]])("%i", (year, is) => expect(isLeap(year)).toBe(is));
test("each", () => { const seen = []; each([2024, 1], (is) => seen.push(is)); expect(seen).toEqual([true, false]); });
`;

export const PLANTED = `
- name: 400 is ignored
  fault: 2000 is no leap year
  replace: { "year % 400 === 0": "false" }
- name: uses <= for <
  replace: { "at < years": "at <= years" }
- name: every century leaps
  files: { leap.js: "exports.isLeap = (y) => y % 4 === 0; exports.each = (ys, f) => ys.forEach((y) => f(y % 4 === 0));" }
- name: never ends
  replace: { "at++": "" }
`;

export const settings = (more: object = {}) =>
  JSON.stringify({ formatVersion: 1, studentTests: ["leap.test.js"], ...more });

/** A course with the assignment "leap", whose code is given, and with its wrong versions chosen. */
export async function testedCourse(files: Record<string, string> = {}): Promise<string> {
  const folder = folderWith({
    ...BARE_COURSE,
    "starter/leap/leap.js": LEAP,
    "starter/leap/leap.test.js": HEAD,
    "solution/leap/leap.test.js": LEAP_TESTS,
    "spec/leap/assignment.json": settings(),
    "spec/leap/specimens/wrong.yaml": PLANTED,
    ...files,
  });
  await renewWrongVersions(loadAssignment(loadCourse(folder), "leap"), sharedGrader());
  return folder;
}

/** What makes the code the student's to write, and so the solution a secret. */
export const SECRET = {
  "starter/leap/leap.js": LEAP_STUB,
  "solution/leap/leap.js": LEAP,
  "spec/leap/more.hidden.test.js": `${HEAD}test("far", () => expect(isLeap(2400)).toBe(true));`,
  "spec/leap/own.test.js": `${HEAD}test("near", () => expect(isLeap(2024)).toBe(true));`,
};
