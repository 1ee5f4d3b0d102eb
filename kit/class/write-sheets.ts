import fs from "node:fs";
import { forUser } from "../base/paths";
import { naming } from "./remarks";
import type { Row } from "./row";
import { fillGradebook } from "./sheets/gradebook";
import { gradesSheet } from "./sheets/grades";
import type { Store } from "./store";
import type { Terms } from "./terms";

/** @returns what the instructor should know about the sheets */
export function writeSheets(store: Store, { assignment, gradebook, maxScore, record }: Terms, rows: Row[]): string[] {
  const filled = gradebook && fillGradebook(gradebook, rows, maxScore);
  const sheets = { "grades.csv": gradesSheet(rows, assignment.steps.map(({ id }) => id)), ...(filled ? { "gradebook-filled.csv": filled.text } : {}) };
  const backups = Object.entries(sheets).flatMap(([name, text]) => store.writeSheet(name, text, record.sheets) ?? []);
  return [
    ...backups.map((backup) => `A sheet had been edited; that version is kept as ${forUser(store.path(backup))}. Changes that should last belong in overrides.csv.`),
    ...naming("In the gradebook, but did not hand in", filled?.absent ?? []),
    ...naming("Handed in, but matched no row of the gradebook", filled?.unmatched ?? []),
    ...naming("Left as they were in the gradebook, being excused, locked or without a score", filled?.kept ?? []),
    ...(!filled && fs.existsSync(store.path("gradebook-filled.csv")) ? ["gradebook-filled.csv is from an earlier run; give --gradebook again to bring it up to date."] : []),
  ];
}
