// What the stand-in Moodle's functions return. test/class/moodle-recordings.test.ts holds these to a real server's replies.
import { MoodleRecords } from "./moodle-records";
import type { Grade, Submission } from "./moodle-records";
import type { Pupil, StoredFile } from "./stand-in";

export const ASSIGNMENT = 1;
export const COURSE = 2;
/** It is not the assignment's own id. */
export const MODULE = 41;

export abstract class MoodleFunctions extends MoodleRecords {
  public get root(): string {
    return this.site.origin + (this.setup.path ?? "");
  }

  /** Those that only read, by name. Each takes the user that the request names. */
  protected readonly readers: Record<string, (userid: number, since: number) => unknown> = {
    mod_assign_get_assignments: () => ({
      courses: [{ id: COURSE, assignments: [this.assignment()] }],
    }),
    mod_assign_list_participants: () => this.setup.pupils.map((pupil) => this.participant(pupil)),
    mod_assign_get_participant: (id) => ({ id, duedate: this.pupil(id).due ?? this.setup.due }),
    mod_assign_get_submissions: () => {
      const latest = new Set(
        this.setup.pupils.flatMap(({ id }) => this.attemptsOf(id).slice(0, 1)),
      );
      return this.listOf(
        "submissions",
        [...latest].map((each) => this.submission(each)),
      );
    },
    mod_assign_get_submission_status: (id) => this.status(id),
    mod_assign_get_grades: (_id, since) => {
      const grades = this.grades.filter(
        (each) => each === this.gradeOf(each.userid) && each.timemodified >= since,
      );
      return grades.length > 0 ? this.listOf("grades", grades.map(gradeRow)) : { assignments: [] };
    },
    mod_assign_get_user_flags: () =>
      this.listOf(
        "userflags",
        this.setup.pupils
          .filter(({ id, extension }) => extension ?? this.workflow.has(id))
          .map(({ id, extension = 0 }) => ({
            userid: id,
            extensionduedate: extension,
            workflowstate: this.workflow.get(id) ?? "",
          })),
      ),
    mod_assign_get_user_mappings: () =>
      this.listOf(
        "mappings",
        this.setup.pupils.map((pupil) => ({ id: this.numberOf(pupil), userid: pupil.id })),
      ),
    gradereport_user_get_grade_items: (userid) => ({
      usergrades: this.setup.pupils
        .filter(({ id }) => userid === 0 || id === userid)
        .map(({ id, name }) => ({
          userid: id,
          userfullname: name,
          gradeitems: [this.gradeItem(id)],
        })),
    }),
  };

  private listOf(name: string, rows: unknown[]): object {
    return { assignments: [{ assignmentid: ASSIGNMENT, [name]: rows }], warnings: [] };
  }

  private assignment(): object {
    const { maximum, due, isByGroups, isAnonymous, hidesGrades, takesFiles = true } = this.setup;
    const configs = Object.entries({ comments: true, file: takesFiles }).map(([plugin, isOn]) => ({
      plugin,
      subtype: "assignfeedback",
      name: "enabled",
      value: isOn ? "1" : "0",
    }));
    return {
      ...{
        id: ASSIGNMENT,
        cmid: MODULE,
        course: COURSE,
        name: this.setup.title ?? "Darts",
        duedate: due,
        grade: maximum,
      },
      ...{ revealidentities: 0, markinganonymous: 0, configs },
      teamsubmission: isByGroups ? 1 : 0,
      blindmarking: isAnonymous ? 1 : 0,
      markingworkflow: hidesGrades ? 1 : 0,
    };
  }

  private participant(pupil: Pupil): object {
    const { id, name, email, group } = pupil;
    const number = this.numberOf(pupil);
    const who = this.setup.isAnonymous
      ? { fullname: `Participant ${number}`, recordid: number }
      : { fullname: name, email, recordid: -1 };
    const team = this.setup.isByGroups &&
      group && { groupid: group.id, groupname: group.name.replaceAll("&", "&amp;") };
    return { id, ...who, ...team };
  }

  private filePlugin(area: string, item: number, stored: StoredFile[]): object {
    const files = stored.map(({ name, bytes, time }) => ({
      ...{ filename: name, filepath: "/", filesize: bytes.length, timemodified: time },
      fileurl: `${this.root}/webservice/pluginfile.php/26/${area}/${item}/${encodeURIComponent(name).replaceAll("(", "%28").replaceAll(")", "%29")}`,
    }));
    return { type: "file", fileareas: [{ area: area.split("/")[1], files }] };
  }

  private submission({ files, ...rest }: Submission): object {
    return {
      ...rest,
      plugins: [this.filePlugin("assignsubmission_file/submission_files", rest.id, files)],
    };
  }

  private feedbackPlugins(grade: Grade): object[] {
    return [
      { type: "comments", editorfields: [{ name: "comments", text: grade.comment, format: 1 }] },
      this.filePlugin(
        "assignfeedback_file/feedback_files",
        this.grades.indexOf(grade),
        grade.files,
      ),
    ];
  }

  private status(id: number): object {
    const [latest, ...earlier] = this.attemptsOf(id);
    const grade = this.gradeOf(id);
    const plainStatus = grade && grade.points >= 0 ? "graded" : "notgraded";
    return {
      lastattempt: {
        [this.setup.isByGroups ? "teamsubmission" : "submission"]:
          latest && this.submission(latest),
        gradingstatus: this.setup.hidesGrades ? this.workflow.get(id) || "notmarked" : plainStatus,
      },
      feedback:
        grade && this.isReleased(id)
          ? { grade: gradeRow(grade), plugins: this.feedbackPlugins(grade) }
          : undefined,
      previousattempts:
        earlier.length === 0
          ? undefined
          : earlier.map((each) => {
              const old = this.gradeOf(id, each.attemptnumber);
              const given = old && {
                grade: gradeRow(old),
                feedbackplugins: this.feedbackPlugins(old),
              };
              return {
                attemptnumber: each.attemptnumber,
                submission: this.submission(each),
                ...given,
              };
            }),
    };
  }

  private gradeItem(id: number): object {
    return {
      ...{ itemmodule: "assign", iteminstance: ASSIGNMENT, itemnumber: 0 },
      ...{ locked: false, gradeislocked: false, gradeishidden: false },
      graderaw: this.inGradebook(id) ?? null,
      gradeisoverridden: this.overridden.has(id),
      status: this.excluded.has(id) ? "excluded" : undefined,
    };
  }
}

function gradeRow({ userid, attemptnumber, timemodified, grader, points }: Grade): object {
  return { userid, attemptnumber, timemodified, grader, grade: points.toFixed(5) };
}
