// Follows docs/tutorial.md: saves its files, types its commands, and compares the screen with the page.
// An `sh` block is typed, and a `text` block is what its last command prints. Any other block is a file.
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { readText } from "../../grader/base/files";
import { inPackage } from "../../grader/node/paths";
import { TEACHERS_TOKEN } from "../../tools/stand-ins/stand-in";
import { installLentCourse } from "../support/copy-of-kit";
import { folderWith, userEnvironment } from "../support/kit";
import { DUE, HOUR, published, standIn, views } from "../support/lms";

const PAGE = readText(inPackage("docs/tutorial.md"));
const ADDRESS = "https://moodle.example/mod/assign/view.php?id=2";
const PROGRESS_BAR = /^.* \[[-#]+\] \d+\/\d+.*\n*/gm;

/** Each block of code, with the last path that the line above it names, and whether that line says to save it. */
const BLOCKS = [...PAGE.matchAll(/(?<=^(.*)\n\n)```(\w+)\n([^]*?)^```/gm)].map(
  ([, above, language, text]) => ({
    language,
    text,
    file: /.*`(\S+\/\S+)`/.exec(above)?.[1] ?? "",
    isToSave: /\bsave\b/i.test(above),
  }),
);

/** Not spawnSync, since the stand-in answers from this process. npm is kept from printing its own two lines. */
async function typed(command: string, cwd: string) {
  const env = { BULLSEYE_WORK: "", BULLSEYE_LMS_TOKEN: TEACHERS_TOKEN };
  const child = spawn(`${command} 2>&1`, {
    cwd,
    shell: true,
    env: userEnvironment({ ...env, npm_config_loglevel: "silent" }),
  });
  let screen = "";
  child.stdout.setEncoding("utf8").on("data", (text) => (screen += text));
  const [status] = await once(child, "close");
  return { status, screen };
}

/** The LMS holds the same three answers as the page's folder. */
async function moodleWithAnswers() {
  const lms = await standIn("Moodle", { title: "Vowels" });
  const answers = BLOCKS.filter(({ file, isToSave }) => isToSave && file.includes("submissions/"));
  for (const { file, text } of answers) {
    const student = lms.setup.pupils.find(({ email }) => email.startsWith(file.split("/")[2]))!;
    lms.handIn(student.id, { [path.basename(file)]: text }, DUE - HOUR);
  }
  return lms;
}

test("the tutorial leads from nothing to published grades, and shows what the screen shows", async () => {
  const lms = await moodleWithAnswers();
  const home = folderWith();
  // The clone is this checkout, and what the page makes beside it goes to a folder of the test's.
  let cwd = inPackage();
  const placed = (command: string) =>
    cwd === inPackage() ? command.replace(/\.\.\/(\S+)/, `"${home}/$1"`) : command;
  const asOnPage = (screen: string) =>
    screen
      .replace(PROGRESS_BAR, "")
      .replaceAll(lms.address, ADDRESS)
      .replaceAll(home, "/home/you")
      .trim();
  const fileText = (file: string) => readText(path.join(cwd, file)).replaceAll("\r", "").trim();

  let screen = "";
  const [shown, seen]: string[][] = [[], []];
  for (const { language, text, file, isToSave } of BLOCKS) {
    if (language === "sh") {
      for (const command of text.trim().split("\n")) {
        if (command.startsWith("cd ../")) cwd = path.join(home, command.slice("cd ../".length));
        else if (command === "npm install") installLentCourse(cwd);
        else {
          const ended = await typed(placed(command).replace(ADDRESS, lms.address), cwd);
          expect({ command, ...ended }).toMatchObject({ status: 0 });
          expect(ended.screen.trim().split("\n").at(-1)).not.toMatch(PROGRESS_BAR);
          screen = asOnPage(ended.screen);
        }
      }
    } else if (isToSave) {
      fs.mkdirSync(path.dirname(path.join(cwd, file)), { recursive: true });
      fs.writeFileSync(path.join(cwd, file), text);
    } else {
      shown.push(text.trim());
      seen.push(language === "text" ? screen : fileText(file));
    }
  }
  expect(seen).toEqual(shown);
  expect(views(lms)).toEqual({ Ana: published(100), Bo: published(80), Cy: published(80) });

  const headings = [...fileText("results/index.html").matchAll(/<h2>(.*?)<\/h2>/g)];
  const [table] = /^\| Section [^]*?\n\n/m.exec(PAGE)!;
  const sections = [...table.matchAll(/^\| (.*?) \|/gm)].slice(2);
  expect(sections.map(([, name]) => name)).toEqual(headings.map(([, name]) => name));
  expect(fileText("results/index.html")).toContain("3 answers have too little code");
});
