import fs from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { inPackage } from "../../grader/node/paths";
import { copyOfKit, inKit } from "../support/copy-of-kit";
import { answer, folderWith } from "../support/kit";

test("the guide's example of a new assignment works as it is written", () => {
  const kit = copyOfKit();
  const guide = fs.readFileSync(inPackage("docs/assignments.md"), "utf8");
  const files = [
    ...guide.matchAll(/^`((?:spec|starter|solution)\/dice\/\S+)`.*\n\n```\w+\n([^]*?)^```/gm),
  ];
  expect(files).toHaveLength(6);
  for (const [, name, text] of files) {
    fs.mkdirSync(path.dirname(path.join(kit, name)), { recursive: true });
    fs.writeFileSync(path.join(kit, name), text);
  }
  expect(inKit(kit, ["verify", "dice"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("1 wrong specimen"),
  });

  const rubricGuide = fs.readFileSync(inPackage("docs/rubric.md"), "utf8");
  const [, before, after] = /^- (.*)\n\+ (.*)$/m.exec(rubricGuide) ?? [];
  const rubric = path.join(kit, "spec/darts/rubric.json");
  fs.writeFileSync(rubric, fs.readFileSync(rubric, "utf8").replace(before, after));
  const broken = folderWith(
    answer("darts", { replace: { "    return 0;": "    return 0 as string;" } }),
  );
  expect(JSON.parse(inKit(kit, ["grade", broken, "--json"]).stdout)).toMatchObject({
    score: 70,
    deduction: { points: 30 },
  });
});
