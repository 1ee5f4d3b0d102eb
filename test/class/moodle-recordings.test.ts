// Requests to a real Moodle 4.5.6, with its replies. Our reader must understand them, and the stand-in must give them too.
import fs from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import { inPackage } from "../../grader/node/paths";
import type { Moodle } from "../../tools/stand-ins/moodle";
import { Server } from "../../tools/stand-ins/server";
import { STUDENTS_TOKEN, TEACHERS_TOKEN } from "../../tools/stand-ins/stand-in";
import { connectTo, standIn } from "../support/lms";

const LINES = fs
  .readFileSync(inPackage("test/fixtures/moodle/web-services.jsonl"), "utf8")
  .trim()
  .split("\n");

function recorded(name: string, site = "") {
  return JSON.parse(
    LINES.find((line) => line.startsWith(`{"name":"${name}"`))!.replaceAll("{site}", site),
  );
}

const handedIn = (name: string) => recorded(name).body.assignments[0].submissions;
const filesOf = (submission) =>
  submission.plugins.find(({ type }) => type === "file").fileareas[0].files;

describe("the recorded replies, as Bullseye reads them", () => {
  let kind = "";
  const server = new Server(async (request) => {
    const form = await request.formData();
    const names = {
      core_webservice_get_site_info: "site-info",
      mod_assign_get_assignments: "assignments",
      mod_assign_list_participants: `participants${kind}`,
      mod_assign_get_submissions: kind === "-blind" ? "submissions" : `submissions${kind}`,
      mod_assign_get_participant:
        form.get("userid") === "12" ? "participant-omar" : "participant-erin",
      mod_assign_get_submission_status:
        form.get("userid") === "14" ? "status-reopened" : "student-view-feedback",
      mod_assign_get_grades: "grades",
      mod_assign_get_user_flags: "user-flags",
      mod_assign_get_user_mappings: "user-mappings",
      gradereport_user_get_grade_items: "gradebook-items",
    };
    return Response.json(recorded(names[String(form.get("wsfunction"))], server.origin).body);
  });
  beforeAll(() => server.start());
  afterAll(() => server.stop());

  async function read(id: number, ending = "") {
    kind = ending;
    const connection = connectTo(`${server.origin}/mod/assign/view.php?id=${id}`);
    const remote = await connection.read();
    return {
      ...remote,
      connection,
      by: Object.fromEntries(remote.people.map((each) => [each.userId, each])),
    };
  }

  test("work by individuals", async () => {
    const { terms, by, people, connection } = await read(1);
    expect(terms).toEqual({ maximum: 50, deductsForLateness: false, takesPage: true });
    expect(people.filter(({ timing }) => timing.isLate).map(({ name }) => name)).toEqual([
      "Siobhán O'Brien",
    ]);
    expect([by[11].timing.due, by[12].timing.due]).toEqual(Array(2).fill("2026-12-24T04:59:00Z"));
    expect(by[10]).toMatchObject({ state: { kind: "draft" }, holds: undefined, number: "8" });
    expect(by[14]).toMatchObject({
      state: { kind: "reopened" },
      attempts: [{ files: [{ name: "darts.zip", size: 2582 }] }],
    });
    expect(by[15]).toMatchObject({ isLocked: true, holds: 44 });
    expect([by[13].attempts, by[7].attempts[0].files.length, by[6].holds]).toEqual([[], 3, 70]);
    // The list and one student's status must agree on what the attempt is.
    expect(await connection.look(by[5])).toMatchObject({
      attempts: by[5].attempts,
      holds: 50,
      feedback: { kind: "shown" },
    });
  });

  test("groups, and those who are in none", async () => {
    const { by } = await read(2, "-team");
    expect([7, 8, 9, 11, 13].map((id) => by[id].group?.name)).toEqual([
      "R&D",
      "R&D",
      "C++",
      "C#",
      "Default group",
    ]);
    expect(by[7].attempts).toEqual(by[8].attempts);
    expect(by[13].attempts[0].files).toMatchObject([{ size: 2136 }]);
  });

  test("anonymous marking under a workflow", async () => {
    expect(await read(3, "-blind")).toMatchObject({
      isAnonymous: true,
      by: { 5: { name: "Participant 35", number: "35", isVisible: false } },
      howToShow: expect.stringMatching(/Released.*Reveal/),
    });
  });
});

