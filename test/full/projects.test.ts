// A project with a package and no lesson, from its site to its class.
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { newPage } from "../support/browser";
import { wordsOf } from "../support/class";
import { bullseye, folderWith } from "../support/kit";
import { below, SHOP, SHOP_SOLVED, shopCourse } from "../support/projects";
import { fileHost, LAPTOP, releaseSite, student } from "../support/student";

const LABEL = 'exports.label = (item) => require("loud")(item);\n';

test("a student solves it on the site, and the class is graded from what they download", async () => {
  const course = shopCourse({
    "node_modules/loud/package.json": '{ "name": "loud", "version": "1.0.0" }',
    "node_modules/loud/index.js": "module.exports = (text) => text.toUpperCase();",
    "solution/shop/src/label.js": LABEL,
  });
  const site = path.join(folderWith(), "site");
  releaseSite(site, course);
  const { page, errors } = await newPage(LAPTOP);
  const ana = student(page);
  await ana.enter(`${(await fileHost(site)).origin}/lab/index.html`);
  await ana.report.getByText("Add up the prices.").waitFor();
  const write = async (file: string, text: string) => {
    await page.locator("#jp-main-dock-panel .lm-TabBar-tab", { hasText: file }).click();
    await ana.write(text);
  };
  await write("label.js", "exports.label = (;");
  await ana.editor.locator(".cm-lintRange-error, .cm-lintPoint-error").first().waitFor();
  await write("label.js", LABEL);
  await ana.press("Run the tests");
  await ana.report.getByText("Expected").first().waitFor();
  await write("index.js", SHOP_SOLVED["src/index.js"]);
  await ana.next.getByRole("button", { name: "Hand in" }).click();
  const archive = await ana.download(() =>
    ana.report.getByRole("button", { name: /\.tgz/ }).click(),
  );
  expect(errors).toEqual([]);

  const cwd = folderWith({
    "in/ana.tgz": fs.readFileSync(archive),
    ...below("in/bo", { ...SHOP, "test/mine.test.js": 'test("my own", () => {});' }),
  });
  bullseye(["class", "in", "--out", "out", "--jobs", "1"], {
    cwd,
    env: { BULLSEYE_COURSE: course },
  });
  const read = (file: string) => fs.readFileSync(path.join(cwd, "out", file), "utf8");
  expect(read("grades.csv")).toMatch(/ana,100,graded[^]*bo,0,graded/);
  expect(wordsOf(read("feedback/bo.html"))).toContain("my own");
  for (const file of ["feedback/ana.html", "feedback/bo.html", "index.html"])
    expect(wordsOf(read(file).replace(/<script>[^]*?<\/script>/g, ""))).not.toMatch(/\bgames?\b/i);
});
