// A program prints in the sandbox what it prints in Node, and ends with the same status.
import { expect, test } from "@jest/globals";
import { statusOf } from "../../grader/programs/judge";
import { folderWith, run } from "../support/kit";
import { runProgram } from "../support/programs";

const INPUT = "3\nAda Lovelace\n\n née 得点 😀 \nlast";
const ARGS = ["-n", "two words"];

const RL =
  'const rl = require("readline").createInterface({ input: process.stdin, output: process.stdout });';

/** What these print does not depend on how their input comes. */
const PROGRAMS: Record<string, string> = {
  "line events": `${RL} let n = 0; rl.on("line", (line) => console.log(++n, line)).on("close", () => console.log("end"));`,
  "nested questions": `${RL} rl.question("A? ", (a) => rl.question("B? ", (b) => { console.log(a, b); rl.close(); }));`,
  "a prompt for each line": `${RL} rl.setPrompt("$ "); rl.prompt(); rl.on("line", (line) => { console.log(line.length); rl.prompt(); });`,
  "a question after close": `${RL} rl.close(); try { rl.question("?", () => {}); } catch (error) { console.log(error.code); }`,
  "an interface that is never closed": `${RL} rl.question("A? ", console.log);`,
  "for await": `${RL} (async () => { for await (const line of rl) console.log([line]); console.log("end"); })();`,
  "the iterator by hand": `${RL} const lines = rl[Symbol.asyncIterator](); (async () => { for (let i = 0; i < 7; i++) console.log((await lines.next()).value); })();`,
  "once close": `${RL} const all = []; rl.on("line", (line) => all.push(line)); require("events").once(rl, "close").then(() => console.log(all));`,
  "promisify": `${RL} const { promisify } = require("util"); promisify(rl.question).bind(rl)("A? ").then(async (a) => { rl.close(); await promisify(setTimeout)(5); console.log(a); });`,
  "data and end": `let text = ""; process.stdin.resume(); process.stdin.setEncoding("utf-8"); process.stdin.on("data", (part) => (text += part)); process.stdin.on("end", () => console.log(text.split("\\n")));`,
  "data as bytes": `const parts = []; process.stdin.on("data", (part) => parts.push(part)).on("end", () => console.log(Buffer.concat(parts).length));`,
  "readable": `let text = ""; process.stdin.on("readable", () => { for (let part; (part = process.stdin.read()) !== null; ) text += part; }).on("end", () => console.log(text));`,
  "for await of stdin": `(async () => { let text = ""; for await (const part of process.stdin) text += part; console.log(text.toUpperCase()); })();`,
  "pipe": `const { Transform } = require("stream"); process.stdin.pipe(new Transform({ transform: (part, _, done) => done(null, String(part).toUpperCase()) })).pipe(process.stdout);`,
  "readFileSync(0)": `const fs = require("fs"); console.log(fs.readFileSync(0, "utf8").split("\\n"), fs.readFileSync(process.stdin.fd).length);`,
  "readFile(0)": `require("node:fs").readFile(0, (error, bytes) => console.log(error, bytes.toString().trim().length));`,
  "readSync": `const fs = require("fs"), byte = Buffer.alloc(1); let count = 0; while (fs.readSync(0, byte, 0, 1) > 0) count++; fs.writeSync(1, count + "\\n");`,
  "a file by lines": `const fs = require("fs"); fs.writeFileSync("a.txt", "one\\r\\ntwo"); require("readline").createInterface({ input: fs.createReadStream("a.txt"), crlfDelay: Infinity }).on("line", (line) => console.log([line]));`,
  "arguments":
    "console.log(process.argv.slice(2), process.argv[1] === __filename, require.main === module, !module.parent);",
  "values": `class Cart { items = [1, { a: [[2]] }]; } console.log(new Cart(), new Map([[1, "a"]]), new Set("ab"), -0, 10n, null, undefined, Symbol("s"), [, 1], function f() {}, new Date(0), /a/g); console.log(Array.from({ length: 120 }, (_, i) => i * i)); console.log(); console.log("%s is %d%%", "x", 4.5, "more"); console.log(0.1 + 0.2, 1e21, 2 ** 0.5, (1234.5).toLocaleString("en-US"));`,
  "the rest of the console": `console.group("a"); console.log("b\\nc"); console.groupEnd(); console.count(); console.count(); console.dir({ a: { b: { c: { d: 1 } } } }, { depth: null }); console.error("unseen"); console.table([{ a: 1, b: "x" }, { a: 22, c: [1, 2] }]); console.table([1, "得"]); console.table(new Map([["k", 1]])); console.table({ r: { a: 1, b: 2 } }, ["b"]);`,
  "the order of jobs": `setTimeout(() => console.log("late"), 20); setTimeout(() => console.log("soon"), 5); Promise.resolve().then(() => console.log("promise")); process.nextTick(() => console.log("tick")); setInterval(() => {}, 1000).unref(); console.log("first");`,
  "exit inside try": `process.on("exit", (status) => console.log("bye", status)); try { process.stdout.write("a"); process.exit(3); } catch { console.log("caught"); } finally { console.log("finally"); }`,
  "exitCode": `process.exitCode = 2; setTimeout(() => console.log("still"), 1);`,
  "an error in a listener": `${RL} rl.once("line", async (line) => { console.log(line); null.x; }); setTimeout(() => console.log("never"), 9000);`,
  "an error in an async main": `async function main() { await 0; console.log("a"); throw new Error("no"); } main(); setTimeout(() => console.log("never"), 9000);`,
  "an error that is handled later": `let kept; const load = () => (kept = Promise.reject(new Error("no"))); load(); (async () => { try { await kept; } catch { console.log("handled"); } })();`,
  "a listener for errors": `process.on("uncaughtException", (error) => console.log(error.message)); setTimeout(() => { throw new Error("no"); });`,
  "a number given to write": `process.stdout.write("a"); process.stdout.write(1);`,
  "module.mjs": `import { createInterface } from "node:readline/promises"; import { stdin as input, stdout as output, argv } from "node:process"; import { fileURLToPath } from "node:url";
    const rl = createInterface({ input, output }); console.log(await rl.question("A? "), argv[1] === fileURLToPath(import.meta.url)); rl.close();`,
};

