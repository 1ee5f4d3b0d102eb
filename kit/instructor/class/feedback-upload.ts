// One zip of everybody's feedback, laid out as the system that the download came from takes it back.
import { gzipSync, zipSync } from "fflate";
import { packTar } from "modern-tar";
import { commonest } from "../../../grader/base/lists";
import { counted, listed } from "../../../grader/base/words";
import { readBytes } from "../../../grader/node/files";
import { forUser } from "../../../grader/node/paths";
import type { Student } from "./download/upload";
import { who } from "../../lms/people";
import type { ResultsFolder } from "./results-folder";
import type { Row } from "./row";
import type { ClassSettings } from "./settings";
import { summaryOf } from "./summary";

const UPLOAD_FILE = "feedback-upload.zip";
const PAGE = "feedback.html";
/** The same feedback gives the same zip. */
const FIXED_TIME = { mtime: new Date(2000, 0, 1) };
/** A page is mostly pictures, which more effort packs no smaller. */
const QUICKLY = { ...FIXED_TIME, level: 1 } as const;

interface Feedback {
  student: Student;
  page: Buffer;
  summary: string[];
}

type ZipEntry = [name: string, bytes: Uint8Array] | undefined;

/** Canvas shows our file under the name of the student's upload, so it must be of that kind. */
async function asUpload(
  fileName: string,
  { page, summary }: Feedback,
): Promise<Uint8Array | undefined> {
  const tar = (): Promise<Uint8Array> =>
    packTar([{ header: { name: PAGE, size: page.length, ...FIXED_TIME }, body: page }]);
  if (/\.html?$/i.test(fileName)) return page;
  if (/\.zip$/i.test(fileName)) return zipSync({ [PAGE]: page }, QUICKLY);
  if (/\.(tgz|gz)$/i.test(fileName)) return gzipSync(await tar(), QUICKLY);
  if (/\.tar$/i.test(fileName)) return tar();
  return /\.(ts|md|txt)$/i.test(fileName)
    ? Buffer.from(`${summary.join("\n").replace(/^/gm, "// ")}\n`)
    : undefined;
}

async function forCanvas(feedback: Feedback): Promise<ZipEntry> {
  const { id, name, entries = [] } = feedback.student;
  const rank = (fileName: string = ""): number =>
    [/\.html?$/i, /\.(zip|tgz|gz|tar)$/i, /./].findIndex((kind) => kind.test(fileName));
  for (const { name: entry, fileName = "" } of entries.toSorted(
    (a, b) => rank(a.fileName) - rank(b.fileName),
  )) {
    const [, fileId] =
      /_(\d+)_$/.exec(entry.slice(0, -fileName.length).replace(`_${id}_`, "_")) ?? [];
    const bytes = fileId && name !== "Anonymous" && (await asUpload(fileName, feedback));
    if (bytes)
      return [`${name.replace(/[\d_]/g, "") || "student"}_${id}_${fileId}_${fileName}`, bytes];
  }
  return undefined;
}

const SYSTEMS: Record<
  string,
  { entryFor(feedback: Feedback): ZipEntry | Promise<ZipEntry>; how: string }
> = {
  Canvas: {
    entryFor: forCanvas,
    how: "In Canvas, open the assignment and choose Re-Upload Submissions. Each upload adds a comment, so upload once. Students see it under the name of their own file.",
  },
  Moodle: {
    entryFor: ({ student: { id, name }, page }) =>
      /^\d+$/.test(id)
        ? [`${name.replaceAll("_", " ")}_${id}_assignsubmission_file_/${PAGE}`, page]
        : undefined,
    how: 'In Moodle, switch on Feedback files for the assignment, import the worksheet first, and then choose "Upload multiple feedback files in a zip".',
  },
  Brightspace: {
    entryFor({ student: { entries = [] }, page }): ZipEntry {
      const { name, fileName } = entries.at(0) ?? {};
      return name === undefined
        ? undefined
        : [`${fileName ? name.slice(0, -` - ${fileName}`.length) : name}/${PAGE}`, page];
    },
    how: "In Brightspace, open the assignment's submissions and choose Add Feedback Files. They arrive as drafts with no score, so enter the scores and publish.",
  },
};

/** @returns how to upload it, and who is not in it */
export async function writeFeedbackUpload(
  results: ResultsFolder,
  { maxScore, record }: ClassSettings,
  rows: Row[],
  students: Map<string, Student>,
): Promise<{ howToUpload?: string; warnings: string[] }> {
  const source = commonest(rows.flatMap((row) => row.source ?? [])) ?? "";
  if (source === "Blackboard")
    return {
      howToUpload:
        "Blackboard takes no zip of feedback. Give its offline sheet to --gradebook, and the comments go into that.",
      warnings: [],
    };
  if (!Object.hasOwn(SYSTEMS, source) || results.isDry) return { warnings: [] };
  const entries: Record<string, Uint8Array> = {};
  const unreachable: string[] = [];
  // Half-marked work, and a fault of ours, are not for a student's eyes.
  const ready = rows.filter(({ status }) => status !== "unmarked" && status !== "error");
  for (const row of ready) {
    const feedback = {
      student: students.get(row.id) as Student,
      page: readBytes(results.path(`feedback/${row.fileName}.html`)),
      summary: summaryOf(row, maxScore),
    };
    const entry = row.source === source ? await SYSTEMS[source].entryFor(feedback) : undefined;
    if (entry) entries[entry[0]] = entry[1];
    else unreachable.push(who(row));
  }
  results.writeSheet(
    UPLOAD_FILE,
    Buffer.from(zipSync(entries, { ...FIXED_TIME, level: 0 })),
    record.sheets,
  );
  const waiting = rows.length - ready.length;
  const held =
    waiting > 0 ? ` The other ${waiting} ${waiting === 1 ? "is" : "are"} not ready.` : "";
  return {
    howToUpload: `${forUser(results.path(UPLOAD_FILE))} has the feedback of ${counted(Object.keys(entries).length, "student")}.${held} ${SYSTEMS[source].how}`,
    warnings:
      unreachable.length === 0
        ? []
        : [
            `${source} has no upload that feedback could be put beside for ${listed(unreachable)}. Send them their pages from feedback/.`,
          ],
  };
}
