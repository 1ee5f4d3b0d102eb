import { PAGE } from "../feedback-zip";
import type { FeedbackFormat, ZipEntry } from "../lms";

export const feedback: FeedbackFormat = {
  /** In a folder with the download's own name for the attempt. */
  entryFor({ student: { entries = [] }, page }): ZipEntry {
    const { name, fileName } = entries.at(0) ?? {};
    if (name === undefined) return undefined;
    return [`${fileName ? name.slice(0, -` - ${fileName}`.length) : name}/${PAGE}`, page];
  },
  howToUpload: (file) =>
    `In Brightspace, open the assignment's submissions, choose Add Feedback Files, and give ${file}. They arrive as drafts, so then publish them.`,
};
