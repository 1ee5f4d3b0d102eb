// Draws the pictures of the README and the handouts, with the same command that users have.
import { execFileSync } from "node:child_process";
import { inPackage, packageRoot } from "../kit/base/paths";

const PICTURES: Record<string, string> = {
  "spec/darts/pictures/board.png": "darts --size 300 --interval 70 --labels --scale 1.5",
  "spec/darts/pictures/clamped.png": "darts --size 300 --interval 80 --labels --scale 1.5",
  "spec/darts/pictures/game.png": "darts --seed 21 --scale 1.5",
};

export function drawPictures(): number {
  for (const [file, args] of Object.entries(PICTURES)) {
    execFileSync(process.execPath, [inPackage("bin", "bullseye.js"), "render", ...args.split(" "), "--out", inPackage(file)], { cwd: packageRoot, stdio: "inherit" });
  }
  return 0;
}
