import { describe, expect, test } from "@jest/globals";
import iconv from "iconv-lite";
import { latenessOf } from "../../kit/grades/lateness";
import { readLatePolicy } from "../../kit/class/settings/late-policy";
import { sheetForExcel } from "../../kit/lms/csv";
import { timeIn } from "../../kit/grades/dates";
import { readOverrides } from "../../kit/class/overrides/overrides-sheet";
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
    ["EUC-KR", "병으로 인해 기한 연장"],
    ["Windows-1252", "naïve à côté"],
    ["Windows-1252", "déjà vu à l'école"],
    ["Windows-1252", "Núñez"],
  ])("in %s are read, and the guess is named", (encoding, reason) => {
    const bytes = iconv.encode(`id,score,adjust,due,reason\r\n4821,85,,,"${reason}"\r\n`, encoding);
    expect([overrides(bytes)[0].reason, notices(bytes)]).toEqual([
      reason,
      expect.stringContaining(`was read as ${encoding}, which is a guess`),
    ]);
  });

  test("in an encoding that is not tried get a request for UTF-8", () => {
    const bytes = iconv.encode("id,score,adjust,due,reason\n4821,85,,,Болезнь\n", "Windows-1251");
    expect(notices(bytes)).toMatch(/is not UTF-8, and was read as .*save it as UTF-8/);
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
    ["1,EX,,,why", /write yes in a column called excuse/],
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
    expect(latenessOf(policy, { time }).lateness?.percent).toBe(percent),
  );

  test("knows the download's own zone, a late mark, and extensions", () => {
    expect(
      latenessOf(policyWith({ downloadZone: "UTC" }), { time: "2026-11-01T03:30:00" }).lateness,
    ).toBeUndefined();
    expect(latenessOf(policy, { isLate: true }).lateness?.percent).toBe(10);
    expect(
      latenessOf(policy, { time: "2026-11-04T12:00:00" }, undefined, policy.due.plus({ days: 3 }))
        .lateness?.percent,
    ).toBe(10);
    expect(() => policyWith({ zone: "Eastern" })).toThrow(
      /zone is "Eastern", but must be a time zone/,
    );
  });
});

test("no cell of our own sheet can act as a formula", () => {
  expect(sheetForExcel([["=1+1", " @x", "-a\nb", -2, null, "é"]])).toBe(
    '\uFEFF"\'=1+1","\' @x","\'-a\nb",-2,,é\r\n',
  );
});
