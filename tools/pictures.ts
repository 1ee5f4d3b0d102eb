// Draws the pictures of the README, the handouts and the lessons, with the same command that users have.
import { execFileSync } from "node:child_process";
import { readText } from "../grader/base/files";
import { loadCourse } from "../grader/course/course";
import { readBytes, writeWhole } from "../grader/node/files";
import { inPackage, packageRoot } from "../grader/node/paths";

const PICTURES: Record<string, string> = {
  "spec/darts/pictures/board.png": "darts --size 300 --interval 70 --labels --scale 1.25",
  "spec/darts/pictures/clamped.png": "darts --size 300 --interval 80 --labels --scale 1.25",
  "spec/darts/pictures/game.png": "darts --seed 21 --scale 1.25",
  "spec/snake/pictures/game.png": "snake --foods 30 --seed 4 --scale 0.8",
  "spec/snake/pictures/replay.gif": "snake --foods 7 --seed 4 --speed 20 --rate 5 --scale 0.7",
  "spec/tower-defense/pictures/game.png":
    "tower-defense --plan games/tower-defense/examples/garden-gate.plan.json --seconds 63 --scale 0.55",
};

/** A lesson carries its pictures inside, so that they show wherever it is read. "attachment:darts.game.png" means darts' game.png. */
function attachPictures(lesson: string): void {
  const file = inPackage("notebooks", lesson);
  const notebook = JSON.parse(readText(file)) as {
    cells: { source: string[]; attachments?: object }[];
  };
  for (const cell of notebook.cells) {
    const used = [...cell.source.join("").matchAll(/attachment:(([\w-]+)\.([\w-]+\.(png|gif)))/g)];
    if (used.length === 0) continue;
    cell.attachments = Object.fromEntries(
      used.map(([, name, assignment, picture, format]) => [
        name,
        {
          [`image/${format}`]: readBytes(
            inPackage("spec", assignment, "pictures", picture),
          ).toString("base64"),
        },
      ]),
    );
  }
  writeWhole(file, `${JSON.stringify(notebook, null, 1)}\n`);
}

export function drawPictures(): number {
  for (const [file, args] of Object.entries(PICTURES)) {
    execFileSync(
      process.execPath,
      [inPackage("bin", "bullseye.js"), "render", ...args.split(" "), "--out", inPackage(file)],
      { cwd: packageRoot, stdio: "inherit" },
    );
  }
  loadCourse(packageRoot).lessons.forEach(attachPictures);
  return 0;
}
