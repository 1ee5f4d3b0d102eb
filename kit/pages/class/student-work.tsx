// A student's work as a person reads it. The feedback page and the marking page share these.
import type { ComponentChildren, VNode } from "preact";
import { Heading, Listing, Pictures } from "../../../grader/report";
import type { Remark } from "../../grades/marks";
import type { OwnGame } from "../../class/store/record-format";
import { RemarkText } from "./remark";
import type { WorkToRead, WrittenDocument } from "./work-to-read";

const PICTURE_WIDTH = 300;

interface GamesProps {
  games: OwnGame[];
  /** What stands beside the facts of a game that loads, and below them. */
  beside?(file: string): ComponentChildren;
  below?(file: string): ComponentChildren;
}

export function Games({ games, beside, below }: GamesProps): VNode {
  const cards = games.map(({ file, title, problem, facts = [], concern, png }) =>
    problem ? (
      <div class="card broken">
        <b>{file} does not load.</b>
        <div class="code">{problem}</div>
      </div>
    ) : (
      <>
        <div class="own-game">
          {png && <Pictures pictures={[{ png, caption: file, width: PICTURE_WIDTH }]} />}
          <div>
            <p>
              <b>{title || "Untitled"}</b> loads.
            </p>
            {[concern, ...facts].map((fact) => fact && <p>{fact}</p>)}
            {beside?.(file)}
          </div>
        </div>
        {below?.(file)}
      </>
    ),
  );
  return (
    <section class="games">
      <Heading title="The game" />
      {cards.length > 0 ? cards : <div class="card broken">No game file was handed in.</div>}
    </section>
  );
}

interface DocumentProps {
  document: WrittenDocument;
  remarks: Remark[];
  /** Shows a file that only the instructor can open. */
  linkTo?(name: string): ComponentChildren;
}

export function Document({ document, remarks, linkTo }: DocumentProps): VNode {
  const { name, passages, others } = document;
  const prose = passages.map((passage) => {
    const under = remarks.filter(
      ({ file, line = 0 }) =>
        file === name && passages.findLast((each) => each.line <= line) === passage,
    );
    return (
      <>
        <div
          class="passage"
          data-line={passage.line}
          dangerouslySetInnerHTML={{ __html: passage.markup }}
        />
        {under.map((remark) => (
          <div class="card remark">
            {remark.quote && [<q>{remark.quote}</q>, " "]}
            <RemarkText remark={remark} />
          </div>
        ))}
      </>
    );
  });
  return (
    <section class="document" data-file={name}>
      <Heading title={name} />
      <div class="prose">{prose}</div>
      {others.map((other) => (
        <p>Handed in as {linkTo?.(other) ?? other}.</p>
      ))}
      {passages.length + others.length === 0 && (
        <div class="card broken">It is missing, or not filled in.</div>
      )}
    </section>
  );
}

export function Code({ work, remarks }: { work: WorkToRead; remarks: Remark[] }): VNode[] {
  const comments = remarks.map((remark) => ({
    ...remark,
    message: <RemarkText remark={remark} />,
    className: "remark",
  }));
  return work.code.map(({ name, lines }) => {
    const coloured = lines.map((tokens) =>
      tokens.map(([text, kind]) => (kind ? <span class={kind}>{text}</span> : text)),
    );
    return <Listing name={name} lines={coloured} notes={[...comments, ...work.findings]} />;
  });
}