describe("the stand-in, with the recorded class in it", () => {
  async function recordedClass(options = {}, submissions = "submissions") {
    const pupils = recorded("participants-team").body.map(
      ({ id, fullname, email, groupid, groupname }) => ({
        ...{ id, name: fullname, email },
        group: groupid && { id: groupid, name: groupname.replace("&amp;", "&") },
      }),
    );
    const lms = await standIn("Moodle", { pupils, maximum: 50, due: 1797656340, ...options });
    lms.pupil(11).extension = lms.pupil(12).due = 1798088340;
    lms.overridden.set(15, 44);
    const earlier = recorded("status-reopened").body.previousattempts[0].submission;
    for (const each of [
      ...handedIn(submissions),
      ...(submissions === "submissions" ? [earlier] : []),
    ]) {
      const { id, userid, groupid, attemptnumber, timemodified, status } = each;
      const files = filesOf(each).map((file) => ({
        id,
        name: file.filename,
        bytes: Buffer.alloc(file.filesize),
        time: file.timemodified,
      }));
      lms.submissions.push({ id, userid, groupid, attemptnumber, timemodified, status, files });
    }
    return lms;
  }

  /** Sends the recorded request, to the stand-in's one assignment. */
  async function replay(lms: Moodle, name: string, token = TEACHERS_TOKEN, changes = {}) {
    const { path, form, status, body } = recorded(name, lms.root);
    const fields = new FormData();
    const one = Object.keys(form)
      .filter((key) => /^assign(ment)?id/.test(key) && form[key] !== "999")
      .map((key) => [key, "1"]);
    for (const [key, value] of Object.entries({
      ...form,
      ...Object.fromEntries(one),
      token,
      ...changes,
    }))
      fields.set(key, value as string);
    const reply = await fetch(path, { method: "POST", body: fields });
    expect(reply.status).toBe(status);
    const text = await reply.text();
    return { real: body, ours: text.startsWith("<") ? text : JSON.parse(text) };
  }

  /** The stand-in may leave things out. All that it does say must be in the real reply, with the same value. */
  function within(ours: unknown): unknown {
    if (Array.isArray(ours)) return ours.length > 0 ? expect.arrayContaining(ours.map(within)) : [];
    if (typeof ours !== "object" || ours === null) return ours;
    return expect.objectContaining(
      Object.fromEntries(Object.entries(ours).map(([key, value]) => [key, within(value)])),
    );
  }

  let solo: Moodle;
  beforeAll(async () => void (solo = await recordedClass()));

  test.each([
    ...[
      "site-info",
      "participants",
      "participant-erin",
      "participant-omar",
      "submissions",
      "status-reopened",
    ].map((name) => [name, TEACHERS_TOKEN]),
    ...[
      "user-flags",
      "gradebook-items",
      "submissions-unknown-assignment",
      "grade-no-plugindata",
      "file-missing",
    ].map((name) => [name, TEACHERS_TOKEN]),
    ...["error-function-not-in-service", "error-missing-parameter"].map((name) => [
      name,
      TEACHERS_TOKEN,
    ]),
    ...["error-invalid-token", "file-bad-token", "upload-bad-token"].map((name) => [name, "wrong"]),
    ...["submissions-as-student", "grade-as-student"].map((name) => [name, STUDENTS_TOKEN]),
    ["file-no-token", ""],
  ])("%s", async (name, token) => {
    const { real, ours } = await replay(solo, name, token);
    expect(real).toEqual(within(ours));
    expect(JSON.stringify(ours).length).toBeGreaterThan(20);
  });

  test("the assignment's settings, but for the id in its address", async () => {
    const { real, ours } = await replay(solo, "assignments");
    ours.courses[0].assignments[0].cmid = 1;
    expect(real).toEqual(within(ours));
  });

  test("groups have their files on a row without a user", async () => {
    const team = await recordedClass({ isByGroups: true }, "submissions-team");
    const people = await replay(team, "participants-team");
    expect(people.real).toEqual(within(people.ours));
    const { ours } = await replay(team, "submissions-team");
    const rows = JSON.parse(
      JSON.stringify(ours.assignments[0].submissions).replaceAll(
        `${team.root}/webservice/pluginfile.php/26`,
        "/webservice/pluginfile.php/27",
      ),
    );
    expect([handedIn("submissions-team"), rows.length]).toEqual([within(rows), 6]);
  });

  test("a grade above the maximum, or over one in the gradebook, is dropped with the reply of a success", async () => {
    const lms = await recordedClass();
    for (const name of ["grade-above-maximum", "grade-overridden-in-gradebook"])
      expect(await replay(lms, name)).toEqual({ real: null, ours: null });
    expect([lms.seenBy(8).grade, lms.seenBy(15).grade]).toEqual([undefined, 44]);
    const [dropped] = (await replay(lms, "grades")).ours.assignments[0].grades;
    expect(recorded("grades").body.assignments[0].grades[4]).toMatchObject({
      grader: dropped.grader,
      grade: dropped.grade,
    });
  });

  test("under a workflow, a status has feedback only once it is released", async () => {
    const lms = await recordedClass({ hidesGrades: true });
    const shape = ({ lastattempt, feedback }) => [lastattempt.gradingstatus, feedback?.grade.grade];
    lms.setup.maximum = 100;
    lms.typeGrade(5, 90);
    for (const name of ["student-view-unreleased", "student-view-released"]) {
      const { real, ours } = await replay(lms, name, TEACHERS_TOKEN, { userid: "5" });
      expect(shape(ours)).toEqual(shape(real));
      lms.release();
    }
  });

  test("an upload makes an area of drafts, which takes no name twice", async () => {
    const file = { file_1: new File(["A page"], "report.html") };
    const { real, ours } = await replay(solo, "upload-draft", TEACHERS_TOKEN, file);
    expect(real).toEqual(within([{ ...ours[0], itemid: real[0].itemid }]));
    const again = await replay(solo, "upload-same-name-again", TEACHERS_TOKEN, {
      ...file,
      itemid: ours[0].itemid,
    });
    expect(again.real).toEqual(within(again.ours));
  });
});
