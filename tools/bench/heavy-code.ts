// Student code that computes a lot, in the sandbox and in Node.
import path from "node:path";
import { loadAssignment, loadCourse } from "../../grader";
import { median } from "../../grader/base";
import { Grader, packageRoot, writeWhole } from "../../grader/node";
import { measure } from "./measure";

/** Each is a function's body, which returns a number. */
const WORK: Record<string, string> = {
  "a sieve": `
    const isPrime = new Array(2e6).fill(true);
    let count = 0;
    for (let n = 2; n < isPrime.length; n++) {
      if (!isPrime[n]) continue;
      count++;
      for (let multiple = 2 * n; multiple < isPrime.length; multiple += n) isPrime[multiple] = false;
    }
    return count;`,
  "recursion": `
    const fibonacci = (n) => (n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2));
    return fibonacci(32);`,
  "bubble sort": `
    const list = Array.from({ length: 2500 }, (_, index) => (index * 7919) % 10007);
    for (let end = list.length; end > 1; end--)
      for (let at = 1; at < end; at++)
        if (list[at - 1] > list[at]) [list[at - 1], list[at]] = [list[at], list[at - 1]];
    return list[1];`,
  "counting words": `
    const counts = new Map();
    for (let n = 0; n < 6e5; n++) {
      const word = "w" + ((n * 7919) % 5003);
      counts.set(word, (counts.get(word) ?? 0) + 1);
    }
    return counts.size;`,
  "small objects": `
    class Point {
      constructor(x, y) { this.x = x; this.y = y; }
      plus(other) { return new Point(this.x + other.x, this.y + other.y); }
    }
    let point = new Point(0, 0);
    for (let n = 0; n < 1e6; n++) point = point.plus(new Point(n % 3, 1));
    return point.x;`,
};

const RUNS = 5;

async function medianOf(secondsOf: () => Promise<number>): Promise<number> {
  const seconds: number[] = [];
  for (let run = 0; run < RUNS; run++) seconds.push(await secondsOf());
  return median(seconds);
}

/** In a new process, from the call to its return. */
async function inNode(body: string): Promise<{ seconds: number; value: number }> {
  const script = `const start = performance.now(), value = (() => { ${body} })();
    console.log(JSON.stringify({ seconds: (performance.now() - start) / 1000, value }));`;
  let printed = "";
  await measure(process.execPath, ["-e", script], packageRoot, (status, output) => {
    printed = output;
    return status === 0;
  });
  return JSON.parse(printed) as { seconds: number; value: number };
}

/** A warm grade of the work, less that of an answer which only returns the result. */
async function inSandbox(body: string, value: number, course: string): Promise<number> {
  const write = (name: string, text: string): void => writeWhole(path.join(course, name), text);
  write("course.json", '{ "formatVersion": 1, "title": "Bench" }');
  write("spec/heavy/assignment.json", '{ "formatVersion": 1, "limits": { "work": 10 } }');
  write("starter/heavy/work.js", "module.exports = () => {};");
  write(
    "starter/heavy/work.test.js",
    `test("works", () => expect(require("./work")()).toBe(${value}));`,
  );
  const assignment = loadAssignment(loadCourse(course), "heavy");
  const grader = new Grader();
  const secondsOf = async (code: string): Promise<number> => {
    const files = [{ name: "work.js", text: `module.exports = () => { ${code} };` }];
    const start = performance.now();
    const { score } = await grader.gradeHandIn({ assignment, files, notes: [] });
    if (score !== 100) throw new Error(`Heavy code that is right got ${score}: ${code}`);
    return (performance.now() - start) / 1000;
  };
  try {
    await secondsOf(body);
    return await medianOf(
      async () => (await secondsOf(body)) - (await secondsOf(`return ${value};`)),
    );
  } finally {
    grader.close();
  }
}

export async function heavyCodeSeconds(
  scratch: string,
): Promise<{ title: string; node: number; sandbox: number }[]> {
  const figures = [];
  for (const [title, body] of Object.entries(WORK)) {
    const { value } = await inNode(body);
    const node = await medianOf(async () => (await inNode(body)).seconds);
    const sandbox = await inSandbox(body, value, path.join(scratch, title));
    figures.push({ title, node, sandbox });
  }
  return figures;
}
