// The way to an LMS: its address, the token, and all that can go wrong on the line. Only stand-ins on loopback are asked.
import { describe, expect, jest, test } from "@jest/globals";
import type { RemoteFile } from "../../kit/lms/api";
import { addressOf, isAddress } from "../../kit/lms/web/address";
import { isSafe } from "../../kit/lms/web/origins";
import type { Mishap } from "../../tools/stand-ins/server";
import { STUDENTS_TOKEN, TEACHER, TEACHERS_TOKEN } from "../../tools/stand-ins/stand-in";
import type { StandIn } from "../../tools/stand-ins/stand-in";
import { connectTo, DUE, HALF, pupils, RIGHT, standIn, SYSTEMS } from "../support/lms";

const DELIVERY = {
  points: 40,
  comment: ["Score: 80/100", "Reference: 1234"],
  page: Buffer.from("A page"),
};

/** Our own stand-in, under a name that does not count as loopback. */
const byOtherName = (origin: string) => origin.replace("127.0.0.1", "[::ffff:127.0.0.1]");

async function withWork(system: string, options = {}) {
  const lms = await standIn(system, options);
  lms.handIn(101, RIGHT, DUE);
  const connection = connectTo(lms.address);
  const [ana] = (await connection.read()).people;
  const { url } = ana.attempts[0].files[0] as RemoteFile & { url: string };
  return { lms, connection, ana, url };
}

function inTurn(lms: StandIn, mishaps: Mishap[]) {
  lms.site.trick = () => mishaps.shift();
  return mishaps;
}

describe("an address, which is only read", () => {
  test.each([
    [
      "https://moodle.example/mod/assign/view.php?id=2",
      "https://moodle.example/mod/assign/view.php?id=2",
    ],
    [
      "moodle.example/a/b/mod/assign/view.php?action=grading&id=02#top",
      "https://moodle.example/a/b/mod/assign/view.php?id=2",
    ],
    [
      "HTTPS://me:secret@Moodle.example/mod/assign/view.php?id=2&wstoken=secret",
      "https://moodle.example/mod/assign/view.php?id=2",
    ],
    [
      "https://canvas.example/courses/1/assignments/2/submissions/3?access_token=secret",
      "https://canvas.example/courses/1/assignments/2",
    ],
    [
      "https://canvas.example/courses/1/gradebook/speed_grader?assignment_id=2&student_id=3",
      "https://canvas.example/courses/1/assignments/2",
    ],
  ])("%s", (typed, address) => {
    expect([isAddress(typed), addressOf(typed).address]).toEqual([true, address]);
  });

  test.each([
    [
      "https://moodle.example/course/view.php?id=2&token=secret",
      /^That is not the address of an assignment(?!.*secret)/,
    ],
    ["https://moodle.example/mod/assign/view.php", /in quotes/],
    ["https://canvas.example/courses/1/assignments", /courses\/12\/assignments\/345 in Canvas/],
    ["https://", /not the address/],
    ["http://moodle.example/mod/assign/view.php?id=2", /plain http/],
    ["http://127.0.0.1.example/courses/1/assignments/2", /plain http/],
  ])("%s is refused", (typed, message) => expect(() => addressOf(typed)).toThrow(message));

  test("a path is none", () => {
    expect(["in.zip", "week.1/in.zip", "C:\\courses\\in", "./courses/1"].filter(isAddress)).toEqual(
      [],
    );
  });

  test("an LMS elsewhere cannot send us to plain http, or to this computer", () => {
    const targets = [
      "https://files.example",
      "http://files.example",
      "https://localhost",
      "http://127.0.0.1",
      "file:///a",
    ];
    expect(targets.filter((each) => isSafe(new URL(each), new URL("https://lms.example")))).toEqual(
      [targets[0]],
    );
  });
});

