// Canvas takes feedback as a zip of the students' own files, each of which becomes a comment.
import { gzipSync, zipSync } from "fflate";
import { FIXED_TIME, PAGE } from "../feedback-zip";
import type { Feedback, FeedbackFormat, ZipEntry } from "../lms";

/** A page is mostly pictures, which more effort packs no smaller. */
const QUICKLY = { ...FIXED_TIME, level: 1 } as const;

/** Canvas shows our file under the name of the student's upload, so it must be of that kind. */
async function asUpload(
  fileName: string,
  { page, summary }: Feedback,
): Promise<Uint8Array | undefined> {
  const tar = async (): Promise<Uint8Array> => {
    const { packTar } = await import("modern-tar");
    return packTar([{ header: { name: PAGE, size: page.length, ...FIXED_TIME }, body: page }]);
  };
  if (/\.html?$/i.test(fileName)) return page;
  if (/\.zip$/i.test(fileName)) return zipSync({ [PAGE]: page }, QUICKLY);
  if (/\.(tgz|gz)$/i.test(fileName)) return gzipSync(await tar(), QUICKLY);
  if (/\.tar$/i.test(fileName)) return tar();
  return /\.(ts|js|md|txt)$/i.test(fileName)
    ? Buffer.from(`${summary.join("\n").replace(/^/gm, "// ")}\n`)
    : undefined;
}

function rank(fileName: string = ""): number {
  return [/\.html?$/i, /\.(zip|tgz|gz|tar)$/i, /./].findIndex((kind) => kind.test(fileName));
}

export const feedback: FeedbackFormat = {
  async entryFor(given): Promise<ZipEntry> {
    const { id, name, entries = [] } = given.student;
    // Canvas takes the first two numbers for the user and the file, unless the name is "anon".
    const owner = name === "Anonymous" ? "anon" : name.replace(/[\d_]|^anon$/g, "") || "student";
    const bestFirst = entries.toSorted((a, b) => rank(a.fileName) - rank(b.fileName));
    for (const { name: entry, fileName = "" } of bestFirst) {
      const [, fileId] =
        /_(\d+)_$/.exec(entry.slice(0, -fileName.length).replace(`_${id}_`, "_")) ?? [];
      const bytes = fileId && (await asUpload(fileName, given));
      if (bytes) return [`${owner}_${id}_${fileId}_${fileName}`, bytes];
    }
    return undefined;
  },
  pilesUp: true,
  howToUpload: (file) =>
    `In Canvas, open the assignment, choose Re-Upload Submissions, and give ${file}. Each upload adds a comment, so upload it once. Students see it under the name of their own file.`,
};
