// An instructor with a small course, and a stand-in LMS on loopback.
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { afterAll } from "@jest/globals";
import { filesUnder, inPackage } from "../../grader/node/paths";
import { addressOf } from "../../kit/lms/web/address";
import { Site } from "../../kit/lms/web/site";
import { Canvas } from "../../tools/stand-ins/canvas";
import type { CanvasSetup } from "../../tools/stand-ins/canvas-records";
import { Moodle } from "../../tools/stand-ins/moodle";
import type { MoodleSetup } from "../../tools/stand-ins/moodle-records";
import { TEACHERS_TOKEN } from "../../tools/stand-ins/stand-in";
import type { Pupil, StandIn } from "../../tools/stand-ins/stand-in";
import { term } from "./class";
import { IN_OWN_COURSE, userEnvironment } from "./kit";
import { SUMS } from "./own-course";

export const DUE = Date.parse("2026-10-09T23:59:00Z") / 1000;
export const HOUR = 3600;
export const DAY = 24 * HOUR;

/** They earn 100 and 50. */
export const RIGHT = { "sums.ts": SUMS.right };
export const HALF = { "sums.ts": SUMS.right.replace("a + b", "b") };

export const SYSTEMS = ["Moodle", "Canvas"] as const;
type Options = Partial<MoodleSetup & CanvasSetup>;

const started: StandIn[] = [];
afterAll(() => started.forEach((lms) => lms.stop()));

/** Their ids run from 101. */
export function pupils(...names: string[]): Pupil[] {
  return names.map((name, index) => ({
    id: 101 + index,
    name: `${name} Sample`,
    email: `${name.toLowerCase()}@example.com`,
  }));
}

export function standIn(system: "Moodle", options?: Options): Promise<Moodle>;
export function standIn(system: "Canvas", options?: Options): Promise<Canvas>;
export function standIn(system: string, options?: Options): Promise<StandIn>;
export function standIn(system: string, options: Options = {}): Promise<StandIn> {
  const setup = { pupils: pupils("Ana", "Bo", "Cy"), maximum: 50, due: DUE, ...options };
  const lms = system === "Moodle" ? new Moodle(setup) : new Canvas(setup);
  started.push(lms);
  return lms.start();
}

/** As `class` connects, but with short waits. */
export function connectTo(address: string, token = TEACHERS_TOKEN, silenceMs = 60_000) {
  const place = addressOf(address);
  const site = new Site(place.lms.title, new URL(address), token, { silenceMs, firstWaitMs: 0 });
  return place.api.connect(place.address, site);
}

const CHECKS = `import { checksFor, mainScenario } from "bullseye-kit/checks";
const check = checksFor("adding");
mainScenario(({ code }) => void code.add(1, 1));
check("both", "two and three", ({ code }) => expect(code.add(2, 3)).toBe(5));
check("zero", "zero and four", ({ code }) => expect(code.add(0, 4)).toBe(4));
`;

/** It has checks and no ordinary tests, which every command would start the grader to list. */
export function sumsFiles(name = "sums", rubric = {}) {
  const steps = [{ id: "adding", title: "Adding" }];
  const settings = {
    formatVersion: 1,
    title: name,
    files: { [`${name}.ts`]: ["add"] },
    steps,
    style: "off",
  };
  const correctness = { points: 100, steps: { adding: { checks: { both: 50, zero: 50 } } } };
  return {
    [`starter/${name}/${name}.ts`]: SUMS.stub,
    [`solution/${name}/${name}.ts`]: SUMS.right,
    [`spec/${name}/assignment.json`]: JSON.stringify(settings),
    [`spec/${name}/rubric.json`]: JSON.stringify({
      formatVersion: 1,
      correctness,
      style: { points: 0 },
      ...rubric,
    }),
    [`spec/${name}/checks/adding.spec.ts`]: CHECKS,
  };
}

/** The course has one assignment, which loses 10% for each day that it is late. */
export function instructor(files: Record<string, string | Uint8Array> = {}) {
  const course = {
    ...{ formatVersion: 1, title: "Sample", zone: "UTC", late: { percentPerDay: 10 } },
    assignments: [{ name: "sums", due: "2026-10-09 23:59" }],
  };
  const folder = term({ "course.json": JSON.stringify(course), ...sumsFiles(), ...files });
  /** Not spawnSync, since the stand-in answers from this process. */
  function start(args: string[], env: NodeJS.ProcessEnv = {}) {
    const child = spawn(process.execPath, [inPackage("bin", "bullseye.js"), ...args], {
      cwd: folder.cwd,
      env: userEnvironment({ ...IN_OWN_COURSE, BULLSEYE_LMS_TOKEN: TEACHERS_TOKEN, ...env }),
    });
    let said = "";
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (data) => (said += data));
    return { child, ended: once(child, "close").then(([status]) => ({ status, said })) };
  }
  return {
    ...folder,
    start,
    run: (...args: string[]) => start(args).ended,
    decide: (...rows: string[]) =>
      folder.write(
        "out/overrides.csv",
        ["id,score,adjust,due,waive,excuse,reason", ...rows].join("\n"),
      ),
    copy: (from: string, to: string) =>
      fs.cpSync(path.join(folder.cwd, from), path.join(folder.cwd, to), { recursive: true }),
    /** The names and the text of every file of the results. */
    everything: (results = "out") =>
      filesUnder(path.join(folder.cwd, results))
        .map((file) => `${file}\n${folder.read(`${results}/${file}`)}`)
        .join("\n"),
  };
}

/** Each student's grade, and the scores that their comments and pages give. */
export function views(lms: StandIn) {
  const scoresIn = (texts: string[], pattern: RegExp) =>
    texts.flatMap((text) => [...text.matchAll(pattern)].map(([, score]) => Number(score)));
  return Object.fromEntries(
    lms.setup.pupils.map(({ id, name }) => {
      const { grade, comments, files } = lms.seenBy(id);
      const pages = files.flatMap((file) => file["feedback.html"] ?? []);
      return [
        name.split(" ")[0],
        { grade, told: scoresIn(comments, /Score: ([\d.]+)\//g), pages: pages.length },
      ];
    }),
  );
}

/** What a student sees who has one grade of 50, one comment and one page. */
export function published(score: number) {
  return { grade: score / 2, told: [score], pages: 1 };
}

export function untouched(grade?: number | "excused") {
  return { grade, told: [], pages: 0 };
}

/** For whom a grade or a comment was sent, since this was last asked. */
export function gradesSent(lms: StandIn): number[] {
  return lms.site.heard
    .splice(0)
    .flatMap((heard) => lms.gradeIn(heard) ?? [])
    .sort();
}
