import { kitFile, readText } from "../../../grader/base";
import { page } from "../../../grader/report";

/** A game's frame inherits this, and its own policy takes the connection away. No frame can go anywhere. */
const POLICY =
  "script-src 'unsafe-inline' 'unsafe-eval'; img-src data: blob:; media-src data: blob:; connect-src 'self'; frame-src 'none'; base-uri 'none'; form-action 'none'";

/** It holds nothing of the class, which it fetches with the token. */
export function markingPage(): string {
  return page({
    title: "Marking",
    css:
      readText(kitFile("kit/pages/marking/page.css")) +
      readText(kitFile("grader/report/stepper/stepper.css")),
    scripts: [readText(kitFile("dist/browser/marking.js"))],
    allows: POLICY,
  });
}
