// Each system's sheet: what is read from it, whose row is whose, and what goes back.
import { describe, expect, test } from "@jest/globals";
import { hasOurComment, withOurComment } from "../../kit/lms/comment";
import type { Student } from "../../kit/lms/lms";
import { matchRows } from "../../kit/lms/match";
import { moodleTime } from "../../kit/lms/moodle/times";
import { holdsEveryWord } from "../../kit/lms/people";
import { readGradebook } from "../../kit/lms/systems";
import { fileWith } from "../support/archives";

const read = (text: string, column?: string) =>
  readGradebook(fileWith("export.csv", text), { title: "Darts", column });

/** The file to import, where only the first student has a grade. */
function fill(text: string, grade: number | "excused", column?: string) {
  const gradebook = read(text, column);
  return gradebook.lms.gradebook.write(gradebook, [{ student: gradebook.students[0], grade }]);
}

function owners(text: string, ...students: (string | Student)[]) {
  const all = students.map((each) => (typeof each === "string" ? { id: each, name: each } : each));
  const { links, notices } = matchRows(read(text), all);
  const found = [...links].map(([id, { rows }]) => [id, rows.map((row) => row.id).join()]);
  return { ...Object.fromEntries(found), ...(notices.length > 0 && { said: notices.join("\n") }) };
}

describe("Canvas", () => {
  const EXPORT = [
    "Student,ID,SIS User ID,SIS Login ID,Section,Notes,Quiz (1),Darts (5512),Current Score",
    ",,,,,,,Manual Posting,",
    '"    Points Possible",,,,,,5,"1,000.00",(read only)',
    '"Sample, Ana",4821,4822,ana@school.example,=A,Shy,4.00,,80',
    '"Sample, Bo",4822,77,Bo.S,,,,EX,',
    '"Sample, Çé",4823,78,ce,,,,12.50,',
    '"Sample, Di",4824,79,di,,,,N/A,',
    '"Student, Test",4825,,0123abc,,,,,',
  ].join("\n");

  test("is read with its excusals, its grades and its test student", () => {
    expect(read(EXPORT).students).toMatchObject([
      { id: "4821", maximum: 1000, holds: undefined, isTestStudent: false },
      { holds: "excused" },
      { holds: 12.5 },
      { holds: "excused" },
      { isTestStudent: true },
    ]);
  });

  test("gets back only the identity columns, ours, and the rows that we grade", () => {
    expect(fill(EXPORT, 875).split("\r\n")).toEqual([
      "Student,ID,SIS User ID,SIS Login ID,Section,Darts (5512)",
      '"    Points Possible",,,,,"1,000.00"',
      '"Sample, Ana",4821,4822,ana@school.example,=A,875',
      "",
    ]);
    expect(fill(EXPORT, "excused")).toContain("=A,EX\r\n");
  });

  test("is matched by any of its ids, and by the kind of id that fits most", () => {
    expect(owners(EXPORT, "ana", "ce")).toEqual({ ana: "4821", ce: "4823" });
    expect(owners(EXPORT, "bo.s")).toMatchObject({ "bo.s": "4822" });
    expect(owners(EXPORT, "4822", "77", "78")).toEqual({ 4822: "4821", 77: "4822", 78: "4823" });
    expect(owners(EXPORT, { id: "4822", name: "samplebo", source: "Canvas" })).toEqual({
      4822: "4822",
    });
  });

  test("gives a row that two hand-ins fit to neither", () => {
    expect(owners(EXPORT, "ana", "ana@school.example")).toEqual({
      said: expect.stringContaining(
        "each fit the row of Sample, Ana (4821), which is therefore not filled",
      ),
    });
  });

  test("keeps its semicolons, and asks which column where it cannot tell", () => {
    const text = "Student;ID;Section;Lab 1 (7);Lab 2 (8)\nAna;4821;;3,5;";
    expect(() => read(text)).toThrow('it has "Lab 1 (7)" and "Lab 2 (8)"');
    expect(fill(text, 87.5, "lab 2")).toBe("Student;ID;Section;Lab 2 (8)\r\nAna;4821;;87,5\r\n");
  });

  test("may have the name in two columns, and no points possible", () => {
    const text =
      "LastName,FirstName,ID,Section,Darts (7)\n    Points Possible,,,,\nSample,Ana,4821,,\nSample,Di,,,";
    expect(fill(text, 87.5)).toContain("Sample,Ana,4821,,87.5\r\n");
    expect(read(text)).toMatchObject({
      students: [{ name: "Sample, Ana", maximum: undefined }],
      notices: [expect.stringContaining("row 4 (Sample, Di) has no id")],
    });
  });

  test("never loses marks in a column that is only a guess", () => {
    const text = "Student,ID,Section,Homework 1 (1),Darts reading quiz (2)\nAna,4821,,,4";
    expect(() => read(text)).toThrow(
      /"Darts reading quiz \(2\)" is only a guess.*holds 1 mark\..*give --column/,
    );
    expect(fill(text, 87.5, "Homework 1")).toBe(
      "Student,ID,Section,Homework 1 (1)\r\nAna,4821,,87.5\r\n",
    );
    expect(read(text.replace(/4$/, "")).target).toBe(4);
  });

  test.each(["complete", "incomplete", "B+", "85%"])(
    "with %s in the column is refused by name",
    (cell) => {
      expect(() => read(`Student,ID,Section,Darts (1)\nAna,1,,\nBo,2,,${cell}`)).toThrow(
        `row 3: the column "Darts (1)" holds "${cell}", so it does not take points`,
      );
    },
  );
});

