import fs from "node:fs";
import { expect, test } from "@jest/globals";
import ts from "typescript";
import { seededRandom } from "../../grader/base/random";
import { inPackage } from "../../grader/node/paths";
import { SIMILAR, similarPairs } from "../../kit/class/similarity/pairs";
import { filesOf, run } from "../support/kit";

const independent = [
  ...fs
    .readdirSync(inPackage("test/fixtures/independent-darts"))
    .map((name) => filesOf("test/fixtures/independent-darts", name)),
  filesOf("solution/darts"),
  filesOf("spec/darts/sample"),
];

/** In a process of its own, since Dolos is an ES module and jest cannot load those. */
function pairsAmong(answers: (typeof independent)[number][], threshold?: number) {
  const script = `const { fingerprintsOf } = require(process.argv[1]);
    console.log(JSON.stringify(JSON.parse(require("node:fs").readFileSync(0, "utf8")).map((files, index) => fingerprintsOf(files, index ? undefined : 1).map(({ hash }) => hash))));`;
  const input = JSON.stringify([filesOf("starter/darts"), ...answers]);
  const [starter, ...hashes]: number[][] = JSON.parse(
    run(process.execPath, ["-e", script, inPackage("dist/kit/class/similarity/fingerprints.js")], {
      input,
    }).stdout,
  );
  return similarPairs(
    new Map(
      hashes.map((own, index) => [String(index).padStart(3, "0"), Uint32Array.from(new Set(own))]),
    ),
    new Set(starter),
    threshold,
  );
}

test("ten independent answers raise no alarm, and neither do untouched starters", () => {
  expect(pairsAmong([...independent, filesOf("starter/darts"), filesOf("starter/darts")])).toEqual(
    [],
  );
  expect(pairsAmong(independent, 0)[0].similarity).toBeLessThan(SIMILAR - 0.2);
});

test("renaming, reformatting, new comments and new colours hide nothing, even past a template literal", () => {
  const disguised = filesOf("solution/darts").map(({ name, text }) => ({
    name,
    text: text
      .replace(/\/\*[^]*?\*\//g, "// mine\n")
      .replace(/\b(size|interval|ring|centre|total|radiusOf|ARM|color|distance)\b/g, "my_$1")
      .replace(/"#\w+"/g, "'pink'")
      .replace(/\b(public|readonly) /g, "")
      .replace(/;\n/g, "\n\n")
      .replace(/: number\b/g, ""),
  }));
  expect(pairsAmong([...independent, disguised])).toMatchObject([
    { ids: ["008", "010"], similarity: 1 },
  ]);
});

test("copies are found though most of the class has them, and so is a large ring", () => {
  const pairs = pairsAmong([...Array(5).fill(independent[0]), ...independent.slice(1, 3)]);
  expect([...new Set(pairs.flatMap(({ ids }) => ids.map(Number)))].sort()).toEqual([0, 1, 2, 3, 4]);
  const ring = pairsAmong([0, 1, 2].flatMap((index) => Array(25).fill(independent[index])));
  expect(new Set(ring.flatMap(({ ids }) => ids)).size).toBe(75);
  expect(ring.length).toBeLessThan(75 * 4);
});

test("JavaScript in folders is compared, and a student's own tests are not", () => {
  const copyOf = (rename: (name: string) => string) =>
    filesOf("solution/darts").map(({ name, text }) => ({
      name: rename(name),
      text: ts.transpile(text, { target: ts.ScriptTarget.ES2022 }),
    }));
  const [code, tests] = [".js", ".test.js"].map((ending) =>
    copyOf((name) => `src/${name.replace(".ts", ending)}`),
  );
  const others = independent.slice(0, 4);
  expect(pairsAmong([code, code, tests, tests, ...others]).map(({ ids }) => ids)).toEqual([
    ["000", "001"],
  ]);
});

test("200 answers of a few lines, alike by chance, raise no alarm", () => {
  const random = seededRandom(1);
  const pick = (...choices: string[]) => choices[Math.floor(random() * choices.length)];
  const answers = Array.from({ length: 200 }, () => {
    const differ = pick("a[i] !== b[i]", "a[i] != b[i]", "a.charAt(i) !== b.charAt(i)");
    const add = pick("count++", "count += 1", "count = count + 1", "++count");
    const text = `export function distance(a, b) {
      if (a.length ${pick("!==", "!=")} b.length) throw new Error("They differ in length.");
      let count = 0;
      for (let i = 0; i < a.length; ${pick("i++", "i += 1", "++i")}) if (${differ}) ${add};
      return count;
    }`;
    return [{ name: "distance.js", text }];
  });
  expect(pairsAmong(answers)).toEqual([]);
});
