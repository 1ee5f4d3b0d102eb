// A made-up class in the shape of a Canvas download: the solution, varied by the specimens of darts.
import path from "node:path";
import { zipSync } from "fflate";
import { loadAssignment } from "../../../grader/course/assignment";
import type { SourceFile } from "../../../grader/result";
import { InputError } from "../../../grader/base/errors";
import { readTexts, writeWhole } from "../../../grader/node/files";
import { inPackage } from "../../../grader/node/paths";
import { randomWhole, seededRandom } from "../../../grader/base/random";
import type { Random } from "../../../grader/base/random";
import { edited, loadSpecimens } from "../verify/specimens";
import type { Edit } from "../verify/specimens";

function pick<Item>(random: Random, items: Item[]): Item {
  return items[randomWhole(random, 0, items.length - 1)];
}

/** Two specimens may both want the same line; the second is then left out. */
function withEdits(files: SourceFile[], edits: Edit[]): SourceFile[] {
  return edits.reduce((current, edit) => {
    try {
      return edited(current, edit);
    } catch {
      return current;
    }
  }, files);
}

/** Darts answers that all differ, as a class's do. About half have a mistake. */
function sampleAnswers(count: number): SourceFile[][] {
  const solution = readTexts(inPackage("solution", "darts"));
  if (solution.length === 0)
    throw new InputError("This edition has no sample class; give the path of a download.");
  const specimens = loadSpecimens(loadAssignment("darts"));
  const right = specimens.filter(
    (specimen) => !("steps" in specimen) && Object.keys(specimen.files).length === 0,
  );
  const wrong = specimens.filter((specimen) => "steps" in specimen);
  return Array.from({ length: count }, (_, index) => {
    const random = seededRandom(`sample ${index}`);
    const hue = randomWhole(random, 0, 359);
    const colours = [25, 70, 88, 48]
      .map(
        (lightness, ring) => `"hsl(${hue + ring * randomWhole(random, 10, 70)} 65% ${lightness}%)"`,
      )
      .join(", ");
    const edits = [
      ...(random() < 0.5 ? [pick(random, wrong)] : []),
      pick(random, right),
      pick(random, right),
    ];
    return withEdits(solution, edits).map(({ name, text }) => ({
      name,
      text: text
        .replace('"#1d3d63", "#7fc4e8", "#fdf0d0", "#d9480f"', colours)
        .replace("Bullseye course kit", `Sample Student ${index + 1}`),
    }));
  });
}

export function writeSampleClass(folder: string, count: number): void {
  const zipped = (files: SourceFile[]): Uint8Array =>
    zipSync(
      Object.fromEntries(files.map(({ name, text }) => [`darts/${name}`, Buffer.from(text)])),
    );
  sampleAnswers(count).forEach((files, index) => {
    const number = index + 1;
    // A few hand-ins go wrong in the ways that real ones do.
    const mishaps: Record<number, () => Uint8Array> = {
      7: () => zipped(files).subarray(0, 900),
      15: () => zipped(readTexts(inPackage("starter", "darts"))),
      22: () => zipped(readTexts(inPackage("solution", "snake"))),
    };
    const name = `sample${String(number).padStart(3, "0")}${number % 11 === 0 ? "_LATE" : ""}_${1000 + number}_${500_000 + number}_darts.zip`;
    writeWhole(path.join(folder, name), mishaps[number % 100]?.() ?? zipped(files));
  });
}
