import { PAGE } from "../feedback-zip";
import type { FeedbackFormat } from "../lms";

export const feedback: FeedbackFormat = {
  entryFor: ({ student: { id, name }, page }) =>
    /^\d+$/.test(id)
      ? [`${name.replaceAll("_", " ")}_${id}_assignsubmission_file_/${PAGE}`, page]
      : undefined,
  howToUpload: (file) =>
    `In Moodle, switch on Feedback files in the assignment's settings. After any worksheet is imported, choose "Upload multiple feedback files in a zip" under Submissions, and give ${file}. A second upload replaces the first.`,
};
