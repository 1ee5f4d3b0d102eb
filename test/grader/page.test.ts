import { expect, test } from "@jest/globals";
import { h } from "preact";
import { inPackage } from "../../grader/node/paths";
import { page } from "../../grader/report";
import { run } from "../support/kit";

test("in a page, text stays text, and a script cannot end early", () => {
  const text = '"><img src=x>\u202e';
  const shown = "&quot;>&lt;img src=x>\\u202e";
  const markup = page(
    { title: text, scripts: ['say("</SCRIPT><!--");\r\n'] },
    h("p", { title: text }, text),
  );
  expect(markup).toContain(`<title>${shown}</title>`);
  expect(markup).toContain(`<p title="${shown}">${shown}</p>`);
  expect(markup).toContain('<script>say("\\x3c/SCRIPT>\\x3c!--");\r\n</script>');
  expect(markup).toContain("content=\"default-src 'none';");
});

test("grade loads Preact only when it writes a page", () => {
  const loadsPreact = (file: string) => {
    const script = `require(process.argv[1]); console.log(Object.keys(require.cache).some((file) => file.includes("preact")))`;
    return run(process.execPath, ["-e", script, inPackage("dist", file)]).stdout.trim();
  };
  expect(["kit/cli/commands/grade.js", "grader/report"].map(loadsPreact)).toEqual([
    "false",
    "true",
  ]);
});
