import { expect, test } from "@jest/globals";
import { loadAssignment } from "../../grader/course/assignment";
import { isGuess, noteText } from "../../grader/notes";
import { handInOf } from "../../kit/class/download/hand-ins";
import { readDownload } from "../../kit/class/download/students";
import { fileWith, tarOf, zipOf, zipWithNamesIn } from "../support/archives";
import type { Tree } from "../support/archives";
import { answer, course, filesOf, folderWith, under } from "../support/kit";

/** An answer that can be told from the others by its number. */
const version = (number: number) =>
  under("", answer("darts", { replace: { "ARM = 6": `ARM = ${number}` } }));
const prefixed = (prefix: string, tree: Tree): Tree =>
  Object.fromEntries(Object.entries(tree).map(([name, content]) => [prefix + name, content]));

const DOWNLOADS: [format: string, tree: Tree, students: object[], strays: string[]][] = [
  [
    "Canvas",
    {
      "sampleana_LATE_4821_903377_work-1.tgz": tarOf(version(2)),
      "sampleana_4821_903100_work.tgz": tarOf(version(1)),
      "sample_2_4822_903378_20261009_darts.zip": zipOf(version(3)),
      "sampleçé_4823_903401_Dart-1.ts": version(5)["Dart.ts"],
      ...prefixed("sampleçé_4823_903400_", version(4)),
      "samplelink_4824_link.html": "<a>",
      "LATE_anon_a8Xk2_903500_x.tar-1.gz": tarOf(version(6)),
      "notes.txt": "whose?",
    },
    [
      { id: "4821", isLate: true, arm: 2 },
      { id: "4822", name: "sample_2", arm: 3 },
      { id: "4823", arm: 5 },
      { id: "4824", arm: "unreadable" },
      { id: "a8Xk2", isLate: true, arm: 6 },
    ],
    ["notes.txt"],
  ],
  [
    "Moodle",
    {
      ...prefixed("Ana Sample_101_assignsubmission_file/darts/", version(1)),
      "Ana Sample_102_assignsubmission_file_/work.zip": zipOf(version(2)),
      ...prefixed("Participant_103_assignsubmission_file_", version(3)),
      "Bo Sample_104/work.tgz": tarOf(version(4)),
    },
    [
      { id: "101", name: "Ana Sample", arm: 1 },
      { id: "102", name: "Ana Sample", arm: 2 },
      { id: "103", arm: 3 },
      { id: "104", arm: 4 },
    ],
    [],
  ],
  [
    "Blackboard",
    {
      "Lab_1_a_sample_attempt_2026-10-09-10-00-00_work.zip": zipOf(version(1)),
      "Lab_1_a_sample_attempt_2026-10-09-23-47-00_mine.zip": zipOf(version(2)),
      "Lab_1_a_sample_attempt_2026-10-09-23-47-00.txt":
        "Name: Ana Sample (a_sample)\r\nAssignment: Lab_1",
      "Lab_1_bsample_attempt_2026-10-08-09-00-00.txt": "Name: Bo Sample (bsample)",
    },
    [
      { id: "a_sample", name: "Ana Sample", time: "2026-10-09T23:47:00", arm: 2 },
      { id: "bsample", arm: "unreadable" },
    ],
    [],
  ],
  [
    "Brightspace",
    prefixed("Darts Download/", {
      "20417-88123 - Ana Sample - Oct 9, 2026 947 AM/work.tgz": tarOf(version(1)),
      "20417-88123 - Ana Sample - Oct 9, 2026 1147 PM/work.tgz": tarOf(version(2)),
      "20418-88123 - Bo - Sample - Oct 10, 2026 1205 AM - work.tgz": tarOf(version(3)),
      "20419-88123 - Di Sample - 9 October, 2026 947 AM/work.tgz": tarOf(version(4)),
      "20419-88123 - Di Sample - 10 October, 2026 1305/work.tgz": tarOf(version(5)),
      "20420-88123 - Ed Sample - 9 févr. 2026 2147/work.tgz": tarOf(version(6)),
      "index.html": "<html>",
    }),
    [
      { id: "20417", time: "2026-10-09T23:47:00", arm: 2 },
      { id: "20418", name: "Bo - Sample", time: "2026-10-10T00:05:00", arm: 3 },
      { id: "20419", time: "2026-10-10T13:05:00", arm: 5 },
      { id: "20420", time: "2026-02-09T21:47:00", arm: 6 },
    ],
    [],
  ],
  [
    "folders and archives",
    prefixed("class/", {
      ...prefixed("ana/", version(1)),
      "ana.zip": zipOf(version(2)),
      "student_01.tar.gz": tarOf(version(3)),
      "bo/.DS_Store": "",
      "Dart.ts": "stray",
    }),
    [
      { id: "ana", arm: 1 },
      { id: "ana.zip", arm: 2 },
      { id: "bo", arm: "unreadable" },
      { id: "student_01", arm: 3 },
    ],
    ["Dart.ts"],
  ],
];

