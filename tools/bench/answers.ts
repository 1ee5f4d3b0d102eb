// What most parts of the benchmark grade, and how often.
import { randomUUID } from "node:crypto";
import { readTexts } from "../../grader/base";
import { inPackage } from "../../grader/node";
import type { SourceFile } from "../../grader";
import { edited } from "../../kit/authoring/verify/specimens";

export const COLD_RUNS = 7;
export const WARM_RUNS = 15;
export const SMALL_CLASS_SIZE = 40;

/** The darts solution with a constant of its own in each file, so that no cache has seen its text or its code. */
export function unseenAnswer(): SourceFile[] {
  return readTexts(inPackage("solution", "darts")).map(({ name, text }) => ({
    name,
    text: `${text}\nexport const COPY = "${randomUUID()}";\n`,
  }));
}

export function brokenAnswer(): SourceFile[] {
  return edited(unseenAnswer(), { bodies: { "Dart.getY": "return this.why;" } });
}
