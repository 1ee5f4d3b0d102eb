import { describe, expect, test } from "@jest/globals";
import iconv from "iconv-lite";
import { latenessOf, readLatePolicy } from "../../kit/instructor/class/late-policy";
import { sheetForExcel } from "../../kit/lms/csv";
import { timeIn } from "../../kit/grades/dates";
import { fillGradebook } from "../../kit/instructor/class/sheets/fill-gradebook";
import { readGradebook } from "../../kit/instructor/class/sheets/gradebook";
import { readOverrides } from "../../kit/instructor/class/sheets/overrides";
import { fileWith } from "../support/archives";

const overrides = (content: string | Buffer) =>
  readOverrides(fileWith("overrides.csv", content), "Europe/Paris", 100).overrides.map(
    (override) => ({ ...override, due: override.due?.toISO() }),
  );

describe("overrides", () => {
  const clean =
    'id,score,adjust,due,reason\n4821,87.5,,,"Regraded, café"\n4822,,-2.5,2026-10-13 17:00,Ill\n';

  test.each<[string, string | Buffer]>([
    [
      "semicolons, decimal commas and Windows-1252",
      iconv.encode(
        "ID;Score;Adjust;Due;Reason\r\n4821;87,5;;;Regraded, café\r\n4822;;-2,5;13.10.2026 17:00;Ill\r\n",
        "windows-1252",
      ),
    ],
    [
      "a title, empty rows and UTF-16 with tabs",
      iconv.encode(
        "Darts overrides\t\t\n\n reason \tid\tdue\tadjust\tscore\nRegraded, café\t4821\t\t\t87.5\n\t\t\t\t\nIll\t4822\t10/13/26 5:00 PM\t−2.5\t\n",
        "utf16le",
        { addBOM: true },
      ),
    ],
    [
      "a sep= line and a byte-order mark",
      `\uFEFFsep=,\n${clean.replace("2026-10-13 17:00", '"Tue, Oct 13, 2026 5pm"')}`,
    ],
  ])("read the same with %s", (_form, content) => {
    expect(overrides(content)).toEqual(overrides(clean));
    expect(overrides(content)).toMatchObject([
      { score: 87.5 },
      { adjust: -2.5, due: "2026-10-13T17:00:00.000+02:00" },
    ]);
  });

  const notices = (content: string | Buffer) =>
    readOverrides(fileWith("overrides.csv", content), "UTC", 100).notices.join("\n");

  test("are read under the names that people give the columns, and any other column or row is named", () => {
    expect(overrides(clean.replace("adjust,due", "Adjustment,Due date"))).toEqual(overrides(clean));
    expect(notices(clean)).toBe("");
    expect(notices("id,score,bonus,reason\n1,90,5,why\n2,,,\n")).toMatch(
      /the column "bonus" is not used[^]*row 3 names 2 and decides nothing/,
    );
  });

  test.each([
    ["Shift-JIS", "病気のため提出期限を延長しました"],
    ["Windows-1251", "Болезнь, есть справка от врача"],
    ["Windows-1252", "naïve à côté"],
  ])("in %s are read, and the guess is named", (encoding, reason) => {
    const bytes = iconv.encode(`id,score,adjust,due,reason\r\n4821,85,,,"${reason}"\r\n`, encoding);
    expect([overrides(bytes)[0].reason, notices(bytes)]).toEqual([
      reason,
      expect.stringContaining(`was read as ${encoding}, which is a guess`),
    ]);
  });

  test.each([
    ["1,90,,,", /row 2: the reason is missing/],
    ["1,ninety,,,why", /row 2, score: "ninety" is not a number/],
    ["1,87,5,,,why", /more cells than the header/],
    [
      "1,,,01/02/2026,why",
      /could be 2 January or 1 February\. Write it as 2026-01-02T\d\d:\d\d or 2026-02-01T/,
    ],
    ["1,,,soon,why", /is not a date/],
    ["1,90,,,why\n1,80,,,why", /row 3: 1 is in row 2 too/],
    ['1,90,,,"why', /quotation mark/],
  ])("refuse %j", (row, message) =>
    expect(() => overrides(`id,score,adjust,due,reason\n${row}\n`)).toThrow(message),
  );
});

test.each([
  "2026-10-13",
  "13 October 2026",
  "13-Oct-26",
  "2026/10/13",
  "13/10/2026",
  "October 13th, 2026",
])("%s is a day, which lasts to its end", (text) => {
  expect(timeIn(text, "UTC", "").toISO()).toBe("2026-10-13T23:59:59.999Z");
});

describe("a late policy", () => {
  const policyWith = (more: object) =>
    readLatePolicy(
      fileWith(
        "late.json",
        JSON.stringify({
          due: "2026-10-31 23:59",
          zone: "America/New_York",
          percentPerDay: 10,
          capPercent: 25,
          ...more,
        }),
      ),
    );
  const policy = policyWith({ graceMinutes: 15 });

  test.each([
    ["2026-11-01T00:14:30", undefined],
    ["2026-11-01T00:15:00", 10],
    ["2026-11-01T04:15:00Z", 10],
    // The clocks go back that night, and the day still ends at midnight.
    ["2026-11-01T23:59:00", 10],
    ["2026-11-02T00:01:00", 20],
    ["2026-11-09T12:00:00", 25],
  ])("takes from a hand-in at %s: %s%%", (time, percent) =>
    expect(latenessOf(policy, { time })?.percent).toBe(percent),
  );

  test("knows the download's own zone, a late mark, and extensions", () => {
    expect(
      latenessOf(policyWith({ downloadZone: "UTC" }), { time: "2026-11-01T03:30:00" }),
    ).toBeUndefined();
    expect(latenessOf(policy, { isLate: true })?.percent).toBe(10);
    expect(
      latenessOf(policy, { time: "2026-11-04T12:00:00" }, policy.due.plus({ days: 3 }))?.percent,
    ).toBe(10);
    expect(() => policyWith({ zone: "Eastern" })).toThrow(
      /zone is "Eastern", but must be a time zone/,
    );
  });
});

