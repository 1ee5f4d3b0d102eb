// Node has a faster build of the sandbox than a browser has. A grade must not depend on which one ran.
import { expect, test } from "@jest/globals";
import { inPackage } from "../../grader/node";
import { run } from "../support/kit";

const WORK = `
  class Pair { constructor(first, rest) { this.first = first; this.rest = rest; } }
  const list = Array.from({ length: 200 }, (_, index) => ({ key: (index * 7919) % 1009 }));
  for (let end = list.length; end > 1; end--)
    for (let at = 1; at < end; at++)
      if (list[at - 1].key > list[at].key) [list[at - 1], list[at]] = [list[at], list[at - 1]];
  let chain;
  for (const { key } of list) chain = new Pair("key " + key, key % 3 ? chain : undefined);
  chain.first`;

const SCRIPT = `
  const [dist, file, work] = process.argv.slice(1);
  require(dist + "/grader/node");
  const host = require(dist + "/grader").host();
  if (file === "plain") delete host.quickJsFile;
  require(dist + "/grader/sandbox").newInterpreter().then((sandbox) => {
    const { context } = sandbox;
    sandbox.fuel = 1e9;
    const value = context.getString(context.unwrapResult(context.evalCode(work)));
    let polls = 0;
    context.runtime.setInterruptHandler(() => ++polls === 3);
    const stopped = context.dump(context.evalCode("for (;;) [chain]").error).message;
    console.log(JSON.stringify({ file: host.quickJsFile, value, stopped, left: sandbox.fuel }));
  });`;

function outcomeWith(file: string) {
  return JSON.parse(run(process.execPath, ["-e", SCRIPT, inPackage("dist"), file, WORK]).stdout);
}

test("both builds give the same value, stop at the same point, and count the same work", () => {
  const plain = outcomeWith("plain");
  expect(plain).toMatchObject({ value: expect.stringMatching(/^key /), stopped: "interrupted" });
  expect(plain.left).toBeLessThan(1e9 - 1e6);
  expect(outcomeWith("inlined")).toEqual({ ...plain, file: "dist/quickjs-inlined.wasm" });
});
