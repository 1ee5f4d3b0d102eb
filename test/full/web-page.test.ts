// The template of a web page, from its lesson on the site to the marking page.
import fs from "node:fs";
import path from "node:path";
import { afterEach, expect, test } from "@jest/globals";
import type { FrameLocator } from "playwright-core";
import { closePages, newPage } from "../support/browser";
import { bullseye, folderWith } from "../support/kit";
import { serving } from "../support/lab";
import { BARE_COURSE } from "../support/own-course";
import { fileHost, LAPTOP, releaseSite, student } from "../support/student";

afterEach(closePages);

async function add(frame: FrameLocator, text: string) {
  await frame.getByLabel("Item").fill(text);
  await frame.getByLabel("Item").press("Enter");
}

const PICTURE =
  '<svg xmlns="http://www.w3.org/2000/svg" width="37" height="20"><circle r="20"/></svg>';
const SHOWS_PICTURE = `const picture = Object.assign(new Image(), { src: "art/my%20cart.svg" });
picture.onload = () => picture.after(\`Width \${picture.naturalWidth}\`);
document.body.append(picture);`;

test("a student sees their page, its faults and their picture, and so does the marker", async () => {
  const course = folderWith(BARE_COURSE);
  const env = { BULLSEYE_COURSE: course };
  expect(bullseye(["new", "list", "--page"], { env }).status).toBe(0);
  const solution = fs.readFileSync(path.join(course, "solution/list/list.ts"), "utf8");
  const site = path.join(folderWith(), "site");
  releaseSite(site, course);
  const { page } = await newPage(LAPTOP);
  const ana = student(page);
  await ana.enter(`${(await fileHost(site)).origin}/lab/index.html`);
  await ana.run("import { check");
  const shown = async () => (await ana.run('play("list")')).frameLocator("iframe");

  let frame = await shown();
  await add(frame, "Milk");
  await frame.getByText(/Not started: addItem\s+Look at list.ts, line 8/).waitFor();

  await ana.write(solution.replace("return;", 'localStorage.setItem("last", text);'));
  const card = await ana.run('check("adding"');
  await card.getByText("<li></li>").waitFor();
  frame = await shown();
  await add(frame, "Tea");
  await frame.getByText("1 to buy").waitFor();

  const spy = "try { parent.document.title; } catch { summary.textContent = `Shut out`; }";
  await ana.loadZip({
    "list/list.ts": `${solution}\n${spy}\n${SHOWS_PICTURE}`,
    "list/art/my cart.svg": PICTURE,
  });
  await (await shown()).getByText("Width 37").waitFor();
  const packed = await ana.run("submit(");
  const archive = await ana.download(() => packed.getByRole("button", { name: /tgz/ }).click());
  const cwd = folderWith({ "in/ana.tgz": fs.readFileSync(archive) });
  bullseye(["class", "in", "--out", "out", "--jobs", "1"], { cwd, env });
  expect(fs.readFileSync(path.join(cwd, "out/grades.csv"), "utf8")).toMatch(/ana,100,graded/);
  const server = await serving(["mark", "out", "--as", "Sample Marker"], env, undefined, cwd);
  try {
    await page.goto(server.address.href);
    await page.getByRole("button", { name: /Open the page/ }).click();
    frame = page.frameLocator("#work iframe");
    await frame.getByText("Shut out").waitFor();
    await frame.getByText("Width 37").waitFor();
    await add(frame, "Rice");
    await frame.getByRole("listitem").getByText("Rice").waitFor();
  } finally {
    await server.stop();
  }
});

test("play shows a student's page with their own picture, from work/ and from an archive", async () => {
  const course = folderWith(BARE_COURSE);
  const work = folderWith({ "list/list.ts": SHOWS_PICTURE, "list/art/my cart.svg": PICTURE });
  const env = { BULLSEYE_COURSE: course, BULLSEYE_WORK: work };
  expect(bullseye(["new", "list", "--page"], { env }).status).toBe(0);
  expect(bullseye(["submit", "list"], { env }).status).toBe(0);
  for (const from of ["list", path.join(work, "hand-in/list.tgz")]) {
    const { page, errors } = await newPage();
    const server = await serving(["play", "list", "--from", from], env);
    try {
      await page.goto(server.address.href);
      await page.getByText("Width 37").waitFor();
      expect(errors).toEqual([]);
    } finally {
      await server.stop();
    }
  }
});
