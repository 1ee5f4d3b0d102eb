import type { TSESTree } from "@typescript-eslint/utils";
import { listed } from "../../base/words";
import { isFiller } from "./empty-words";
import { defineRule, linesOf, saysSomething } from "./rule";

const LABELS = {
  author: "authors?|name|student(?: name)?|programmer|written by|created by|by|auteur|autora?",
  date: "date(?: created| written| modified| due)?|due(?: date)?|created(?: on)?|since|last (?:modified|updated)|datum|fecha",
  file: "file ?name|file|program(?: name)?|module|class",
  purpose: "purpose|description|desc|summary|fileoverview|overview|brief",
};

const PLACEHOLDER =
  /^[<[({].*[>\])}]$|^([^\p{L}\p{N}]*|TODO\b.*|FIXME\b.*|TBD|xxx+|n\/a|none|unknown|anonymous|me|(your |student |full |author'?s? |first ?)?name( here)?|author|(.* )?goes here|(insert|enter|put|write) your .*)$/iu;

/** "11/2/26", "2026-11-02", "2026年11月2日", "Nov 2, 2026" and "2. November 2026". */
const DATE =
  /\b\d{1,4} ?[-/.年년] ?\d{1,2} ?[-/.月월] ?\d{1,4}|(?:\b\d{1,2}(?:st|nd|rd|th|er|º|\.)?[ -](?:de |of )?\p{L}{3,}\.?|\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}*\.?(?: \d{1,2}(?:st|nd|rd|th)?)?),?[ -](?:de )?(?:19|20)\d\d\b/iu;

/** Two to five capitalised words, perhaps with "van" or "de" among them, or a few letters of a script without capitals. A student number may follow. */
const PERSON =
  /^(?:[Bb]y )?(?:\p{Lu}[\p{L}'’.-]*,?(?: (?:\p{Ll}{2,3} ){0,2}\p{Lu}[\p{L}'’.-]*){1,4}|\p{Lo}{1,5}(?: ?\p{Lo}{1,5})?)(?:,? \(.*\)|,? #?\p{L}?\d+)?$/u;

/** "Written by Ana Sample on ...", or "Dart.ts, by Ana Sample". */
const BYLINE = /(?:^|\s)[Bb]y \p{Lu}\p{L}+/u;

/** What may be a name however it is written, such as "ana sample" or "sample42": a few words that are no sentence. */
const FEW_WORDS = /^\p{L}\S*(?: \S+){0,2}(?<![.!。])$/u;

/** A label in a language that LABELS lacks. What follows it is judged by its looks. */
const OTHER_LABEL = /^\p{L}+(?: \p{L}+){0,2} ?[:：]\s*/u;

function labelled(line: string, labels: string): string | undefined {
  const found = new RegExp(
    String.raw`^(?:@(?:${labels})\b:?|(?:${labels})\s*(?:[:=：]|\s[-–—]\s))\s*(.*)$`,
    "i",
  ).exec(line);
  return found?.[1].trim();
}

function hasLabel(line: string): boolean {
  return Object.values(LABELS).some((labels) => labelled(line, labels) !== undefined);
}

function mentions(line: string, fileName: string): boolean {
  return line
    .toLowerCase()
    .split(/[^\p{L}\p{N}_.-]+|\.(?!\p{L})/u)
    .includes(fileName.toLowerCase());
}

/** What each part of a header is, by its label or else by its looks. */
function partsOf(
  comments: TSESTree.Comment[],
  fileName: string,
): Record<keyof typeof LABELS, boolean> {
  const lines = linesOf(comments).flatMap((line) => line.split(/\s+(?=@[a-z]+\b)|\s+[|·•]\s+/));
  const values = (labels: string): string[] =>
    lines
      .flatMap((line) => labelled(line, labels) ?? [])
      .filter((value) => !PLACEHOLDER.test(value));
  const stem = fileName.replace(/\.ts$/, "").toLowerCase();
  const isNameLine = (line: string): boolean => line.toLowerCase().startsWith(`${stem}.ts`);
  const bare = lines
    .filter((line) => !hasLabel(line) && !line.startsWith("@") && !PLACEHOLDER.test(line))
    .map((line) => line.replace(OTHER_LABEL, ""))
    .filter((line) => !PLACEHOLDER.test(line));
  // A name and a date often share a line.
  const undated = bare.map((line) =>
    line.replace(DATE, "").replace(/^(written|created) (on )?|^[\s,;–—-]+|[\s,;–—-]+$/gi, ""),
  );
  const unnamed = undated.filter((line) => !isNameLine(line) && !PLACEHOLDER.test(line));
  const person =
    unnamed.find((line) => PERSON.test(line)) ??
    unnamed.slice(0, -1).find((line) => FEW_WORDS.test(line));
  const isAuthorLabelled = values(LABELS.author).some((value) => /\p{L}/u.test(value));
  const nameLines = [
    ...values(LABELS.file),
    ...bare.filter(isNameLine),
    ...values("name").filter(isNameLine),
  ];
  const prose = [
    ...undated.filter((line) => !isNameLine(line) && (isAuthorLabelled || line !== person)),
    ...nameLines.map((line) => line.replace(/^\S+/, "")),
  ];
  return {
    author: isAuthorLabelled || person !== undefined || bare.some((line) => BYLINE.test(line)),
    date:
      values(LABELS.date).some((value) => /\p{N}/u.test(value)) ||
      lines.some((line) => DATE.test(line)),
    file:
      lines.some((line) => mentions(line, fileName)) ||
      nameLines.some((line) => line.toLowerCase().split(/[\s,:;]/)[0] === stem),
    purpose: [...values(LABELS.purpose), ...prose].some(
      (text) => saysSomething(text) && !PLACEHOLDER.test(text) && !isFiller(text, "file"),
    ),
  };
}

export const fileHeader = defineRule(
  "Each file opens with its author, date, name and purpose",
  (report, source, _options, file) => ({
    Program(program): void {
      const firstCode = program.body.find((node) => node.type !== "ImportDeclaration");
      const name = file.replace(/^.*[\\/]/, "");
      const isHeader = (comment: TSESTree.Comment): boolean =>
        comment.type === "Line" ||
        linesOf([comment]).some(
          (line) => hasLabel(line) || DATE.test(line) || mentions(line, name),
        );
      // The header may follow the imports. A block comment with no label, date or file name documents something else.
      const comments = source
        .getAllComments()
        .filter(
          (comment) => comment.range[0] < (firstCode?.range[0] ?? Infinity) && isHeader(comment),
        );
      const parts = partsOf(comments, name);
      const lacking = Object.entries({
        "your name (@author)": parts.author,
        "the date (@date)": parts.date,
        [`the file's name (@file ${name})`]: parts.file,
        "a sentence on the file's purpose": parts.purpose,
      }).flatMap(([part, isThere]) => (isThere ? [] : [part]));
      const top = { line: comments[0]?.loc.start.line ?? 1, column: 0 };
      if (lacking.length > 0)
        report(
          { start: top, end: top },
          `The comment at the top of the file still needs ${listed(lacking)}.`,
        );
    },
  }),
);
