import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "@jest/globals";
import { loadCourse } from "../../grader/course/course";
import { studentEdition } from "../../kit/authoring/release/edition";
import { selectionFor } from "../../kit/authoring/release/selection";
import { withCommitTimes } from "../../kit/class/download/commit-times";
import { readDownload } from "../../kit/class/download/students";
import { diskFolder } from "../../grader/node/disk-folder";
import { keepWorkOutOfGit, liftCopiedGuard } from "../../kit/workspace/git";
import { updateFolder } from "../../kit/workspace/update";
import { fileWith, zipOf } from "../support/archives";
import { term } from "../support/class";
import { bullseye, folderWith, run } from "../support/kit";
import { SUMS, sumsCourse } from "../support/own-course";

const course = sumsCourse();
const edition = studentEdition(loadCourse(course), selectionFor(loadCourse(course)));
/** All that git and the class look at. */
const EDITION = Object.fromEntries(
  [...edition].filter(([file]) => /^(\.git|course\.json|package\.json|starter|spec)/.test(file)),
);

function git(cwd: string, args: string, date = "2026-10-01T12:00:00Z"): string {
  const who = ["-c", "user.name=Sample", "-c", "user.email=sample@example.org"];
  const env = { GIT_COMMITTER_DATE: date };
  const { status, stdout, stderr } = run("git", [...who, ...args.split(" ")], { cwd, env });
  if (status !== 0) throw new Error(stderr);
  return stdout;
}

function commit(folder: string, files: Record<string, string>, date?: string): void {
  for (const [name, text] of Object.entries(files)) diskFolder(folder).write(name, text);
  git(folder, "add --all");
  git(folder, "commit -m Work", date);
}

const start = (folder: string) =>
  updateFolder(diskFolder(path.join(folder, "work")), loadCourse(folder), false).messages;

const origin = folderWith(EDITION);
keepWorkOutOfGit(origin);
git(origin, "init");
start(origin);
commit(origin, { "work/sums/sums.ts": SUMS.right });

function cloneOf(source: string, into = path.join(folderWith(), "clone")): string {
  run("git", ["clone", source, into]);
  return into;
}

test("the instructor's own work is not pushed, and a copy of their folder is a student's", () => {
  expect(git(origin, "ls-files work")).toBe("");
  expect(liftCopiedGuard(path.join(origin, "work")).join()).toContain("git leaves its work/ out");
  const copy = path.join(folderWith(), "copy");
  fs.cpSync(origin, copy, { recursive: true });
  expect(liftCopiedGuard(path.join(copy, "work"))).toEqual([]);
  expect(git(copy, "status --porcelain")).toBe("?? work/\n");
});

test("a commit holds the answer, and a second computer goes on from it", () => {
  const first = cloneOf(origin);
  start(first);
  const local = ["tsconfig.json", "hand-in/sums.tgz", ".bullseye/versions/1", "sums/sums.ts.1.bak"];
  const answer = SUMS.right.replaceAll("\n", "\r\n");
  commit(first, {
    "work/sums/sums.ts": answer,
    ...Object.fromEntries(local.map((name) => [`work/${name}`, ""])),
  });
  expect(git(first, "ls-files work")).toBe("work/.bullseye/given.json\nwork/sums/sums.ts\n");
  const second = cloneOf(first);
  expect([start(second), git(second, "status --porcelain")]).toEqual([[], ""]);
  expect(fs.readFileSync(path.join(second, "work/sums/sums.ts"), "utf8")).toBe(answer);
});

describe("a folder of clones", () => {
  const policy = { due: "2026-10-09 23:59", zone: "UTC", percentPerDay: 10 };
  const { cwd, grades, read } = term({
    "late.json": JSON.stringify(policy),
    "commits.json": JSON.stringify({ ...policy, commitTimes: true }),
    "export.csv": "Student,ID,SIS Login ID,Section,Sums (1)\nAna,1001,ana,,\nBo,1002,bo-b,,\n",
  });
  const download = path.join(cwd, "week-1-submissions");
  const [ana, bo] = ["ana", "bo-b"].map((login) =>
    cloneOf(origin, path.join(download, `week-1-${login}`)),
  );
  commit(ana, { "work/sums/sums.ts": SUMS.right });
  commit(ana, { "README.md": "An update of the course" }, "2026-10-20T12:00:00Z");
  commit(bo, { "work/sums/sums.ts": SUMS.right }, "2026-10-10T23:00:00-05:00");

  test("has one student for each, who is late only if the policy asks for commit times", () => {
    const scores = (late: string) => {
      const args = [download, "--out", "out", "--late", late, "--gradebook", "export.csv"];
      bullseye(["class", ...args, "--jobs", "1"], { cwd, env: { BULLSEYE_COURSE: course } });
      return Object.values(grades()).map(({ id, score }) => `${id} ${score}`);
    };
    expect(scores("commits.json")).toEqual(["week-1-ana 100", "week-1-bo-b 80"]);
    expect(read("out/gradebook-filled.csv")).toMatch(/ana.*100[^]*bo-b.*80/);
    expect(scores("late.json")).toEqual(["week-1-ana 100", "week-1-bo-b 100"]);
  });

  test("is read without any clone's configuration, and one without history has no time", async () => {
    const folder = folderWith({ "plain/sums.ts": SUMS.right });
    fs.writeFileSync(path.join(cloneOf(bo, path.join(folder, "bo")), ".git/config"), "[broken");
    run("git", ["clone", "--depth=1", `file://${ana}`, path.join(folder, "shallow")]);
    const { uploads } = await readDownload(folder, folderWith(), "");
    expect(
      withCommitTimes(uploads, "sums").map(({ student, guesses }) => student.time ?? guesses[0]),
    ).toEqual([
      "2026-10-10T23:00:00-05:00",
      expect.stringContaining("is no clone"),
      expect.stringContaining("without its history"),
    ]);
  });
});

test.each([
  ["an edition", EDITION],
  ["a project", { "package.json": "{}", "src/a.js": "", "test/a.js": "", "docs/a.md": "" }],
])("one clone of %s is never taken for several students", async (_kind, files) => {
  const idsIn = async (location: string) =>
    (await readDownload(location, folderWith(), "")).uploads.map(({ student }) => student.id);
  const wrapped = Object.fromEntries(
    Object.entries(files).map(([name, text]) => [`ana/${name}`, text]),
  );
  await expect(idsIn(folderWith(files))).rejects.toThrow("To grade it, use grade.");
  expect(await idsIn(folderWith(wrapped))).toEqual(["ana"]);
  expect(await idsIn(fileWith("ana.zip", zipOf(wrapped)))).toEqual(["ana"]);
});
