// The frame that a class's dashboard and the term's page share.
import { html, kitFile, page, readText, script } from "../../../grader/base";
import type { Content, Html } from "../../../grader/base";
import { reportCss } from "../../../grader/report";

interface ClassPage {
  title: string;
  /** The file of the sheet that lies beside it. */
  sheet: string;
  figures: Record<string, number>;
  lead: Content;
  sections: [id: string, title: string, content: Content][];
}

/** The page's script sorts and searches it. It goes in the section "roster". */
export function rosterTable(
  searchLabel: string,
  words: string[],
  numbers: string[],
  rows: Content,
): Html {
  return html`<p><label>${searchLabel} <input type="search"></label> <span id="found" role="status"></span></p>
    <div class="scroll" tabindex="0" role="region" aria-label="Roster"><table>
    <thead><tr>${words.map((title) => html`<th><button>${title}</button></th>`)}${numbers.map((title) => html`<th class="number"><button>${title}</button></th>`)}</tr></thead>
    <tbody>${rows}</tbody></table></div>`;
}

export function classPage({ title, sheet, figures, lead, sections }: ClassPage): string {
  return page(
    title,
    reportCss() + readText(kitFile("kit/pages/class/dashboard.css")),
    html`<body class="bullseye"><h1>${title}</h1>
    <nav>${sections.map(([id, name]) => html`<a href="#${id}">${name}</a>`)}<a href="${sheet}">${sheet}</a></nav>
    <div class="figures">${Object.entries(figures).map(([name, value]) => html`<div><b>${value}</b>${name}</div>`)}</div>
    ${lead}
    ${sections.map(([id, name, content]) => html`<section id="${id}"><h2>${name}</h2>${content}</section>`)}
    ${script(readText(kitFile("dist/browser/dashboard.js")))}</body>`,
    "img-src 'self' file:; script-src 'unsafe-inline'",
  );
}
