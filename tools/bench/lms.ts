// A class comes in from a slow stand-in LMS, and is published to it.
import { inPackage } from "../../grader/node";
import { Canvas } from "../stand-ins/canvas";
import { Moodle } from "../stand-ins/moodle";
import { TEACHERS_TOKEN } from "../stand-ins/stand-in";
import type { StandIn } from "../stand-ins/stand-in";
import { measure } from "./measure";
import { answerOf, writeSmallCourse } from "./small-course";

export interface LmsFigures {
  system: string;
  /** From the start of `class` to the last reply, after which it only grades. */
  inSeconds: number;
  outSeconds: number;
  requests: [goingIn: number, goingOut: number];
}

const DELAY_MS = 100;
const DUE = Date.parse("2026-10-09T23:59:00Z") / 1000;

async function figuresOf(lms: StandIn, course: string): Promise<LmsFigures> {
  const system = lms.constructor.name;
  const out = `from-${system}`;
  const run = (args: string[], words: string): ReturnType<typeof measure> =>
    measure(
      process.execPath,
      [inPackage("bin", "bullseye.js"), ...args],
      course,
      (status, output) => status === 0 && output.includes(words),
      { BULLSEYE_LMS_TOKEN: TEACHERS_TOKEN },
    );
  let lastReply = 0;
  const servers = [lms.site, lms.storage];
  for (const server of servers) {
    server.delayMs = DELAY_MS;
    server.trick = (): undefined => void (lastReply = performance.now());
  }
  const takeCount = (): number => servers.flatMap(({ heard }) => heard.splice(0)).length;
  const { length } = lms.setup.pupils;
  const start = performance.now();
  await run(["class", lms.address, "--out", out], `${length} new files`);
  const [inSeconds, goingIn] = [(lastReply - start) / 1000, takeCount()];
  const { seconds } = await run(["publish", out, "--yes"], `: ${length} sent and read back.`);
  return { system, inSeconds, outSeconds: seconds, requests: [goingIn, takeCount()] };
}

export async function lmsFigures(count: number, course: string): Promise<LmsFigures[]> {
  const [name] = writeSmallCourse(course, 1);
  const pupils = Array.from({ length: count }, (_, index) => ({
    id: 1001 + index,
    name: `Sample ${index + 1}`,
    email: "",
  }));
  const figures: LmsFigures[] = [];
  for (const System of [Moodle, Canvas]) {
    const lms = await new System({ pupils, maximum: 50, due: DUE }).start();
    for (const { id } of pupils) lms.handIn(id, { [`${name}.ts`]: Buffer.from(answerOf(id)) }, DUE);
    figures.push(await figuresOf(lms, course).finally(() => lms.stop()));
  }
  return figures;
}
