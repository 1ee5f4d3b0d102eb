// The template's shopping list with 20 tests, in each of the two ways in which courses write them.
import { randomUUID } from "node:crypto";
import path from "node:path";
import { readText } from "../../grader/base";
import { loadAssignment, loadCourse } from "../../grader";
import type { SourceFile } from "../../grader";
import { inPackage, writeWhole } from "../../grader/node";
import type { Kind } from "./beside-darts";

const TESTS = 20;

const template = (file: string): string => readText(inPackage("templates/page", file));

const WAYS: Record<string, { script: string; start: string; test: string }> = {
  "a new JSDOM for each, in JavaScript": {
    script: "NAME.js",
    start: `const { JSDOM } = require("jsdom");
let document;
beforeEach(async () => {
  const { window } = await JSDOM.fromFile("index.html", { resources: "usable", runScripts: "dangerously" });
  ({ document } = window);
  await new Promise((resolve) => window.addEventListener("load", resolve));
});`,
    test: `document.querySelector("input").value = text;
document.querySelector("button").click();
expect(document.querySelector("li")).toHaveTextContent(text);`,
  },
  "roles and typing, in TypeScript": {
    script: "NAME.ts",
    start: `/** @jest-environment jsdom */
import { screen } from "@testing-library/dom";
import { add, openPage } from "./open-page";
beforeEach(openPage);`,
    test: `await add(text);
expect(screen.getByRole("listitem")).toHaveTextContent(text);`,
  },
};

export function pageKinds(scratch: string): Kind[] {
  return Object.entries(WAYS).map(([title, { script, start, test }]) => {
    const course = path.join(scratch, script);
    const write = (name: string, text: string): void => writeWhole(path.join(course, name), text);
    const [page, code] = ["starter/NAME/index.html", "solution/NAME/NAME.ts"].map(template);
    const isTyped = script.endsWith(".ts");
    const plainCode = code.replace(/ as \w+|: void|export \{\};/g, "");
    const texts = JSON.stringify(Array.from({ length: TESTS }, (_, index) => `Tea${index}`));
    write("course.json", '{ "formatVersion": 1, "title": "Bench" }');
    write(`starter/list/${script}`, "");
    write(
      "starter/list/index.html",
      isTyped ? page : page.replace(/type="module" src="\S+"/, `src="${script}"`),
    );
    write("starter/list/style.css", template("starter/NAME/style.css"));
    write(
      "spec/list/list.test.ts",
      `${start}\ntest.each(${texts})("%s", async (text) => {${test}});`,
    );
    if (isTyped) write("spec/list/open-page.ts", template("spec/NAME/open-page.ts"));
    return {
      title: `${TESTS} tests: ${title}`,
      assignment: loadAssignment(loadCourse(course), "list"),
      answer: (): SourceFile[] => [
        { name: script, text: `${isTyped ? code : plainCode}// ${randomUUID()}\n` },
      ],
    };
  });
}
