// Which of the kit's files go into what an instructor hands out. They are sources only, so no compiled copy can carry a secret along.
import fs from "node:fs";
import path from "node:path";
import { isHiddenSpec } from "../../../grader/course/assignment";
import { COURSE_FILE } from "../../../grader/course/course";
import type { Course } from "../../../grader/course/course";
import { readBytes } from "../../../grader/node/files";
import { filesUnder, packageRoot } from "../../../grader/node/paths";

export type Edition = Map<string, Buffer>;

/** The framework, as it must be to install and build itself. */
export const KIT_FILES = [
  ...["package.json", "package-lock.json", "tsconfig.json", ".eslintrc.json", ".npmrc", "LICENSE"],
  ...["bin/bullseye.js", "aliases", "grader", "kit"],
];
const STUDENT_DOCS = ["students", "style", "limits", "game-files"].map((name) => `docs/${name}.md`);
const STUDENT_SCRIPTS = [
  "start",
  "grade",
  "render",
  "play",
  "simulate",
  "submit",
  "reset",
  "doctor",
];

/** @param names files and folders. Those that are not there are passed over. */
function read(root: string, names: string[]): Edition {
  const filesOf = (name: string): string[] => {
    const stats = fs.statSync(path.join(root, name), { throwIfNoEntry: false });
    if (!stats?.isDirectory()) return stats ? [name] : [];
    const inside = filesUnder(path.join(root, name)).map((file) => `${name}/${file}`);
    return inside.filter((file) => !/\/\.|~$|\.(bak|orig)$/.test(file));
  };
  return new Map(names.flatMap(filesOf).map((file) => [file, readBytes(path.join(root, file))]));
}

function without(edition: Edition, isLeftOut: (file: string) => boolean): Edition {
  return new Map([...edition].filter(([file]) => !isLeftOut(file)));
}

/** Leaves only the scripts whose files are in an edition. */
function forUsers(edition: Edition): Edition {
  const manifest = JSON.parse(String(edition.get("package.json"))) as {
    scripts: Record<string, string>;
  };
  manifest.scripts = Object.fromEntries(
    STUDENT_SCRIPTS.map((name) => [name, manifest.scripts[name]]),
  );
  return edition.set("package.json", Buffer.from(`${JSON.stringify(manifest, null, 2)}\n`));
}

/** All that grading needs, with the hidden checks and without any answer. */
export function graderEdition(course: Course): Edition {
  const content = read(course.folder, [COURSE_FILE, "games", "spec", "starter"]);
  const answers = /^spec\/[^/]+\/(specimens\/|sample\/|(sample-class|vary)\.ts$)/;
  return forUsers(
    new Map([...read(packageRoot, KIT_FILES), ...without(content, (file) => answers.test(file))]),
  );
}

export function studentEdition(course: Course): Edition {
  const lessons = read(
    course.folder,
    course.lessons.map((lesson) => `notebooks/${lesson}`),
  );
  const all = new Map([...graderEdition(course), ...lessons, ...read(packageRoot, STUDENT_DOCS)]);
  const edition = without(all, isHiddenSpec);
  // The students' guide moves up a folder to be the README.
  const readme = String(edition.get("docs/students.md")).replace(
    /\]\((?!https?:|#)(\.\.\/)?/g,
    (_link, up) => (up ? "](" : "](docs/"),
  );
  edition.delete("docs/students.md");
  return edition
    .set("README.md", Buffer.from(readme))
    .set(".gitignore", Buffer.from("node_modules/\n/dist/\n/work/\n/.bullseye/\n"));
}
