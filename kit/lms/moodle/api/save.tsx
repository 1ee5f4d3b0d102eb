// Saves one grade with its feedback. Moodle replaces the whole comment and all the files, so the teacher's go along.
import { LIMITS } from "../../../../grader";
import { markupOf } from "../../../../grader/report";
import type { Delivery } from "../../api";
import { withOurComment } from "../../comment";
import { PAGE } from "../../feedback-zip";
import type { Found } from "./assignment";
import type { Plugin } from "./replies";
import type { Fields, Service } from "./service";
import { fieldIn, filesIn, pointsIn, takes } from "./standing";
import type { Records } from "./standing";

const HTML_FORMAT = 1;
/** "Marking completed", the last state that every marker may set. */
const MARKED = "readyforreview";

async function draftWith(service: Service, page: Uint8Array, there?: Plugin[]): Promise<number> {
  const area = await service.upload(0, "/", new File([Buffer.from(page)], PAGE));
  for (const { filepath, filename, fileurl } of filesIn(there)) {
    if (filepath + filename === `/${PAGE}`) continue;
    const bytes = await service.download(fileurl, LIMITS.nestedArchiveBytes);
    await service.upload(area, filepath, new File([Buffer.from(bytes)], filename));
  }
  return area;
}

/** Under a workflow, an empty state would hide a grade that is released. */
function stateAfter(state: string): string {
  return ["", "notmarked", "inmarking"].includes(state) ? MARKED : state;
}

export async function saveGrade(
  service: Service,
  { assign, mayUpload }: Found,
  userid: string,
  { submission, grade, status, workflowState }: Records,
  { points, comment, page }: Delivery,
): Promise<void> {
  const there = status?.feedback?.plugins;
  const { text, format } = fieldIn(there, "comments");
  const theirs = format === HTML_FORMAT || text === "" ? text : markupOf(<p>{text}</p>);
  const fields: Fields = {
    assignmentid: assign.id,
    userid,
    // There is no way to send feedback alone, so the grade that is there goes with it.
    grade: points ?? pointsIn(grade) ?? -1,
    // By its number, so that an attempt which begins just now does not get this grade.
    attemptnumber: submission?.attemptnumber ?? 0,
    addattempt: 0,
    workflowstate: assign.markingworkflow === 1 ? stateAfter(workflowState) : "",
    applytoall: 0,
  };
  if (takes(assign, "comments")) {
    fields["plugindata[assignfeedbackcomments_editor][text]"] = withOurComment(theirs, comment);
    fields["plugindata[assignfeedbackcomments_editor][format]"] = HTML_FORMAT;
  }
  if (takes(assign, "file") && mayUpload)
    fields["plugindata[files_filemanager]"] = await draftWith(service, page, there);
  await service.call("mod_assign_save_grade", fields);
}
