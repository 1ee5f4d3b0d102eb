import { listed } from "../../../kit/base/words";
import { defineRule, linesOf, saysSomething } from "./rule";

const LABELS = {
  author: "authors?|name|student|written by|created by|by",
  date: "date(?: created| written)?|created(?: on)?|since|last (?:modified|updated)",
  file: "file ?name|file",
  purpose: "purpose|description|desc|summary|fileoverview|overview|brief",
};

const PLACEHOLDER =
  /^[<[({].*[>\])}]$|^([^\p{L}\p{N}]*|TODO\b.*|FIXME\b.*|TBD|xxx+|n\/a|none|unknown|anonymous|me|(your |student |full |author'?s? |first ?)?name( here)?|author|(.* )?goes here|(insert|enter|put|write) your .*)$/iu;

function labelled(line: string, labels: string): string | undefined {
  const found = new RegExp(
    String.raw`^(?:@(?:${labels})\b:?|(?:${labels})\s*(?:[:=：]|\s[-–—]\s))\s*(.*)$`,
    "i",
  ).exec(line);
  return found?.[1].trim();
}

export const fileHeader = defineRule(
  "Each file opens with its author, date, name and purpose",
  (report, source, _options, file) => ({
    Program(program): void {
      const hasLabel = (line: string): boolean =>
        Object.values(LABELS).some((labels) => labelled(line, labels) !== undefined);
      const firstCode = program.body.find((node) => node.type !== "ImportDeclaration");
      // The header may follow the imports. A block comment with no label documents something else.
      const comments = source
        .getAllComments()
        .filter((comment) => comment.range[0] < (firstCode?.range[0] ?? Infinity))
        .filter((comment) => comment.type === "Line" || linesOf([comment]).some(hasLabel));
      const lines = linesOf(comments).flatMap((line) => line.split(/\s+(?=@[a-z]+\b)/));
      const values = (labels: string): string[] =>
        lines
          .flatMap((line) => labelled(line, labels) ?? [])
          .filter((value) => !PLACEHOLDER.test(value));
      const name = file.replace(/^.*[\\/]/, "");
      const stem = name.replace(/\.ts$/, "").toLowerCase();
      const isNameLine = (line: string): boolean => line.toLowerCase().startsWith(`${stem}.ts`);
      const nameLines = [...values(LABELS.file), ...lines.filter(isNameLine)];
      const prose = [
        ...lines.filter((line) => !hasLabel(line) && !line.startsWith("@") && !isNameLine(line)),
        ...nameLines.map((line) => line.replace(/^\S+/, "")),
      ];
      const lacking = Object.entries({
        "your name (@author)": values(LABELS.author).some((value) => /\p{L}/u.test(value)),
        "the date (@date)": values(LABELS.date).some((value) => /\p{N}/u.test(value)),
        [`the file's name (@file ${name})`]: nameLines.some(
          (line) =>
            line
              .toLowerCase()
              .split(/[\s,:;]/)[0]
              .replace(/^.*\/|\.ts\W*$/g, "") === stem,
        ),
        "a sentence on the file's purpose": [...values(LABELS.purpose), ...prose].some(
          (text) => saysSomething(text) && !PLACEHOLDER.test(text),
        ),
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
