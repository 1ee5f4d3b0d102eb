// Which of the kit's files go into what an instructor hands out. They are sources only, so no compiled copy can carry a secret along.
import fs from "node:fs";
import { isHiddenSpec } from "../../../grader/course/assignment";
import { filesUnder, inPackage } from "../../../grader/node/paths";

export type Edition = Map<string, Buffer>;

const ROOT_FILES = [
  "package.json",
  "package-lock.json",
  "tsconfig.json",
  ".eslintrc.json",
  ".npmrc",
  "LICENSE",
  "bin/bullseye.js",
];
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

function read(files: string[]): Edition {
  return new Map(
    files
      .filter((file) => fs.existsSync(inPackage(file)))
      .map((file) => [file, fs.readFileSync(inPackage(file))]),
  );
}

function under(...folders: string[]): string[] {
  return folders
    .flatMap((folder) => filesUnder(inPackage(folder)).map((file) => `${folder}/${file}`))
    .filter((file) => !/\/\.|~$|\.(bak|orig)$/.test(file));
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
export function graderEdition(): Edition {
  return forUsers(
    read([
      ...ROOT_FILES,
      ...under("grader", "kit", "starter"),
      ...under("spec").filter((file) => !/^spec\/[^/]+\/(specimens|sample)\//.test(file)),
    ]),
  );
}

export function studentEdition(): Edition {
  const edition = new Map(
    [
      ...graderEdition(),
      ...read([
        ...under("notebooks"),
        "docs/students.md",
        "docs/style.md",
        "docs/limits.md",
        "docs/game-files.md",
      ]),
    ].filter(([file]) => !isHiddenSpec(file)),
  );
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
