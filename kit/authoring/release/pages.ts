// What students read in their edition: the README, the handouts with their dates, and the guides.
import path from "node:path";
import { kitFile, readText } from "../../../grader/base";
import type { Assignment, Course } from "../../../grader";
import { packageRoot } from "../../../grader/node";
import { handoutIn, readFiles, textIn } from "../../common/file-map";
import type { FileMap } from "../../common/file-map";
import { termsInWords } from "../../class/settings/late-policy";
import { timeInWords } from "../../grades/dates";
import { datesOf } from "../../class/settings/due-dates";
import type { Dates } from "../../class/settings/due-dates";
import type { Selection } from "./selection";

const GUIDES = ["docs/style.md", "docs/limits.md"];
const DUE_LINE = /^[-*] \*\*Due:\*\*.*$/m;
/** Code comes first, so that `list[0](x)` is not taken for a link. */
const CODE_OR_LINK = /```[^]*?```|`[^`\n]*`|!?\[([^\]\n]*)\]\((?![a-z]+:|[#/])([^)\s#]+)[^)\n]*\)/g;

function asMarkdown(text: string): string {
  return text.replace(/[\\`*_[\]<>|#]/g, "\\$&").replace(/\s+/g, " ");
}

function withDates(handout: string, { due, late }: Dates): string {
  const lateLine = late ? [`- **Late work:** ${termsInWords(late)}.`] : [];
  const dueLine = due ? [`- **Due:** ${timeInWords(due)}.`] : (DUE_LINE.exec(handout) ?? []);
  const lines = [...dueLine, ...lateLine].join("\n");
  if (DUE_LINE.test(handout)) return handout.replace(DUE_LINE, () => lines);
  return lines === "" ? handout : `${handout.trimEnd()}\n\n## Dates\n\n${lines}\n`;
}

function assignmentTable(course: Course, released: Assignment[], edition: FileMap): string {
  if (released.length === 0) return "No assignment is released yet.";
  const rows = released.map(({ name, title }) => {
    const { due, late } = datesOf(course, name);
    const handout = handoutIn(edition, name);
    return [
      handout ? `[${asMarkdown(title)}](${encodeURI(handout)})` : asMarkdown(title),
      `\`work/${name}/\``,
      due ? timeInWords(due) : "",
      late ? termsInWords(late) : "",
    ];
  });
  const headings = ["Assignment", "Your files", "Due", "Late work"];
  const isUsed = (_cell: string, column: number): boolean => rows.some((row) => row[column] !== "");
  const table = [headings, headings.map(() => "---"), ...rows];
  return table.map((row) => `| ${row.filter(isUsed).join(" | ")} |`).join("\n");
}

/** The students' guide moves up a folder, and the course's own opening replaces the bundled one's. */
function readme(course: Course, released: Assignment[], edition: FileMap): string {
  const guide = readText(kitFile("docs/students.md"));
  const hasGame = released.some(({ name }) => edition.has(`games/${name}/shell.ts`));
  const body = guide
    .slice(guide.indexOf("\n## "))
    .replace(/\]\((?!https?:|#)(\.\.\/)?/g, (_link, up) => (up ? "](" : "](docs/"))
    .replace(/^.*(npm run play|you make a game).*\n/gm, (row) => (hasGame ? row : ""));
  return `# ${asMarkdown(course.title)}\n\n${assignmentTable(course, released, edition)}\n${body}`;
}

/** The guides that all get, and any page of docs/ that a handout or a lesson names. The course's own comes first. */
function guides(course: Course, edition: FileMap): FileMap {
  const named = [...edition.keys()]
    .filter((file) => /^(spec|starter|notebooks)\/.*\.(md|ipynb)$/.test(file))
    .flatMap((file) => textIn(edition, file).match(/\bdocs\/[\w-]+\.md\b/g) ?? []);
  const pages = [...GUIDES, ...named];
  return new Map([...readFiles(packageRoot, pages), ...readFiles(course.folder, pages)]);
}

/** A link to what the edition lacks becomes its text. */
function withoutDeadLinks(page: string, edition: FileMap): string {
  const files = [...edition.keys()];
  return textIn(edition, page).replace(CODE_OR_LINK, (whole, label: string, target?: string) => {
    if (target === undefined) return whole;
    const place = path.posix.join(path.posix.dirname(page), target).replace(/\/$/, "");
    const leadsTo = (file: string): boolean => `${file}/`.startsWith(`${place}/`);
    const isAlive =
      /^work\b/.test(place) || files.some((file) => leadsTo(file) || leadsTo(encodeURI(file)));
    return isAlive ? whole : label;
  });
}

/** A lesson often ends with a link to the next, which may not be out yet. */
function withoutLinksTo(lessons: string[], notebook: string): string {
  const isWithheld = (target: string): boolean =>
    lessons.some((lesson) => [lesson, encodeURI(lesson)].includes(target));
  return notebook.replace(
    /\[([^[\]\n]*)\]\((?:\.\/)?([^)\n#]+)[^)\n]*\)/g,
    (link, label: string, target: string) => (isWithheld(target) ? label : link),
  );
}

export function addPages(edition: FileMap, course: Course, { released, lessons }: Selection): void {
  const write = (file: string, text: string): void => void edition.set(file, Buffer.from(text));
  for (const [file, bytes] of guides(course, edition)) edition.set(file, bytes);
  for (const { name } of released) {
    const file = `spec/${name}/handout.md`;
    if (edition.has(file)) write(file, withDates(textIn(edition, file), datesOf(course, name)));
  }
  write("README.md", readme(course, released, edition));
  for (const page of edition.keys())
    if (/^((docs|spec)\/.*|README)\.md$/.test(page)) write(page, withoutDeadLinks(page, edition));
  const withheld = course.lessons.filter((lesson) => !lessons.includes(lesson));
  for (const file of lessons.map((lesson) => `notebooks/${lesson}`))
    write(file, withoutLinksTo(withheld, textIn(edition, file)));
}