test.each(Object.entries(PROGRAMS))("%s", async (title, code) => {
  const name = title.endsWith(".mjs") ? title : "main.js";
  const files = { [name]: code };
  const node = run(process.execPath, [name, ...ARGS], { cwd: folderWith(files), input: INPUT });
  expect(node.stdout).not.toBe("");
  for (const way of ["typed", "piped"] as const) {
    const { outcome, fault } = await runProgram(files, { args: ARGS, input: INPUT, way });
    expect([outcome.output, statusOf(outcome) ?? fault]).toEqual([node.stdout, node.status]);
  }
});

// Node loses lines that come from a file while no question is open. A person types none too early.
test.each([
  [
    "awaited questions, with a pause between them",
    `const rl = require("readline/promises").createInterface(process.stdin, process.stdout);
    (async () => { const a = await rl.question("A? "); await new Promise((go) => setTimeout(go, 9000)); console.log(a + await rl.question("B? ")); rl.close(); })();`,
    "A? B? 12\n",
  ],
  [
    "an interface for each question",
    `const ask = (text) => new Promise((go) => { ${RL} rl.question(text, (line) => { rl.close(); go(line); }); });
    ask("A? ").then(async (a) => console.log(a + await ask("B? ")));`,
    "A? B? 12\n",
  ],
  [
    "'/dev/stdin'",
    'console.log(require("fs").readFileSync("/dev/stdin").toString().split("\\n"));',
    "[ '1', '2', '' ]\n",
  ],
  ["prompt and alert", 'alert(prompt("A? ") + prompt() + prompt());', "A? 12null\n"],
  [
    "prompt-sync",
    'prompt = require("prompt-sync")({ sigint: true }); console.log(prompt("A? ") + prompt("B? ", "9"));',
    "A? B? 12\n",
  ],
  [
    "readline-sync",
    'const input = require("readline-sync"); console.log(input.questionInt("A? ") + input.keyInSelect(["x", "y"], "B?"));',
    "A? \n[1] x\n[2] y\n[0] CANCEL\n\nB? [1, 2, 0]: 2\n",
  ],
])("typed input: %s", async (_title, code, output) => {
  const { outcome } = await runProgram({ "main.js": code }, { input: "1\n2\n" });
  expect(outcome).toMatchObject({ output, ending: { kind: "exit", status: 0 } });
});

test("while a person may type more, a run pauses, and goes on as it began", async () => {
  const files = { "main.js": `console.log(Math.random()); ${RL} rl.on("line", console.log);` };
  const { outcome: first } = await runProgram(files, { isOpen: true });
  const { outcome: second } = await runProgram(files, { isOpen: true, input: "a\n" });
  expect([first.ending.kind, second.ending.kind]).toEqual(["paused", "paused"]);
  expect(second.output).toBe(`${first.output}a\n`);
});