describe("Blackboard", () => {
  test.each([
    ["Last Name,First Name,Username", "Total Pts: 1,000 Score", 1000],
    ["Last Name,First Name,Username", "Total Pts: up to 12.5 Score", 12.5],
    ["Nachname,Vorname,Benutzername", "Gesamtpunktzahl: 1.000 Punktzahl", 1000],
    ["Nom,Prénom,Nom d'utilisateur", "Total des points : 1 250,5 Note", 1250.5],
  ])("with %s and [%s] is out of %s", (identity, total, maximum) => {
    const { lms, students } = read(`${identity},"Darts [${total}] |12"\nSample,Ana,ana1,`);
    expect([lms.title, students]).toMatchObject(["Blackboard", [{ id: "ana1", maximum }]]);
  });

  test("refuses a maximum that could be two numbers, and gets no other column back", () => {
    const sheet = (total: string) =>
      `Last Name,First Name,Username,Last Access,Quiz [Total Pts: 5 Score] |11,"Darts [Total Pts: ${total} Score] |12"\nSample,Ana,ana1,today,4,In Progress`;
    expect(() => read(sheet("1,125"))).toThrow("could be a decimal or a number of thousands");
    expect(fill(sheet("50"), 40)).toBe(
      "\uFEFFLast Name,First Name,Username,Darts [Total Pts: 50 Score] |12,Feedback to Learner,Feedback Format\r\nSample,Ana,ana1,40,,HTML\r\n",
    );
  });
});

describe("Brightspace", () => {
  const column = "Darts Points Grade <Numeric MaxPoints:20 Weight:5>";
  const EXPORT = `OrgDefinedId,Username,Last Name,First Name,Quiz Points Grade <Numeric MaxPoints:5>,${column},End-of-Line Indicator
#901,#ana,Sample,Ana,4,,#\n#902,#bo1,Sample,Bo,,,#\n#903,#bo2,Sample,Bo,,,#`;
  const from = (id: string, name: string) => ({ id, name, source: "Brightspace" });

  test("is read as its own, and gets back its ids and our column", () => {
    expect(read(EXPORT)).toMatchObject({
      lms: { title: "Brightspace" },
      students: { 0: { maximum: 20 } },
    });
    expect(fill(EXPORT, 17.5)).toBe(
      `OrgDefinedId,Username,${column},End-of-Line Indicator\r\n#901,#ana,17.5,#\r\n`,
    );
    expect(() => read(EXPORT.replaceAll("Points Grade", "Scheme Symbol"))).toThrow(
      "is a Brightspace gradebook without points",
    );
  });

  test("is matched to its download by name, never by a chance number, and never between namesakes", () => {
    expect(owners(EXPORT, from("902", "Ana Sample"), from("5", "Bo Sample"))).toEqual({
      902: "ana",
      said: expect.stringContaining("Bo Sample (5) could be Sample, Bo (bo1) or Sample, Bo (bo2)"),
    });
  });
});

