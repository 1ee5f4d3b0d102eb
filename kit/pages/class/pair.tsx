import type { VNode } from "preact";
import { Heading, linesOf, page } from "../../../grader/report";
import type { SourceFile } from "../../../grader";
import { who } from "../../lms/people";
import { nameOf } from "../../class/store/record-format";
import type { StudentRecord } from "../../class/store/record-format";
import { fileNameFor } from "../../class/store/results-folder";
import { fingerprintsOf } from "../../class/similarity/fingerprints";
import type { Fingerprint } from "../../class/similarity/fingerprints";
import type { SimilarPair } from "../../class/similarity/pairs";

const CSS = `body.bullseye { max-width: 120em } .sides { display: grid; grid-template-columns: 1fr 1fr; gap: 0 2em; font-size: .9em }
  .line a { float: right; text-indent: 0; scroll-margin: 30vh } .line:has(:target) { outline: 2px solid }`;
/** Hues this far apart take long to come round again. */
const HUE_STEP = 137;

/** Numbers the passages of the first answer: shared fingerprints that run into one another. */
function passagesOf(prints: Fingerprint[]): Map<number, number> {
  const passages = new Map<number, number>();
  let count = 0;
  prints.forEach(({ hash, file, lines }, index) => {
    const before = index > 0 ? prints[index - 1] : undefined;
    if (before?.file !== file || before.lines[1] < lines[0]) count++;
    if (!passages.has(hash)) passages.set(hash, count);
  });
  return passages;
}

/** Two answers side by side. Each passage that they share has a colour, and a link to its twin. */
export function pairPage({ similarity, shared }: SimilarPair, records: StudentRecord[]): string {
  const sides = records.map(({ result }): SourceFile[] =>
    result.status === "graded" ? (result.files ?? []) : [],
  );
  const prints = sides.map((files) => fingerprintsOf(files).filter(({ hash }) => shared.has(hash)));
  const passages = passagesOf(prints.at(0) ?? []);
  const begun = new Set<string>();
  const lineOf = (side: number, name: string, code: string, line: number): VNode => {
    const print = prints[side].find(
      ({ file, lines }) => file === name && lines[0] <= line && line <= lines[1],
    );
    const passage = print && !/^\s*(\/?\*|\/\/|$)/.test(code) && passages.get(print.hash);
    if (!passage) return <div class="line code">{code}</div>;
    const [own, twin] = [`s${side}p${passage}`, `s${1 - side}p${passage}`];
    const link = !begun.has(own) && (
      <a id={own} href={`#${twin}`}>
        passage {passage}
      </a>
    );
    begun.add(own);
    const background = `hsl(${passage * HUE_STEP} 80% 55% / .25)`;
    return (
      <div class="line code marked" style={{ background }}>
        {link}
        {code}
      </div>
    );
  };
  const listing = (name: string, side: number): VNode => {
    const lines = linesOf(sides[side].find((file) => file.name === name)?.text ?? "");
    return (
      <div class="listing">
        <Heading title={name} />
        {lines.map((code, index) => lineOf(side, name, code, index + 1))}
      </div>
    );
  };
  const names = [...new Set(sides.flat().map(({ name }) => name))];
  const title = records.map(nameOf).join(" and ");
  const owners = records.map((record) => {
    const { id } = record.student;
    return (
      <b>
        <a href={`../feedback/${fileNameFor(id)}.html`}>{who({ id, name: nameOf(record) })}</a>
      </b>
    );
  });
  return page(
    { title, css: CSS },
    <>
      <p>
        <a href="../index.html#similar">Back to the class</a>
      </p>
      <h1>{title}</h1>
      <p>
        {Math.round(100 * similarity)}% alike in shape, apart from the starter. Each shared passage
        has a colour, and a link to its twin. Short answers can be alike by chance: this is a reason
        to look, not a finding.
      </p>
      <div class="sides">
        {owners}
        {names.map((name) => sides.map((_files, side) => listing(name, side)))}
      </div>
    </>,
  );
}