test.each(
  DOWNLOADS.flatMap(
    (download) =>
      [
        [...download, "a folder"],
        [...download, "a zip"],
      ] as const,
  ),
)(
  "%s: everyone is found once, with their latest attempt (%#)",
  async (format, tree, students, strays, container) => {
    const download = await readDownload(
      container === "a zip" ? fileWith("all.zip", zipOf(tree)) : folderWith(tree),
      folderWith(),
      "",
    );
    const found = await Promise.all(
      download.uploads.map(async (upload) => ({
        ...upload.student,
        arm: await handInOf(upload, loadAssignment(course, "darts")).then(
          ({ files }) => Number(/ARM = (\d)/.exec(files[0].text)?.[1]),
          () => "unreadable",
        ),
      })),
    );
    expect({
      format: download.format,
      strays: download.strays,
      found: found.sort((a, b) => a.id.localeCompare(b.id)),
    }).toMatchObject({ format, strays, found: students });
  },
);

async function readOnlyStudent(tree: Tree, assignment = "darts") {
  const { uploads } = await readDownload(folderWith(tree), folderWith(), "");
  expect(uploads).toHaveLength(1);
  const { files, notes } = await handInOf(uploads[0], loadAssignment(course, assignment));
  return {
    files: under("", files),
    said: [...uploads[0].guesses, ...notes.filter(isGuess).map(noteText)].join("\n"),
  };
}

const first = { "sample_5001_900010_darts.tgz": tarOf(prefixed("darts/", version(1))) };

test.each<[string, Tree, number, RegExp]>([
  [
    "a loose file",
    { "sample_5001_900020_Dart.ts": version(2)["Dart.ts"] },
    2,
    /took Dart\.ts from Dart\.ts; .* from darts\.tgz/,
  ],
  [
    "one file in an archive of another name",
    { "sample_5001_900020_fix.zip": zipOf({ "new/dart (1).ts": version(2)["Dart.ts"] }) },
    2,
    /Dart\.ts from fix\.zip/,
  ],
  [
    "a whole archive of another name",
    { "sample_5001_900020_final.zip": zipOf(version(2)) },
    2,
    /from final\.zip\. Other versions are in darts\.tgz/,
  ],
  [
    "an archive saved beside the download",
    { "5001.tgz": tarOf(version(2)) },
    2,
    /5001\.tgz, beside the download, is taken for this student's latest/,
  ],
  [
    "a folder under the student's name",
    prefixed("Sample (1)/", version(2)),
    2,
    /beside the download/,
  ],
  [
    "the untouched starter",
    { "sample_5001_900020_darts.zip": zipOf(under("", filesOf("starter", "darts"))) },
    1,
    /Other versions are in darts\.zip/,
  ],
  [
    "a damaged archive",
    { "sample_5001_900020_fix.zip": zipOf(version(2)).subarray(0, 99) },
    1,
    /Skipped: the upload fix\.zip.*damaged/,
  ],
])(
  "when %s follows a hand-in, the right one counts and the choice is told",
  async (_case, later, arm, words) => {
    expect(await readOnlyStudent({ ...first, ...later })).toEqual({
      files: version(arm),
      said: expect.stringMatching(words),
    });
  },
);

test.each([
  ["sample_5001_900010_", "sample_5001_900020_"],
  ["sample_5001_900020_", "sample_5001_900010_"],
  ["Ana Sample_1_assignsubmission_file/", "Ana Sample_1_assignsubmission_file/"],
])(
  "a review beside an archive that holds the template counts (%s, %s)",
  async (archive, review) => {
    const packed = {
      ...under("td/", answer("tower-defense")),
      ...under(
        "td/",
        filesOf("starter", "tower-defense").filter(({ name }) => name === "review.md"),
      ),
    };
    const { files, said } = await readOnlyStudent(
      { [`${archive}td.tgz`]: tarOf(packed), [`${review}review.md`]: "Mine." },
      "tower-defense",
    );
    expect([files["review.md"], said]).toEqual([
      "Mine.",
      expect.stringContaining("review.md from"),
    ]);
  },
);

test.each([
  ["Shift-JIS", "能登太郎", "能村花子"],
  ["CP437", "José García", "Müller"],
])("names in %s make two students, and the guess is told", async (encoding, ...names) => {
  const tree = Object.assign({}, ...names.map((name) => prefixed(`${name}/`, version(1))));
  const { uploads, notices } = await readDownload(
    fileWith("class.zip", zipWithNamesIn(encoding, tree)),
    folderWith(),
    "",
  );
  expect(uploads.map(({ student }) => student.id).sort()).toEqual([...names].sort());
  expect(notices).toEqual([
    expect.stringMatching(new RegExp(`read as ${encoding}, which is a guess`, "i")),
  ]);
});
