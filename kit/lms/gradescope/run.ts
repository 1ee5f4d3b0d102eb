// Grades one hand-in in Gradescope's folder layout.
import "../../../grader/node";
import fs from "node:fs";
import path from "node:path";
import { readText } from "../../../grader/base";
import { loadAssignment, loadCourse, loadRubric } from "../../../grader";
import { Grader, writeWhole } from "../../../grader/node";
import { readLatePolicy } from "../../class/settings/late-policy";
import { datesOf } from "../../class/settings/due-dates";
import { gradesOf } from "./grades";
import type { Metadata } from "./grades";
import { gradescopeResults } from "./results";

async function grade(root: string): Promise<void> {
  const [policyFile, metadataFile] = [
    path.join(root, "source", "late-policy.json"),
    path.join(root, "submission_metadata.json"),
  ];
  const metadata = (
    fs.existsSync(metadataFile) ? JSON.parse(readText(metadataFile)) : {}
  ) as Metadata;
  const course = loadCourse(path.join(root, "source", "bullseye"));
  const assignment = readText(path.join(root, "source", "assignment")).trim();
  const given = fs.existsSync(policyFile) ? readLatePolicy(policyFile) : undefined;
  const { late, due: ownDue } = given
    ? { late: given, due: given.due }
    : datesOf(course, assignment);
  const grader = new Grader();
  try {
    const result = await grader.grade(course, path.join(root, "submission"), {
      assignment,
      explained: true,
    });
    const { byHand } = loadRubric(loadAssignment(course, assignment));
    const grades = gradesOf(result, byHand, metadata, late, ownDue);
    writeWhole(
      path.join(root, "results", "results.json"),
      JSON.stringify(gradescopeResults(result, grades)),
    );
  } finally {
    grader.close();
  }
}

void grade(process.argv[2]);
