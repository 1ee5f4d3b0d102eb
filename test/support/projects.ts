import { BARE_COURSE } from "./own-course";
import { folderWith } from "./kit";

type Files = Record<string, string>;

export const below = (folder: string, files: Files): Files =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));

/** A project with folders, as students get it. */
export const SHOP: Files = {
  "package.json": '{ "scripts": { "test": "jest" }, "devDependencies": { "jest": "^29.0.0" } }',
  "README.md": "# The shop\n\nAdd up the prices.\n",
  "src/index.js": "exports.total = (items) => {};\n",
  "src/tax/index.js": "exports.RATE = 0.5;\n",
  "src/label.js": "exports.label = (item) => {};\n",
  "test/shop.test.js": `const { total } = require("../src");
const { label } = require("../src/label");
const { RATE } = require("../src/tax");
test("total", () => expect(total([2, 4])).toBe(6 + 6 * RATE));
test("label", () => expect(label("tea")).toBe("TEA"));
`,
};

export const SHOP_SOLVED: Files = {
  "src/index.js":
    'const { RATE } = require("./tax");\nexports.total = (items) => items.reduce((a, b) => a + b) * (1 + RATE);\n',
  "src/label.js": "exports.label = (item) => item.toUpperCase();\n",
};

export function shopCourse(files: Files = {}): string {
  return folderWith({
    ...BARE_COURSE,
    ...below("starter/shop", SHOP),
    ...below("solution/shop", SHOP_SOLVED),
    ...files,
  });
}
