import { html, kitFile, page, readText, script } from "../../../grader/base";
import { reportCss } from "../../../grader/report";

/** A game's frame inherits this, and its own policy takes the connection away. No frame can go anywhere. */
const POLICY =
  "script-src 'unsafe-inline'; img-src data: blob:; media-src data: blob:; connect-src 'self'; frame-src 'none'; base-uri 'none'; form-action 'none'";

/** It holds nothing of the class, which it fetches with the token. */
export function markingPage(): string {
  return page(
    "Marking",
    reportCss() + readText(kitFile("kit/pages/marking/page.css")),
    html`<body class="bullseye">
      <header id="bar"></header>
      <div id="trouble" role="alert"></div>
      <nav id="roster" aria-label="Students"></nav>
      <main id="work" tabindex="-1" aria-label="The student's work"></main>
      <aside id="marks" aria-label="Marks"></aside>
      <div id="said" role="status"></div>
      ${script(readText(kitFile("dist/browser/marking.js")))}
    </body>`,
    POLICY,
  );
}
