// An assignment that is a project, and a cell that uses its files in each way that the grader allows.
export const SHOP = {
  "package.json":
    '{ "scripts": { "test": "jest" }, "jest": { "moduleNameMapper": { "^@/(.*)$": "<rootDir>/src/$1" } } }',
  "prices.json": '{ "tea": 3 }',
  "data/name.txt": "Corner Shop",
  "src/money/round.mjs": "export default (amount) => Math.round(amount);",
  "src/tax.ts": "export const TAX: number = 1.5;",
  "src/total.js": `const fs = require("fs");
    const prices = require("../prices.json");
    const { TAX } = require("@/tax");
    sloppy = fs.readFileSync("data/name.txt", "utf8");
    module.exports = { shop: sloppy, total: (count) => count * prices.tea * TAX };`,
  "test/total.test.js":
    'const { total } = require("../src/total"); test("adds tax", () => expect(total(2)).toBe(9));',
};

export const SHOP_CELL = `import { shop, total } from "./shop/src/total.js";
import round from "./shop/src/money/round.mjs";
import prices from "./shop/prices.json";
[shop, round(total(3)), prices.tea].join(" ")`;

export const SHOP_SAYS = "Corner Shop 14 3";
