// Grades one hand-in in Gradescope's folder layout.
import "../../../grader/node/host";
import fs from "node:fs";
import path from "node:path";
import { DateTime } from "luxon";
import { readText } from "../../../grader/base/files";
import { loadCourse } from "../../../grader/course/course";
import { writeWhole } from "../../../grader/node/files";
import { Grader } from "../../../grader/node/grader";
import { packageRoot } from "../../../grader/node/paths";
import { finalScore } from "../../instructor/class/final-score";
import { readLatePolicy } from "../../instructor/class/late-policy";
import { datesOf } from "../../instructor/schedule";
import { gradescopeResults } from "./results";

interface Metadata {
  created_at?: string;
  assignment?: { due_date?: string };
  users?: { assignment?: { due_date?: string } }[];
}

async function grade(root: string): Promise<void> {
  const [policyFile, metadataFile] = [
    path.join(root, "source", "late-policy.json"),
    path.join(root, "submission_metadata.json"),
  ];
  const metadata = (
    fs.existsSync(metadataFile) ? JSON.parse(readText(metadataFile)) : {}
  ) as Metadata;
  const course = loadCourse(packageRoot);
  const assignment = readText(path.join(root, "source", "assignment")).trim();
  const given = fs.existsSync(policyFile) ? readLatePolicy(policyFile) : undefined;
  const { late, due: ownDue } = given
    ? { late: given, due: given.due }
    : datesOf(course, assignment);
  // Gradescope's own due time wins, since that is where instructors move deadlines.
  const moved = metadata.users?.[0]?.assignment?.due_date ?? metadata.assignment?.due_date;
  const due = moved ? DateTime.fromISO(moved) : ownDue;
  const grader = new Grader();
  try {
    const result = await grader.grade(course, path.join(root, "submission"), { assignment });
    // From created_at, never from the clock: a regrade reruns old hand-ins.
    const final = finalScore(
      result,
      { time: metadata.created_at },
      late && due && { ...late, due },
    );
    writeWhole(
      path.join(root, "results", "results.json"),
      JSON.stringify(gradescopeResults(result, final)),
    );
  } finally {
    grader.close();
  }
}

void grade(process.argv[2]);