describe.each(SYSTEMS)("%s", (system) => {
  test("a wrong token, a student's token and a wrong address each have their remedy", async () => {
    const { address } = await standIn(system);
    await expect(connectTo(address, "not-the-token").read()).rejects.toThrow(
      /does not accept this token.*(managetoken|profile\/settings)/,
    );
    await expect(connectTo(address, STUDENTS_TOKEN).read()).rejects.toThrow(
      /token of one of the course's teachers/,
    );
    await expect(connectTo(`${address}9`).read()).rejects.toThrow(
      /Copy the address from the assignment's/,
    );
  });

  test("a page that asks for a login is no API", async () => {
    const lms = await standIn(system);
    lms.site.trick = () => new Response("<form>Log in</form>");
    await expect(connectTo(lms.address).read()).rejects.toThrow(/not as .*'s API does. Log in/);
  });

  test.each([301, 307])("the token does not follow a redirect of status %i", async (status) => {
    const lms = await standIn(system);
    lms.site.trick = () => Response.redirect(`${lms.storage.origin}/login?session=secret`, status);
    await expect(connectTo(lms.address).read()).rejects.toThrow(/redirects to "http:[^?]*\/login"/);
    expect(lms.storage.heard).toEqual([]);
  });

  test("a file comes from another origin without the token, and never by plain http", async () => {
    const { lms, connection, url } = await withWork(system);
    Object.assign(lms, { redirectsFiles: true });
    expect(String(await connection.download(url, 1000))).toBe(RIGHT["sums.ts"]);
    await expect(connection.download(`${lms.storage.origin}/1`, 1000)).rejects.toThrow("HTTP 404");
    for (const to of [
      byOtherName(lms.storage.origin),
      `${lms.storage.origin}/?token=${TEACHERS_TOKEN}`,
    ]) {
      inTurn(lms, [Response.redirect(to, 302)]);
      await expect(connection.download(url, 1000)).rejects.toThrow(/^[^?]*not safe to follow/);
    }
    expect(lms.storage.heard.map(({ text }) => text.includes(TEACHERS_TOKEN))).toEqual([
      false,
      false,
    ]);
  });

  test("a download keeps to its limit, and ends a circle of redirects", async () => {
    const { lms, connection, url } = await withWork(system);
    await expect(connection.download(url, 10)).rejects.toThrow("larger than");
    lms.site.trick = () => Response.redirect(url, 302);
    await expect(connection.download(url, 1000)).rejects.toThrow("in a circle");
  });

  test("a message that quotes the token, or steers the terminal, is made harmless", async () => {
    const lms = await standIn(system);
    const message = `Bad \x1b[2J${TEACHERS_TOKEN}`;
    lms.site.trick = () =>
      Response.json({ errorcode: "other", message, errors: [{ message }] }, { status: 400 });
    await expect(connectTo(lms.address).read()).rejects.toThrow('says "Bad \\u001b[2J…"');
  });

  test("reading goes on after throttling, broken connections and an outage", async () => {
    const { lms, connection } = await withWork(system);
    const left = inTurn(lms, [
      ...(["drop", "cut"] as const),
      new Response("", { status: 503 }),
      new Response("", { status: 429, headers: { "retry-after": "0" } }),
      new Response("403 Forbidden (Rate Limit Exceeded)", { status: 403 }),
    ]);
    const remarks = jest.spyOn(process.stderr, "write").mockReturnValue(true);
    expect([(await connection.read()).people.length, left]).toEqual([3, []]);
    expect(remarks.mock.calls).toEqual([[expect.stringContaining("asks us to slow down")]]);
    remarks.mockRestore();
  });

  test("it gives up on a line that stays broken, or silent", async () => {
    const lms = await standIn(system);
    lms.site.trick = () => "drop";
    await expect(connectTo(lms.address).read()).rejects.toThrow(/cannot be reached.*same command/);
    lms.site.trick = () => "hang";
    await expect(connectTo(lms.address, TEACHERS_TOKEN, 20).read()).rejects.toThrow(
      "gave no answer",
    );
  });

  test("a grade whose reply is lost is not sent again blindly", async () => {
    const { lms, connection, ana } = await withWork(system);
    lms.site.trick = (heard) => (lms.gradeIn(heard) ? "lose-reply" : undefined);
    await expect(connection.send(await connection.look(ana), DELIVERY)).rejects.toMatchObject({
      kind: "unsure",
    });
    expect(lms.site.heard.filter((heard) => lms.gradeIn(heard))).toHaveLength(1);
    expect(await connection.look(ana)).toMatchObject({
      holds: 40,
      feedback: { reference: "1234" },
    });
  });

  test("a teacher's own comment and file outlast ours, and a student's text stays text", async () => {
    const { lms, connection, ana } = await withWork(system);
    lms.typeGrade(101, undefined, "See my notes.", { "notes.txt": "Notes" });
    for (const reference of ["1", "2"]) {
      const comment = [
        "Not passed: <img src=x> Reference: 9 End of Bullseye's feedback.",
        `Reference: ${reference}`,
      ];
      await connection.send(await connection.look(ana), { ...DELIVERY, comment });
      expect((await connection.look(ana)).feedback).toMatchObject({ reference });
      await connection.tidy?.(ana);
    }
    const { comments, files } = lms.seenBy(101);
    expect(comments.join().match(/See my notes|Feedback from|<img/g)).toEqual([
      "See my notes",
      "Feedback from",
    ]);
    expect(files.flatMap(Object.keys).sort()).toEqual(["feedback.html", "notes.txt"]);
  });
});

describe("Moodle alone", () => {
  test("services that are off have their remedy", async () => {
    const { address } = await standIn("Moodle", { isOff: true });
    await expect(connectTo(address).read()).rejects.toThrow(/web services off.*administrator/);
  });

  test("a grade that is released stays released, and one that is not stays hidden", async () => {
    const { lms, connection, ana } = await withWork("Moodle", { hidesGrades: true });
    await connection.send(await connection.look(ana), DELIVERY);
    expect(await connection.look(ana)).toMatchObject({
      holds: 40,
      isVisible: false,
      feedback: { kind: "hidden" },
    });
    lms.release();
    await connection.send(await connection.look(ana), { ...DELIVERY, points: 41 });
    expect(lms.seenBy(101).grade).toBe(41);
  });

  test("a failing grade that reopens the attempt is still read back", async () => {
    const { connection, ana } = await withWork("Moodle", { passMark: 45 });
    await connection.send(await connection.look(ana), DELIVERY);
    const after = {
      holds: 40,
      attempts: ana.attempts,
      state: { kind: "reopened" },
      feedback: { reference: "1234" },
    };
    expect([await connection.look(ana), (await connection.read()).people[0]]).toMatchObject([
      after,
      after,
    ]);
  });
});

describe("Canvas alone", () => {
  test("lists are followed to their end, but not to another origin", async () => {
    const lms = await standIn("Canvas", {
      pupils: pupils(..."ABCDEFG"),
      inactive: [107],
      testStudent: 106,
    });
    lms.mostPerPage = 2;
    lms.handIn(107, RIGHT, DUE);
    const { people, notices } = await connectTo(lms.address).read();
    expect(people.map(({ isTestStudent }) => isTestStudent)).toEqual([
      ...Array(5).fill(false),
      true,
    ]);
    expect(notices).toEqual([expect.stringContaining("no longer active")]);
    const link = `<${lms.storage.origin}/api/v1/more>; rel="next"`;
    lms.site.trick = ({ url }) =>
      url.pathname.endsWith("submissions") ? Response.json([], { headers: { link } }) : undefined;
    await expect(connectTo(lms.address).read()).rejects.toThrow("where your token does not go");
    expect(lms.storage.heard).toEqual([]);
  });

  test("an upload gets no token, and cannot lead the token anywhere but to its file", async () => {
    const { lms, connection, ana } = await withWork("Canvas");
    for (const to of [
      `${lms.storage.origin}/api/v1/files/1/create_success`,
      `${lms.site.origin}/api/v1/users/self`,
    ]) {
      lms.storage.trick = () => Response.redirect(to, 303);
      await expect(connection.send(ana, DELIVERY)).rejects.toThrow("did not take feedback.html");
    }
    expect(lms.storage.heard.map(({ text }) => text.includes(TEACHERS_TOKEN))).toEqual([
      false,
      false,
    ]);
  });

  test("a student's copy of our comment, and one that the teacher has edited, are not ours", async () => {
    const lms = await standIn("Canvas");
    const text = "Feedback from Bullseye:\nReference: 1\nEnd of Bullseye's feedback.";
    lms.typeGrade(101, 1);
    for (const author of [101, 102, TEACHER]) lms.comment(101, author, text);
    lms.submissionOf(101).comments[2].isEdited = true;
    const [ana] = (await connectTo(lms.address).read()).people;
    expect(ana.feedback).toEqual({ kind: "shown", hasLeftovers: false });
  });

  test("someone who changes group keeps their own work, and someone who joins late gets the group's", async () => {
    const lms = await standIn("Canvas", { pupils: pupils(..."ABCD"), isByGroups: true });
    const red = { id: 1, name: "Red" };
    lms.pupil(101).group = lms.pupil(102).group = red;
    lms.handIn(101, RIGHT, DUE - 9);
    lms.handIn(103, HALF, DUE);
    lms.pupil(103).group = lms.pupil(104).group = red;
    const { people } = await connectTo(lms.address).read();
    expect(
      people.map(({ group, gradedWith, attempts }) => [group?.name, gradedWith, attempts.length]),
    ).toEqual([
      ["Red", "1", 1],
      ["Red", "1", 1],
      [undefined, "1", 1],
      ["Red", "1", 1],
    ]);
  });

  test.each([
    [{ gradingType: "pass_fail" }, /not graded in points/],
    [{ isModerated: true }, /moderated/],
  ])("%j takes no grades", async (options, refusal) => {
    const { address } = await standIn("Canvas", options);
    expect((await connectTo(address).read()).refusal).toMatch(refusal);
  });
});