describe("Moodle", () => {
  const GERMAN = [
    "ID,Vollständiger Name,E-Mail-Adresse,Status,Abgabebeginn,Fälligkeitsdatum,Letzte Abgabemöglichkeit,Bewertung,Bestwertung,Bewertung kann geändert werden,Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung),Feedback als Kommentar",
    ...[
      ["Zur Bewertung abgegeben -  - ", "7,50", "Ja"],
      ["Zur Bewertung abgegeben - 2 Stunden zu spät -  - ", "", "Nein"],
      ["Entwurf - Verlängerung gewährt bis: Mittwoch, 23. Dezember 2026, 23:59 -  - ", "", "Ja"],
    ].map(
      ([status, grade, canChange], index) =>
        `Teilnehmer/in${index + 1},Sample ${"ABC"[index]},${index}@school.example,"${status}",,"Freitag, 18. Dezember 2026, 23:59",,"${grade}","10,00",${canChange},"Samstag, 19. Dezember 2026, 01:59",-,`,
    ),
  ].join("\n");

  test("in another language is read whole, with no --column", () => {
    expect(read(GERMAN).students).toMatchObject([
      {
        id: "1",
        lastingId: "0@school.example",
        holds: 7.5,
        maximum: 10,
        isLocked: false,
        timing: { isLate: false },
      },
      {
        isLocked: true,
        timing: { time: "2026-12-19T01:59:00", isLate: true, due: "2026-12-18T23:59:00" },
      },
      { state: { words: "Entwurf" }, timing: { isLate: false, due: "2026-12-23T23:59:00" } },
    ]);
    expect(fill(GERMAN, 8.75)).toMatch(
      /\(Bewertung\)\r\nTeilnehmer\/in1,.*,8\.75,"10,00",Ja,.*,-\r\n$/,
    );
    expect(read(GERMAN.replace("Samstag, 19. Dezember", "19 ធ្នូ")).students[0].unreadTime).toContain(
      "ធ្នូ",
    );
  });

  test("may have few columns, and one with a scale is refused", () => {
    const short =
      'ID,Vollständiger Name,Status,Bewertung,Bestwertung,Zuletzt geändert (Bewertung)\nTeilnehmer/in4821,Ana,Abgegeben,,"10,00",-';
    expect(fill(short, 8.75, "Bewertung")).toContain(
      'Teilnehmer/in4821,Ana,Abgegeben,8.75,"10,00",-',
    );
    expect(() => read(short.replace('"10,00"', "gut"), "Bewertung")).toThrow("graded on a scale");
    expect(() => read("Identifier,Full name,Grade,Scale\nParticipant 4821,Ana,,Pass")).toThrow(
      "graded on a scale",
    );
  });

  test.each([
    "Friday, 18 December 2026, 11:59 PM",
    "Friday, December 18, 2026, 11:59 PM",
    "vendredi 18 décembre 2026, 23:59",
    "viernes, 18 de diciembre de 2026, 23:59",
    "sexta-feira, 18 de dezembro de 2026 às 23:59",
    "piątek, 18 grudnia 2026, 23:59",
    "perjantaina 18. joulukuuta 2026, 23.59",
    "пятница, 18 декабря 2026, 23:59",
    "2026. december 18., péntek, 23:59",
    "2026年 12月 18日(金曜日) 23:59",
    "2026年12月18日 星期五 下午11:59",
    "2026-12-18 23:59",
  ])("%s is a time", (text) => expect(moodleTime(text)).toBe("2026-12-18T23:59:00"));

  test("keeps groups apart whose names differ by a sign, and guesses at none", () => {
    const groups = ["C#", "C++", "R&D", "a_b", "a b"];
    const sheet = `Identifier,Full name,Group,Grade\n${groups.map((group, index) => `Participant ${index + 1},Sample,${group},`).join("\n")}`;
    const handIns = ["C++", "C#", "C", "Ramp;D", "a b", "a b"].map((name, index) => ({
      id: `${index + 11}`,
      name,
      source: "Moodle",
    }));
    expect(owners(sheet, ...handIns)).toEqual({
      11: "2",
      12: "1",
      14: "3",
      said: expect.stringContaining("a b (15) and a b (16) each fit"),
    });
  });
});

test("our comment replaces our last, with or without its tags, and keeps what the teacher wrote around it", () => {
  const first = withOurComment("See me.", ["Score: 70/100"]);
  const exported = `${first.replace(/<\/p>/g, "   ").replace(/<p>/g, "").replace("'", "&#39;")} And well done.`;
  expect(withOurComment(first, ["Score: 70/100"])).toBe(first);
  expect(withOurComment(exported, ["Score: 90/100"])).toMatch(
    /^See me\. +And well done\.<p>Feedback from Bullseye:<\/p><p>Score: 90/,
  );
  expect([hasOurComment("See me."), hasOurComment(exported)]).toEqual([false, true]);
});

test.each([
  ["Łukasz Sample", "lukasz"],
  ["Søren Sample", "soren"],
  ["Sample Weiß", "weiss"],
  ["Işık Đặng", "isik dang"],
])("%s is found by %s", (name, typed) => {
  expect([holdsEveryWord(name, typed), holdsEveryWord(name, `${typed}x`)]).toEqual([true, false]);
});
