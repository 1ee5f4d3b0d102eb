// Finds the assignment that an address names, and says what its settings mean for us.
import { decodeHTML } from "entities";
import { listed } from "../../../../grader/base";
import type { RemoteClass } from "../../api";
import { LmsError } from "../../web/lms-error";
import { REPLIES } from "./replies";
import type { Assign } from "./replies";
import { aboutToken, WITHOUT_SERVICES } from "./service";
import type { Service } from "./service";
import { isBlind, takes } from "./standing";

export interface Found {
  assign: Assign;
  mayUpload: boolean;
}

export async function findAssignment(service: Service, address: string): Promise<Found> {
  const { functions, downloadfiles, uploadfiles } = await service.call(
    "core_webservice_get_site_info",
  );
  const lacking = [
    ...Object.keys(REPLIES).filter((name) => functions.every((each) => each.name !== name)),
    ...(downloadfiles === 0 ? ["downloads of files"] : []),
  ];
  if (lacking.length > 0)
    throw new LmsError(
      "stopped",
      `This token's service lacks ${listed(lacking)}. ${aboutToken(address)} If there is no such key: ${WITHOUT_SERVICES}`,
    );
  // The address has the id of the course's module, which is not the assignment's own.
  const cmid = Number(new URL(address).searchParams.get("id"));
  const { courses } = await service.call("mod_assign_get_assignments");
  const assign = courses.flatMap((course) => course.assignments).find((each) => each.cmid === cmid);
  if (!assign)
    throw new LmsError(
      "stopped",
      `${address} is no assignment in a course that this token's owner is enrolled in. Copy the address from the assignment's page, and use the token of one of that course's teachers.`,
    );
  return { assign, mayUpload: uploadfiles !== 0 };
}

function howToShow(assign: Assign): string {
  const steps = [
    assign.markingworkflow === 1 &&
      'under the assignment\'s Submissions, select the students, choose "Set marking workflow state", and pick Released',
    isBlind(assign) && assign.markinganonymous !== 1 && 'choose "Reveal student identities"',
  ].filter((step) => typeof step === "string");
  return `In Moodle, ${steps.join("; then ") || "show the assignment's column in the gradebook"}.`;
}

export function settingsOf({
  assign,
  mayUpload,
}: Found): Omit<RemoteClass, "people" | "hidesNewGrades"> {
  const takesPage = takes(assign, "file") && mayUpload;
  const notices = [
    !takes(assign, "comments") &&
      'Students get no comment with their grade, since "Feedback comments" is off in the assignment\'s settings.',
    !takes(assign, "file") &&
      'Students get no feedback page, since "Feedback files" is off in the assignment\'s settings. Switch it on, and run class again.',
    !mayUpload && "Students get no feedback page, since this token's service takes no uploads.",
  ];
  return {
    title: decodeHTML(assign.name),
    terms: {
      maximum: assign.grade > 0 ? assign.grade : undefined,
      deductsForLateness: assign.gradepenalty === 1,
      takesPage,
    },
    isAnonymous: isBlind(assign),
    refusal:
      assign.grade > 0
        ? undefined
        : "This assignment is not graded in points. In its settings in Moodle, set the grade's type to Point.",
    howToShow: howToShow(assign),
    notices: notices.filter((notice) => typeof notice === "string"),
  };
}
