import path from "node:path";
import { expect, test } from "@jest/globals";
import ts from "typescript";
import { inPackage } from "../../grader/node/paths";
import { findJupyter } from "../../kit/jupyter/lab/find-jupyter.js";
import { folderWith, run } from "../support/kit";

test("Jupyter's own client gets the messages that the protocol promises", () => {
  const python = path.join(path.dirname(findJupyter()!.program), "python");
  const lesson = { cells: [{ cell_type: "code", source: ["const curl = [1, 2];\n", "curl"] }] };
  const cwd = folderWith({ "lesson.ipynb": JSON.stringify(lesson) });
  const kernel = [process.execPath, inPackage("dist/kit/jupyter/desktop-kernel/main.js")];
  const { stdout, stderr } = run(python, [inPackage("test/full/kernel-protocol.py"), ...kernel], {
    cwd,
    env: { JPY_SESSION_NAME: path.join(cwd, "lesson.ipynb") },
  });
  expect(stderr).toBe("");
  const failure = {
    status: "error",
    published: [
      ["execute_input", {}],
      ["error", { evalue: expect.stringContaining("SyntaxError") }],
    ],
  };
  expect(JSON.parse(stdout)).toMatchObject({
    value: {
      status: "ok",
      execution_count: 1,
      published: [
        ["execute_input", { execution_count: 1 }],
        ["stream", { name: "stdout", text: "a\n" }],
        ["execute_result", { data: { "text/plain": "42" } }],
      ],
    },
    heartbeat: "ping",
    silent: { status: "ok", execution_count: 1, published: [] },
    stopping: [failure, { status: "aborted", published: [] }],
    goingOn: [failure, { status: "ok" }],
    skipped: { evalue: expect.stringMatching(/has not run yet.*begins: const curl = \[1, 2\];$/) },
    comms: { type: "comm_info_reply", status: "ok", comms: {} },
    history: { type: "history_reply", history: [] },
    completion: { matches: expect.arrayContaining(["apple"]), cursor_start: 7, cursor_end: 11 },
    inspection: { found: true, data: { "text/plain": expect.stringContaining('apple: "a"') } },
    unfinished: { status: "incomplete" },
    info: { language_info: { version: ts.versionMajorMinor } },
  });
});
