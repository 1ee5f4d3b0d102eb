import { expect, test } from "@jest/globals";
import { unzipSync } from "fflate";
import { tarOf, zipOf } from "../support/archives";
import { mark, marksFile, right, term, uploadIn } from "../support/class";
import { folderWith, run } from "../support/kit";

const textOf = (bytes: Uint8Array) => Buffer.from(bytes).toString();
const commentFor = (student: string) =>
  marksFile(
    "darts",
    mark("comment", "c", { text: "Neat, =well done", points: 0 }),
    mark("use", "c", { comment: "c" }, { student }),
  );

test("Canvas gets each page in a file of the kind that the student sent, and the gradebook gives real names", () => {
  const { cwd, gradeClass, grades } = term({
    "in/samplejose2_LATE_11_501_darts.tgz": tarOf(right),
    "in/samplebo_12_502_darts.zip": zipOf(right),
    "in/samplecy_13_503_darts.zip": zipOf(right),
    "in/samplecy_13_504_listing.html": "<p>",
    "export.csv": 'Student,ID,Section,Darts (1)\n"Sample, José",11,,\n',
  });
  expect(gradeClass("--gradebook", "export.csv").stdout).toContain("Re-Upload Submissions");
  const upload = uploadIn(cwd);
  expect(Object.keys(upload).sort()).toEqual([
    "samplebo_12_502_darts.zip",
    "samplecy_13_504_listing.html",
    "samplejose_11_501_darts.tgz",
  ]);
  expect(textOf(upload["samplecy_13_504_listing.html"])).toContain("Darts: samplecy");
  expect(textOf(unzipSync(upload["samplebo_12_502_darts.zip"])["feedback.html"])).toContain(
    "Darts: samplebo",
  );
  const folder = folderWith({ "a.tgz": upload["samplejose_11_501_darts.tgz"] });
  expect(run("tar", ["-xzOf", "a.tgz", "feedback.html"], { cwd: folder }).stdout).toContain(
    "Darts: Sample, José",
  );
  gradeClass();
  expect(grades()[11].name).toBe("Sample, José");
});

test("Moodle's worksheet gives the lateness, and takes the comments after those it has", () => {
  const { cwd, gradeClass, rows, write } = term({
    "in/Sample Ann_7_assignsubmission_file/darts.zip": zipOf(right),
    "late.json": '{ "due": "2026-10-09 23:59", "zone": "Europe/Paris", "percentPerDay": 10 }',
    "sheet.csv":
      "Identifier,Full name,Status,Grade,Maximum Grade,Last modified (submission),Last modified (grade),Feedback comments\n" +
      'Participant 7,Sample Ann,Submitted,,100.00,"Saturday, 10 October 2026, 12:30 AM",-,See me\n' +
      "Participant 8,Sample Bo,No submission,,100.00,-,-,Kept\n",
  });
  const flags = ["--gradebook", "sheet.csv", "--late", "late.json"];
  const filled = () =>
    rows("out/gradebook-filled.csv").map((row) => [Number(row.Grade), row["Feedback comments"]]);
  gradeClass(...flags);
  expect(filled()).toEqual([[90, undefined]]);
  write("out/marks/a.jsonl", commentFor("7"));
  gradeClass(...flags);
  expect(filled()).toEqual([
    [90, expect.stringMatching(/^See me[^]*Score: 90\/100[^]*Neat, =well done/)],
  ]);
  expect(Object.keys(uploadIn(cwd))).toEqual(["Sample Ann_7_assignsubmission_file_/feedback.html"]);
});

test("Brightspace gets the download's own folder names", () => {
  const folders = [
    "20417-88123 - Sample Ann - Oct 9, 2026 1147 PM",
    "20418-88123 - Sample Bo - Oct 8, 2026 947 AM",
  ];
  const { cwd, gradeClass } = term({
    [`in/${folders[0]}/work.zip`]: zipOf(right),
    [`in/${folders[1]} - work.zip`]: zipOf(right),
  });
  gradeClass();
  expect(Object.keys(uploadIn(cwd)).sort()).toEqual(folders.map((name) => `${name}/feedback.html`));
});

test("Blackboard's sheet keeps its column's id, and takes the feedback", () => {
  const { gradeClass, rows, write, has } = term({
    "in/Darts_sample1_attempt_2026-10-09-10-00-00_work.zip": zipOf(right),
    "sheet.csv":
      "Last Name,First Name,Username,Darts [Total Pts: 50 Score] |4411,Feedback to Learner\nSample,Ann,sample1,Needs Grading,\n",
  });
  write("out/marks/a.jsonl", commentFor("sample1"));
  expect(gradeClass("--gradebook", "sheet.csv").stdout).toContain("Blackboard takes no zip");
  expect(rows("out/gradebook-filled.csv")).toMatchObject([
    {
      "Darts [Total Pts: 50 Score] |4411": "50",
      "Feedback to Learner": expect.stringContaining("well done"),
    },
  ]);
  expect(has("out/feedback-upload.zip")).toBe(false);
});
