import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@jest/globals";
import { newPage } from "../support/browser";
import { answer, bullseye, folderWith } from "../support/kit";

test("--html is one page with the wrong drawing beside the right one, and the student's text stays text", async () => {
  const attack = "</div><script>document.title = 'owned'</script><img src=x onerror=alert(1)>";
  const cwd = folderWith(
    answer("darts", {
      replace: {
        "ctx.arc(centre, centre,": `console.log("${attack}"); ctx.arc(this.radiusOf(ring), this.radiusOf(ring),`,
      },
    }),
  );
  expect(bullseye(["grade", ".", "--html", "report.html"], { cwd }).status).toBe(0);
  const { page } = await newPage();
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(pathToFileURL(path.join(cwd, "report.html")).href);
  const card = page.locator(".card", { hasText: /one interval smaller.*Called/s }).last();
  expect(
    await card
      .locator("img")
      .evaluateAll((images: HTMLImageElement[]) =>
        images.map((image) => [image.alt.split(" ")[0], image.naturalWidth]),
      ),
  ).toEqual([
    ["Yours", 300],
    ["Expected", 300],
  ]);
  expect(await card.textContent()).toContain(attack);
  expect([
    await page.locator("script").count(),
    requests.filter((url) => !url.startsWith("data:")).length,
  ]).toEqual([1, 1]);
  expect(await page.title()).toBe("Darts");
});

test("an entry of PATH that cannot be searched does not stop the doctor", () => {
  const folder = folderWith();
  fs.symlinkSync(path.join(folder, "loop"), path.join(folder, "loop"), "junction");
  expect(
    bullseye(["doctor"], {
      env: { PATH: [path.join(folder, "loop"), process.env.PATH].join(path.delimiter) },
    }).stdout,
  ).toMatch(/^ok +JupyterLab/m);
});

test("the doctor finds both renderers", () => {
  expect(bullseye(["doctor"]).stdout).toMatch(/^ok +node-canvas +3\.[^]*^ok +@napi-rs\/canvas/m);
});
