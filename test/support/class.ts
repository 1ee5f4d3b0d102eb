import fs from "node:fs";
import path from "node:path";
import { unzipSync } from "fflate";
import Papa from "papaparse";
import type { Entry } from "../../kit/grades/marks";
import { tarOf, zipOf } from "./archives";
import type { Tree } from "./archives";
import { answer, bullseye, filesOf, folderWith, under } from "./kit";

const ESCAPED: Record<string, string> = { lt: "<", quot: '"', amp: "&" };

export const sample = under("", filesOf("spec/darts/sample"));
export const right = under("", answer("darts"));

/** A Canvas download with one of each kind of hand-in, a late policy and a gradebook. */
export const WEEK: Tree = {
  "in/sampleçé_1001_5001_work.zip": zipOf(right),
  "in/sampleçé_LATE_1002_5002_work.tgz": tarOf(sample),
  "in/=cmd<b>_1003_5003_work.zip": zipOf(right).subarray(0, 500),
  "in/snaky_1004_5004_work.zip": zipOf(under("", answer("snake"))),
  "in/copy_1005_5005_work.zip": zipOf(
    under(
      "",
      answer("darts", {
        replace: { "ARM = 6": "ARM = 5", "    return 0;": "    return 0 as string;" },
      }),
    ),
  ),
  "in/stray.pdf": "",
  "late.json": '{ "due": "2026-10-09 23:59", "zone": "UTC", "percentPerDay": 10 }',
  "export.csv": "Student,ID,Section,Darts (1)\nA,1001,,\nB,1002,,\n=cmd<b>,1003,,\nZ,1099,,\n",
};

/** An instructor's folder, with the download in in/ and the results in out/. */
export function term(tree: Tree) {
  const cwd = folderWith(tree);
  const read = (file: string) => fs.readFileSync(path.join(cwd, file), "utf8");
  const rows = (file: string) =>
    Papa.parse<Record<string, string>>(read(file).trim(), { header: true }).data;
  return {
    cwd,
    read,
    rows,
    has: (file: string) => fs.existsSync(path.join(cwd, file)),
    remove: (file: string) => fs.rmSync(path.join(cwd, file), { recursive: true }),
    write(file: string, content: string | Uint8Array) {
      fs.mkdirSync(path.dirname(path.join(cwd, file)), { recursive: true });
      fs.writeFileSync(path.join(cwd, file), content);
    },
    gradeClass: (...args: string[]) =>
      bullseye(["class", "in", "--out", "out", "--jobs", "1", ...args], { cwd }),
    grades: (folder = "out") =>
      Object.fromEntries(rows(`${folder}/grades.csv`).map((row) => [row.id, row])),
    /** The words under Needs attention on the dashboard. */
    attention: () =>
      /<section id="attention">[^]*?<\/section>/
        .exec(read("out/index.html"))![0]
        .replace(/<[^>]*>/g, " ")
        .replace(/&(lt|quot|amp);/g, (_, name) => ESCAPED[name]),
  };
}

export function uploadIn(cwd: string, file = "out/feedback-upload.zip") {
  return unzipSync(fs.readFileSync(path.join(cwd, file)));
}

/** The words of a page, without its tags, its style and its script. */
export function wordsOf(page: string): string {
  return page
    .replace(/<(style|script)>[^]*?<\/\1>|<[^>]*>/g, " ")
    .replace(/&(lt|quot|amp);/g, (_, name) => ESCAPED[name])
    .replace(/[ \n]+/g, " ");
}

let entries = 0;

/** One line of a file of marks. Each is later than the last. */
export function mark(kind: string, name: string, value: unknown, more: object = {}) {
  const at = new Date(1000 * ++entries).toISOString();
  return {
    id: `entry ${entries}`,
    by: "Sample TA",
    at,
    replaces: [],
    work: "",
    kind,
    name,
    value,
    ...more,
  } as Entry;
}

export function marksFile(assignment: string, ...lines: object[]): string {
  return [{ formatVersion: 1, assignment }, ...lines]
    .map((line) => `${JSON.stringify(line)}\n`)
    .join("");
}