describe("a gradebook", () => {
  const scores = [
    { id: "4821", name: "a", score: 87.5 },
    { id: "4822", name: "b", score: 120 },
    { id: "4823", name: "c", score: null },
    { id: "9", name: "d", score: 1 },
  ];
  const fill = (text: string, column?: string) =>
    fillGradebook(readGradebook(fileWith("export.csv", text), "Darts", column), scores, 100);

  test("from Canvas is filled to its own maximum, with every other cell kept", () => {
    const rows = [
      "Student,ID,Section,Quiz (1),Darts (5512),Current Score",
      ",,,,Manual Posting,",
      '"    Points Possible",,,5,20,(read only)',
      '"Sample, Ana",4821,=A,4.00,,80',
      '"Sample, Bo",4822,,,EX,',
      '"Sample, Çé",4823,,,12,',
      '"Sample, Di",4824,,,,',
    ];
    expect(fill(rows.join("\n"))).toEqual({
      text: `${rows.join("\r\n").replace("4.00,,", "4.00,17.5,")}\r\n`,
      absent: [expect.objectContaining({ id: "4824", name: "Sample, Di" })],
      unmatched: ["d (9)"],
      kept: ["Sample, Bo (4822)", "Sample, Çé (4823)"],
      notices: [
        'Wrote 1 mark into the gradebook\'s column "Darts (5512)", replacing 0 other marks.',
      ],
    });
  });

  test("from Canvas keeps its semicolons, and asks which column where it cannot tell", () => {
    const text = "Student;ID;Section;Lab 1 (7);Lab 2 (8)\nAna;4821;;3,5;";
    expect(() => fill(text)).toThrow('it has "Lab 1 (7)" and "Lab 2 (8)"');
    expect(fill(text, "lab 2").text).toBe(
      "Student;ID;Section;Lab 1 (7);Lab 2 (8)\r\nAna;4821;;3,5;87,5\r\n",
    );
  });

  test("from Canvas may have the name in two columns, and no points possible", () => {
    const { text, notices } = fill(
      "LastName,FirstName,ID,Section,Darts (7)\n    Points Possible,,,,\nSample,Ana,4821,,\nSample,Bo,4822,,3\nSample,Di,,,",
    );
    expect(text).toContain("Sample,Ana,4821,,87.5\r\nSample,Bo,4822,,120");
    expect(notices.join("\n")).toMatch(
      /row 5 \(Sample, Di\) has no id[^]*Wrote 2 marks.*replacing 1 other mark[^]*120 of 100 points[^]*No points possible/,
    );
  });

  test("never loses marks in a column that is only a guess", () => {
    const text = "Student,ID,Section,Homework 1 (1),Darts reading quiz (2)\nAna,4821,,,4";
    expect(() => fill(text)).toThrow(
      /"Darts reading quiz \(2\)" is only a guess.*holds 1 mark\. To replace them, give --column/,
    );
    expect(fill(text, "Homework 1").text).toContain("Ana,4821,,87.5,4");
    expect(fill(text.replace(/4$/, "")).notices[0]).toContain('column "Darts reading quiz (2)"');
  });

  test("from Moodle in another language takes --column, and one with a scale is refused", () => {
    const german =
      'ID,Vollständiger Name,Status,Bewertung,Bestwertung,Zuletzt geändert (Bewertung)\nTeilnehmer/in4821,Ana,Abgegeben,,"10,00",-';
    expect(() => fill(german)).toThrow(/say with --column.*"Bewertung"/);
    expect(fill(german, "Bewertung").text).toContain(
      'Teilnehmer/in4821,Ana,Abgegeben,8.75,"10,00",-',
    );
    expect(() => fill(german.replace('"10,00"', "gut"), "Bewertung")).toThrow("graded on a scale");
    expect(() => fill("Identifier,Full name,Grade,Scale\nParticipant 4821,Ana,,Pass")).toThrow(
      "graded on a scale",
    );
  });

  test("from Moodle says what it capped", () => {
    expect(fill("Identifier,Grade,Maximum Grade\nParticipant 4822,,100").notices).toContain(
      "4822 has 120 of 100 points, and gets 100 in the gradebook, as Moodle takes no more.",
    );
  });

  test("from Moodle is scaled, never above the maximum, and keeps its comments", () => {
    const header =
      "Identifier,Full name,Grade,Maximum Grade,Last modified (grade),Feedback comments";
    expect(
      fill(`\uFEFF${header}\nParticipant 4821,Ana,,10.00,-,Good\nParticipant 4822,Bo,,10.00,-,`)
        .text,
    ).toBe(
      `${header}\r\nParticipant 4821,Ana,8.75,10.00,-,Good\r\nParticipant 4822,Bo,10,10.00,-,\r\n`,
    );
  });
});

test("no cell of our own sheet can act as a formula", () => {
  expect(sheetForExcel([["=1+1", " @x", "-a\nb", -2, null, "é"]])).toBe(
    '\uFEFF"\'=1+1","\' @x","\'-a\nb",-2,,é\r\n',
  );
});
