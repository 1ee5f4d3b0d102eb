import fs from "node:fs";
import path from "node:path";
import zlib from "node:zlib";
import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import iconv from "iconv-lite";
import { create, Header } from "tar";
import { InputError } from "../../grader/base/errors";
import { loadAssignment } from "../../grader/course/assignment";
import { loadRubric } from "../../grader/course/rubric";
import { isGuess, noteText } from "../../grader/notes";
import { readHandIn } from "../../grader/node/intake/read-hand-in";
import { inPackage } from "../../grader/node/paths";
import { fileWith, tarOf, zipOf } from "../support/archives";
import type { Tree } from "../support/archives";
import { answer, course, filesOf, folderWith, sharedGrader, under } from "../support/kit";

const mine = answer("darts", { replace: { "const ARM = 6;": "// Größe: “6” €\nconst ARM = 6;" } });
const other = answer("darts", { replace: { "ARM = 6": "ARM = 7" } });
const clean = under("", mine);
const required = async (location: string) => (await readHandIn(course, location)).files.slice(0, 3);
const kit = {
  ...under("kit/solution/", filesOf("solution")),
  ...under("kit/starter/", filesOf("starter")),
  ...under("kit/spec/darts/sample/", other),
  "kit/bin/bullseye.js": "",
};

const ENCODINGS: ((text: string) => Buffer)[] = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\uFEFF${text}`),
  (text) => iconv.encode(text, "utf16le", { addBOM: true }),
  (text) => iconv.encode(text, "utf16be", { addBOM: true }),
  (text) => iconv.encode(text, "utf16le"),
  (text) => iconv.encode(text, "utf32le", { addBOM: true }),
  (text) => iconv.encode(text, "windows-1252"),
];
const NAMES = [
  "$.ts",
  "$ (1).ts",
  "$-1.ts",
  "$.ts.txt",
  "$ copy.ts",
  "$ - Copy (2).ts",
  "$.TS",
  "$.ts.ts",
];
const WRAPPERS: ((tree: Tree) => Tree)[] = [
  (tree) => tree,
  (tree) =>
    Object.fromEntries(
      Object.entries(tree).map(([name, content]) => [`my work/宿題/${name}`, content]),
    ),
  (tree) => ({ "inner.zip": zipOf(tree) }),
  (tree) => ({ "work.tar-1.gz": tarOf(tree) }),
];
const CLUTTER = {
  "__MACOSX/._Dart.ts": "\0\u0005",
  ".ipynb_checkpoints/Dart-checkpoint.ts": "old",
  "Dart.ts~": "old",
  "Dart.ts.1.bak": "old",
  "node_modules/x/Dart.ts": "other",
};
const CONTAINERS = [
  folderWith,
  (tree: Tree) => fileWith("a.tgz", zipOf(tree)),
  (tree: Tree) => fileWith("a.zip", tarOf(tree)),
  (tree: Tree) => fileWith("download", tarOf(tree, false)),
];

test("however it is named, encoded, nested and packed, a hand-in reads as the clean one, and each repair is noted", async () => {
  const form = fc.record({
    name: fc.constantFrom(...NAMES),
    isLower: fc.boolean(),
    encode: fc.constantFrom(...ENCODINGS),
    newline: fc.constantFrom("\n", "\r\n", "\r"),
  });
  await fc.assert(
    fc.asyncProperty(
      fc.tuple(form, form, form),
      fc.array(fc.constantFrom(...WRAPPERS), { maxLength: 3 }),
      fc.boolean(),
      fc.constantFrom(...CONTAINERS),
      async (forms, wrappers, isCluttered, contain) => {
        const files = mine.map(({ name, text }, index) => {
          const { name: pattern, isLower, encode, newline } = forms[index];
          const stem = name.replace(".ts", "");
          return [
            pattern.replace("$", isLower ? stem.toLowerCase() : stem),
            encode(text.replaceAll("\n", newline)),
          ] as const;
        });
        const handIn = await readHandIn(
          course,
          contain(
            wrappers.reduce((tree, wrap) => wrap(tree), {
              ...Object.fromEntries(files),
              ...(isCluttered ? CLUTTER : {}),
            } as Tree),
          ),
        );
        expect(handIn.files).toEqual(mine);
        files.forEach(([name, bytes], index) => {
          expect(handIn.notes.map(noteText).includes(`Read ${name} as ${mine[index].name}.`)).toBe(
            name !== mine[index].name,
          );
          expect(
            handIn.notes.some(
              (note) => note.kind === "other-format" && note.file === mine[index].name,
            ),
          ).toBe(!bytes.equals(Buffer.from(mine[index].text)));
        });
      },
    ),
    { seed: 5, numRuns: 150 },
  );
});

test("a cut or a flipped byte never passes for other code, and never crashes intake", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(zipOf(clean), tarOf(clean)),
      fc.nat(),
      fc.boolean(),
      async (whole, place, isCut) => {
        const bytes = isCut
          ? whole.subarray(0, place % whole.length)
          : Buffer.from(whole).fill(
              whole[place % whole.length] ^ 0x55,
              place % whole.length,
              (place % whole.length) + 1,
            );
        const outcome = await readHandIn(course, fileWith("work.tgz", bytes)).then(
          ({ files }) => files,
          (error) => error,
        );
        if (!(outcome instanceof InputError))
          expect(mine).toEqual(
            expect.arrayContaining(
              outcome.filter(({ name }: { name: string }) => /^Dart(Board|sGame)?\.ts$/.test(name)),
            ),
          );
        if (isCut) expect(outcome).toBeInstanceOf(InputError);
      },
    ),
    { seed: 6, numRuns: 150 },
  );
});

test.each<[string, Tree]>([
  [
    "the whole kit, by its work/",
    {
      ...kit,
      ...under("kit/work/darts/", mine),
      ...under("kit/work/snake/", filesOf("starter", "snake")),
      "kit/node_modules/a/Dart.ts": "",
    },
  ],
  [
    "the whole kit, with the starter edited in place",
    { ...kit, ...under("kit/starter/darts/", mine) },
  ],
  [
    "work beside an older archive of it",
    { ...under("darts/", mine), "hand-in/darts.tgz": tarOf(under("darts/", other)) },
  ],
  ["work with another copy inside it", { ...under("", mine), ...under("v1/", other) }],
  ["a folder with an earlier try", { ...under("hw/", mine), ...under("hw/first/try/", other) }],
  ["work beside a backup folder", { ...under("darts/", mine), ...under("darts old/", other) }],
  [
    "a renamed answer beside the untouched starter",
    {
      ...under("", filesOf("starter", "darts")),
      ...Object.fromEntries(mine.map(({ name, text }) => [name.replace(".ts", " (1).ts"), text])),
    },
  ],
  ["two copies that are the same", { ...under("a/", mine), ...under("b/", mine) }],
  [
    "each file in an archive of its own",
    Object.fromEntries(mine.map(({ name, text }) => [`${name}.zip`, zipOf({ [name]: text })])),
  ],
  [
    "paths from Windows, and paths that climb out",
    Object.fromEntries(mine.map(({ name, text }) => [`..\\..\\escape\\${name}`, text])),
  ],
])("it finds the work in %s", async (_case, tree) => {
  const file = fileWith("work.zip", zipOf(tree));
  expect(await required(file)).toEqual(mine);
  expect(fs.readdirSync(path.dirname(file))).toEqual(["work.zip"]);
});

test("a zip that is padded to a whole block, and a tar of the oldest form, are read", async () => {
  const padded = Buffer.concat([zipOf(clean), Buffer.alloc(5000)]);
  const oldTar = Buffer.concat([
    ...mine.flatMap(({ name, text }) => {
      const header = new Header({
        path: name,
        size: Buffer.byteLength(text),
        type: "OldFile",
        mtime: new Date(0),
      });
      header.encode();
      const block = header.block!.fill(0, 257).fill(" ", 148, 156);
      block.write(
        `${block
          .reduce((sum, byte) => sum + byte)
          .toString(8)
          .padStart(6, "0")}\0`,
        148,
      );
      return [block, Buffer.from(text), Buffer.alloc(-Buffer.byteLength(text) & 511)];
    }),
    Buffer.alloc(1024),
  ]);
  for (const bytes of [padded, zipOf({ "inner.zip": padded }), oldTar, zlib.gzipSync(oldTar)])
    expect(await required(fileWith("work", bytes))).toEqual(mine);
});

test("an archive that was skipped is named whole, even with a full stop in its name", async () => {
  const { notes } = await readHandIn(course, folderWith({ ...clean, "J. Smith.zip": "broken" }));
  expect(notes.filter(isGuess).map(noteText)).toEqual([
    "Skipped: J. Smith.zip is not a .zip, .tgz or .tar archive, or is cut off.",
  ]);
});

test("a file whose encoding is a guess says so", async () => {
  const { notes } = await readHandIn(
    course,
    folderWith({ ...clean, "Dart.ts": iconv.encode(clean["Dart.ts"], "windows-1252") }),
  );
  expect(notes.filter(isGuess).map(noteText)).toEqual([
    expect.stringMatching(/^Dart\.ts is not UTF-8, and was read as Windows-1252/),
  ]);
});

test("an untidy hand-in in another script gets the clean one's grade, and cannot import the reference", async () => {
  const grade = (tree: Tree) => sharedGrader().grade(course, fileWith("work.zip", zipOf(tree)));
  const tree = Object.fromEntries(
    mine.map(({ name, text }) => [
      `x/${name.toLowerCase()}.txt`,
      iconv.encode(text.replace(/\bdistance\b/g, "距離").replaceAll("\n", "\r\n"), "utf16le"),
    ]),
  );
  expect(await grade(tree)).toMatchObject({ score: 100 });
  const borrowing = Object.fromEntries(
    mine.map(({ name }) => [
      `kit/work/darts/${name}`,
      `export * from "../../solution/darts/${name.replace(".ts", "")}";`,
    ]),
  );
  expect(await grade({ ...kit, ...borrowing })).toMatchObject({
    status: "graded",
    correctness: { score: 0 },
  });
});

describe("what cannot be graded is unreadable, with its cause and remedy", () => {
  const encrypted = Buffer.from(zipOf({ "Dart.ts": "x" }));
  encrypted[encrypted.indexOf("PK\x01\x02", 0, "latin1") + 8] |= 1;
  const deflate64 = () => {
    const zip = zipOf(clean);
    zip[zip.indexOf("PK\x01\x02", 0, "latin1") + 10] = 9;
    return zip;
  };
  const nest = (depth: number): Buffer =>
    zipOf(depth === 0 ? clean : { "inner.zip": nest(depth - 1) });
  const bomb = () => {
    const header = new Header({
      path: "zeros",
      size: 3 * 2 ** 30,
      type: "File",
      mtime: new Date(0),
    });
    header.encode();
    return Buffer.concat([
      zlib.gzipSync(header.block!),
      ...Array(48).fill(zlib.gzipSync(Buffer.alloc(2 ** 26))),
    ]);
  };

  test.each<[string, () => Buffer, RegExp]>([
    ["a cut-off .tgz", () => tarOf(clean).subarray(0, 1200), /cut off.*resend/],
    [
      "a .tar that is cut between two files",
      () =>
        tarOf(clean, false).subarray(
          0,
          512 + 512 * Math.ceil(Buffer.byteLength(mine[0].text) / 512),
        ),
      /cut off/,
    ],
    ["no bytes", () => Buffer.alloc(0), /is empty/],
    ["an empty archive", () => zipOf({}), /holds no files. Hand in/],
    ["an encrypted archive", () => encrypted, /password. Pack/],
    ["a .rar", () => Buffer.from("Rar!\x1a\x07\x01\x00rest"), /RAR archive.*\.zip/],
    [
      "a .rar inside a zip",
      () => zipOf({ "work.rar": "Rar!\x1a\x07\x01\x00rest" }),
      /work\.rar is a RAR archive/,
    ],
    ["only Java", () => zipOf({ "Dart.java": "class Dart {}" }), /Java.*TypeScript/],
    ["only notebooks", () => zipOf({ "02-dart.ipynb": "{}" }), /only notebooks/],
    [
      "a word processor's file",
      () => zipOf({ ...clean, "Dart.ts": "{\\rtf1 export class" }),
      /not plain text/,
    ],
    [
      "two different copies",
      () => zipOf({ ...under("a/", mine), ...under("b/", other) }),
      /different copies of Dart\.ts \(a\/Dart\.ts and b\/Dart\.ts\)/,
    ],
    [
      "loose files beside the assignment's own folder",
      () => zipOf({ ...under("", mine), ...under("darts/", other) }),
      /different copies of Dart\.ts/,
    ],
    [
      "two assignments",
      () => zipOf({ ...under("darts/", mine), ...under("snake/", answer("snake")) }),
      /darts and snake.*--assignment/,
    ],
    [
      "a huge source file",
      () => zipOf({ ...clean, "Dart.ts": "/".repeat(300_000) }),
      /larger than 256 KB/,
    ],
    [
      "a huge file that is imported",
      () =>
        zipOf({
          ...clean,
          "Dart.ts": `import "./data";\n${clean["Dart.ts"]}`,
          "data.ts": "/".repeat(300_000),
        }),
      /data\.ts is larger than 256 KB/,
    ],
    ["folders nested too deeply", () => zipOf(under("a/".repeat(33), mine)), /more than 32 deep/],
    ["Deflate64", deflate64, /Deflate64.*Unpack it and give the folder/],
    [
      "a label in Shift-JIS that ends in a backslash's byte",
      () =>
        zipOf({
          ...clean,
          "DartsGame.ts": iconv.encode(
            clean["DartsGame.ts"].replace("let total", 'console.log("得点表");\nlet total'),
            "shift_jis",
          ),
        }),
      /not UTF-8\. Read as Windows-1252.*Save it as UTF-8/,
    ],
    ["archives nested too deeply", () => nest(6), /more than 4 archives/],
    ["an archive that unpacks without bound", bomb, /unpacks to more than 2048 MB/],
  ])("%s", async (_case, bytes, message) => {
    expect(await sharedGrader().grade(course, fileWith("work.zip", bytes()))).toMatchObject({
      status: "unreadable",
      score: null,
      message: expect.stringMatching(message),
    });
  });

  test("a link is not followed, in a folder or in an archive", async () => {
    const folder = folderWith(mine.slice(1));
    fs.symlinkSync(inPackage("solution/darts/Dart.ts"), path.join(folder, "Dart.ts"));
    create({ cwd: folder, file: `${folder}.tar`, sync: true }, ["."]);
    for (const location of [folder, `${folder}.tar`])
      await expect(readHandIn(course, location)).rejects.toThrow("Dart.ts is a link");
  });
});

describe("a rubric", () => {
  const text = fs.readFileSync(inPackage("spec/darts/rubric.json"), "utf8");
  const load = (content: string | Buffer) => ({
    ...loadRubric(loadAssignment(course, "darts"), fileWith("rubric.json", content)),
    file: "",
  });

  test("reads the same however it was saved", () => {
    for (const encode of ENCODINGS)
      expect(
        load(encode(`// für 2026\r\n${text.replaceAll("\n", "\r\n").replace("40 }", "40, }")}`)),
      ).toEqual(load(text));
  });

  test.each([
    [
      '"points": 80',
      '"points": "eighty"',
      /rubric\.json, line 4: correctness\.points is "eighty", but must be a number from 0 to 1000\./,
    ],
    [
      '"cap": 5',
      '"cap": -1',
      /style\.categories\.documentation\.cap is -1, but must be a number from 0/,
    ],
    [
      '"deductions"',
      '"deduction"',
      /deduction is not a known field; this must be an object with formatVersion, correctness, style, byHand, deductions and ceilings/,
    ],
    ['"formatVersion": 1', '"formatVersion": 2', /formatVersion is 2, but must be 1/],
    ['"points": 20', '"points": 20, "points": 30', /style\.points is given twice/],
    ['"style"', "“style”", /curly quotes/],
    ['"game": {', '"games": {', /correctness\.steps lists "games".*dart, board/],
  ])("is refused for %s as %s", (good, bad, message) =>
    expect(() => load(text.replace(good, bad))).toThrow(message),
  );

  test("is refused if it leaves out a check", async () => {
    await expect(
      sharedGrader().grade(course, folderWith(mine), {
        rubric: fileWith("rubric.json", text.replace('"dart-spread": 2, ', "")),
      }),
    ).rejects.toThrow('has no entry for "dart-spread"');
  });
});
