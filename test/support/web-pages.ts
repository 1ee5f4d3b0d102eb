/** The start of a test file that opens index.html afresh for each test. */
export const OPEN = `const { JSDOM } = require("jsdom");
const { within } = require("@testing-library/dom");
let window, document;
beforeEach(async () => {
  ({ window } = await JSDOM.fromFile("index.html", { runScripts: "dangerously", resources: "usable" }));
  ({ document } = window);
  await new Promise((resolve) => window.addEventListener("load", resolve));
});`;
