import fs from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { readText } from "../../grader/base/files";
import { filesUnder, inPackage } from "../../grader/node/paths";

test.each([
  ["grader/checks/api.ts", "docs/checks.md"],
  ["grader/base/api.ts", "docs/checks.md"],
  ["kit/game-host/api.ts", "docs/games.md"],
  ["kit/game-host/page/api.ts", "docs/games.md"],
])("every name that %s exports is in %s", (api, doc) => {
  const exports = readText(inPackage(api)).matchAll(
    /^export (?:type )?\{([^}]*)\}|^export function (\w+)/gm,
  );
  const names = [...exports].flatMap(([, list, one]) => one ?? list.match(/\w+/g));
  const manual = readText(inPackage(doc));
  expect(names.length).toBeGreaterThan(4);
  expect(names.filter((name) => !new RegExp(`\`${name}\\b`).test(manual))).toEqual([]);
});

test("every link and every path of the kit in the manual leads somewhere", () => {
  const pages = ["docs", "spec"].flatMap((folder) =>
    filesUnder(inPackage(folder)).map((file) => inPackage(folder, file)),
  );
  const broken = [inPackage("README.md"), ...pages.filter((file) => file.endsWith(".md"))].flatMap(
    (page) => {
      const text = readText(page);
      // In an example of Markdown, a link is only text.
      const prose = text.replace(/^```md\n[^]*?^```/gm, "");
      const links = [...prose.matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, to]) =>
        path.resolve(page, "..", to),
      );
      const paths = [...text.matchAll(/`((?:grader|kit|tools)\/[\w./-]*)`/g)].map(([, to]) =>
        inPackage(to),
      );
      return [...links, ...paths]
        .filter((file) => !fs.existsSync(file))
        .map((file) => `${page}: ${file}`);
    },
  );
  expect(broken).toEqual([]);
});
